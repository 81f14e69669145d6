#include "ninefold/answers.h"

#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "ninefold/inputs.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/table.h"

typedef struct {
    uint8_t size; /* 0 if it is no grid */
    union {
        uint8_t grid[NINEFOLD_MAX_CELLS];
        char problem[160];
    };
} Answer;

enum { CHUNK_RECORDS = 1024 };

static struct {
    bool used, ended;
    Inputs inputs;
    ninefold_records records;
    size_t next;
} file;

static Answer *answers_of(Chunk *chunk) {
    return chunk_scratch(chunk, chunk->records.puzzles.count * sizeof(Answer));
}

static void set_answer(Answer *answer, ninefold_box box, const uint8_t *grid, const char *problem) {
    answer->size = problem ? 0 : (uint8_t)ninefold_size(box);
    if (problem)
        memcpy(answer->problem, problem, strlen(problem) + 1);
    else
        memcpy(answer->grid, grid, (size_t)answer->size * answer->size);
}

static bool next_in_file(Text *messages) {
    while (file.next == file.records.puzzles.count && !file.ended)
        file.next = 0, file.ended = !inputs_read(&file.inputs, &file.records, messages);
    return !file.ended;
}

static void take_from_file(Chunk *chunk) {
    size_t said = chunk->messages.length;
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        if (!next_in_file(&chunk->messages)) {
            set_answer(&answers_of(chunk)[k], (ninefold_box){0}, NULL,
                       "the file of answers has ended");
            chunk_worsen(chunk, EXIT_TROUBLE);
            continue;
        }
        ninefold_puzzle answer = ninefold_puzzle_at(&file.records.puzzles, file.next);
        set_answer(&answers_of(chunk)[k], answer.box, answer.givens,
                   ninefold_record_problem(&file.records, file.next++));
    }
    if (chunk->messages.length > said) chunk_worsen(chunk, EXIT_TROUBLE);
}

static void take_from_column(Chunk *chunk) {
    const ninefold_records *records = &chunk->records;
    const char *name = option_text(OPT_ANSWER);
    size_t column = 0;
    for (; column < records->columns; column++) {
        const char *own = ninefold_record_field(records, 0, column).name;
        if (strcasecmp(own, name) == 0 ||
            (strncmp(own, "column", 6) == 0 && strcmp(own + 6, name) == 0))
            break;
    }
    if (column == records->columns && chunk->records_before == 0 &&
        records->invalid < records->puzzles.count)
        fail("--answer: there is no file called '%s', and %s has no such column", name,
             chunk->source);
    for (size_t k = 0; k < records->puzzles.count; k++) {
        ninefold_field field = ninefold_record_field(records, k, column);
        ninefold_parsed parsed;
        bool valid = ninefold_parse(field.text ? field.text : "", field.length,
                                    records->puzzles.box, &parsed);
        set_answer(&answers_of(chunk)[k], records->puzzles.box, parsed.givens,
                   valid          ? NULL
                   : field.length ? parsed.problem
                                  : "it is missing");
    }
}

/* Leaves `why` empty if the answer is valid. */
static void find_fault(Text *why, const Chunk *chunk, const ninefold_puzzle *puzzle,
                       const Answer *answer) {
    size_t cells[2] = {0};
    if (answer->size == 0) return text_printf(why, "no grid: %s", answer->problem);
    if (answer->size != ninefold_size(puzzle->box))
        return text_printf(why, "a %dx%d grid, which is the wrong size", answer->size,
                           answer->size);
    ninefold_answer_fault fault = ninefold_check_answer(puzzle, answer->grid, cells);
    if (fault == NINEFOLD_ANSWER_VALID) return;
    report_cell(why, puzzle->box, cells[0]);
    if (fault == NINEFOLD_ANSWER_INCOMPLETE) return text_printf(why, " is blank");
    char digit = chunk->symbols[answer->grid[cells[0]] - 1];
    if (fault == NINEFOLD_ANSWER_CHANGES_GIVEN)
        return text_printf(why, " is %c, but is given as %c", digit,
                           chunk->symbols[puzzle->givens[cells[0]] - 1]);
    if (fault == NINEFOLD_ANSWER_NOT_IN_MARKS)
        return text_printf(why, " is %c, which its pencil marks do not allow", digit);
    text_put(why, " and ");
    report_cell(why, puzzle->box, cells[1]);
    text_printf(why, " are both %c", digit);
}

static void judge_chunk(Chunk *chunk) {
    if (!file.used) take_from_column(chunk);
    Text why = {0};
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        if (ninefold_record_problem(&chunk->records, k)) {
            report_no_answer(chunk, k, NINEFOLD_INVALID);
            continue;
        }
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        why.length = 0;
        find_fault(&why, chunk, &puzzle, &answers_of(chunk)[k]);
        if (why.length) chunk_worsen(chunk, EXIT_UNANSWERED);
        if (style_is_table()) {
            table_row(chunk, k, NULL,
                      (Value[]){{"verdict", why.length ? "wrong" : "correct"},
                                {"fault", why.length ? why.bytes : NULL}},
                      2);
            continue;
        }
        if (style.for_people) report_place(&chunk->results, chunk, k);
        text_put(&chunk->results, why.length ? "wrong: " : "correct");
        if (why.length) text_add(&chunk->results, why.bytes, why.length);
        text_char(&chunk->results, '\n');
    }
    text_free(&why);
}

int check_answers(void) {
    static const char *const columns[] = {"verdict", "fault", NULL};
    char *name = (char *)option_text(OPT_ANSWER);
    file.used = strcmp(name, "-") == 0 || access(name, F_OK) == 0 || looks_like_puzzle(name);
    if (strcmp(name, "-") == 0 && arguments.operand_count == 0)
        fail("standard input cannot hold both the puzzles and the answers");
    if (file.used)
        inputs_open(&file.inputs, &name, 1,
                    (ninefold_read_options){.box = option_box(), .answers = true});
    int status = run_pipeline(&(Task){.chunk_records = CHUNK_RECORDS,
                                      .work = judge_chunk,
                                      .columns = columns,
                                      .after_reading = file.used ? take_from_file : NULL,
                                      .needs_fields = !file.used});
    Text messages = {0};
    if (file.used && status != EXIT_TROUBLE && next_in_file(&messages))
        fail("%s has more answers than there are puzzles", name);
    if (messages.length) fail("%.*s", (int)messages.length - 1, messages.bytes);
    ninefold_records_clear(&file.records);
    return status;
}
