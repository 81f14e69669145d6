#include "ninefold/companion.h"

#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "common/usage.h"
#include "ninefold/inputs.h"

static struct {
    const char *name, *option;
    bool in_file, ended;
    Inputs inputs;
    ninefold_records records;
    size_t next;
} source;

static ninefold_parsed *companions_of(Chunk *chunk) {
    return chunk_scratch(chunk, chunk->records.puzzles.count * sizeof(ninefold_parsed));
}

static void set_problem(ninefold_parsed *companion, const char *problem) {
    snprintf(companion->problem, sizeof companion->problem, "%s", problem);
}

static void adopt_symbols(ninefold_parsed *companion, const char *symbols, const Chunk *chunk) {
    ninefold_adopt_symbols(chunk->records.puzzles.box, symbols, chunk->records.symbols,
                           companion->givens, companion->has_marks ? companion->marks : NULL);
}

static bool next_in_file(Text *messages) {
    while (source.next == source.records.puzzles.count && !source.ended)
        source.next = 0, source.ended = !inputs_read(&source.inputs, &source.records, messages);
    return !source.ended;
}

static void take_from_file(Chunk *chunk) {
    size_t said = chunk->messages.length, size = ninefold_size(chunk->records.puzzles.box);
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        ninefold_parsed *companion = &companions_of(chunk)[k];
        if (!next_in_file(&chunk->messages)) {
            set_problem(companion, "its file has ended");
            chunk_worsen(chunk, EXIT_TROUBLE);
            continue;
        }
        ninefold_puzzle grid = ninefold_puzzle_at(&source.records.puzzles, source.next);
        const char *problem = ninefold_record_problem(&source.records, source.next++);
        companion->problem[0] = '\0';
        companion->has_marks = grid.marks != NULL;
        if (problem || ninefold_size(grid.box) != size) {
            set_problem(companion, problem ? problem : "it is of another size");
            continue;
        }
        memcpy(companion->givens, grid.givens, size * size);
        if (grid.marks) memcpy(companion->marks, grid.marks, size * size * sizeof *grid.marks);
        adopt_symbols(companion, source.records.symbols, chunk);
    }
    if (chunk->messages.length > said) chunk_worsen(chunk, EXIT_TROUBLE);
}

static size_t find_column(const Chunk *chunk) {
    const ninefold_records *records = &chunk->records;
    for (size_t column = 0; column < records->columns; column++) {
        const char *own = ninefold_record_field(records, 0, column).name;
        if (strcasecmp(own, source.name) == 0 ||
            (strncmp(own, "column", 6) == 0 && strcmp(own + 6, source.name) == 0))
            return column;
    }
    if (chunk->records_before == 0)
        fail("--%s: there is no file called '%s', and %s has no such column", source.option,
             source.name, chunk->source);
    return records->columns;
}

const ninefold_parsed *companion_of(Chunk *chunk, size_t index) {
    if (source.in_file) return &companions_of(chunk)[index];
    ninefold_parsed *companion = chunk_scratch(chunk, sizeof *companion);
    ninefold_field field = ninefold_record_field(&chunk->records, index, find_column(chunk));
    ninefold_parse(field.text ? field.text : "", field.length, chunk->records.puzzles.box,
                   companion);
    if (!field.length) set_problem(companion, "it is missing");
    if (!companion->problem[0]) adopt_symbols(companion, companion->symbols, chunk);
    return companion;
}

int run_with_companions(Task task, int option, bool answers) {
    char *name = (char *)option_text(option);
    bool from_stdin = strcmp(name, "-") == 0;
    source.name = name;
    source.option = program.options[option].name;
    source.in_file = from_stdin || access(name, F_OK) == 0 || looks_like_puzzle(name);
    if (from_stdin && arguments.operand_count == 0)
        fail("standard input cannot hold both the puzzles and --%s", source.option);
    if (source.in_file)
        inputs_open(&source.inputs, &name, 1,
                    (ninefold_read_options){.box = option_box(), .answers = answers});
    task.after_reading = source.in_file ? take_from_file : NULL;
    task.needs_fields = !source.in_file;
    int status = run_pipeline(&task);
    Text messages = {0};
    if (source.in_file && status != EXIT_TROUBLE && next_in_file(&messages))
        fail("%s has more grids than there are puzzles", name);
    if (messages.length) fail("%.*s", (int)messages.length - 1, messages.bytes);
    ninefold_records_clear(&source.records);
    return status;
}
