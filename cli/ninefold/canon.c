#include <stdio.h>

#include "ninefold/inputs.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/table.h"

typedef struct {
    ninefold_fingerprint fingerprint;
    uint32_t automorphisms;
    uint8_t least[81];
    bool valid;
} Form;

static ninefold_catalog excluded, seen;

static void find_form(Form *form, ninefold_puzzle puzzle, bool filtering) {
    form->valid = !puzzle.marks && ninefold_size(puzzle.box) == 9;
    if (form->valid && filtering)
        form->valid =
            ninefold_fingerprint_of(puzzle.box, puzzle.givens, &form->fingerprint, form->least);
    if (form->valid && (!filtering || option_text(OPT_AUTOMORPHISMS)))
        form->valid = ninefold_canon(puzzle.givens, form->least, &form->automorphisms);
}

static void report_form(Chunk *chunk, size_t index, const Form *form) {
    bool counted = option_text(OPT_AUTOMORPHISMS);
    if (style_is_table()) {
        char line[sizeof form->least + 1] = "";
        ninefold_format_line(chunk->records.puzzles.box, form->least, style.symbols, line,
                             sizeof line);
        Value values[] = {
            {"canon", line},
            {"automorphisms", NULL, counted ? json_integer(form->automorphisms) : NULL}};
        return table_row(chunk, index, NULL, values, 2);
    }
    ninefold_puzzle puzzle = puzzle_of(chunk, index);
    if (!option_text(OPT_ORIGINAL)) {
        puzzle.givens = form->least;
        /* The input's own symbols would tell equivalent grids apart. */
        if (!style.symbols) chunk->symbols = NINEFOLD_SYMBOLS;
    }
    report_puzzle(chunk, index, &puzzle);
    if (counted && style.form == NINEFOLD_LINE)
        chunk->results.length--,
            text_printf(&chunk->results, "\t%u\n", (unsigned)form->automorphisms);
    else if (counted && style.form != NINEFOLD_OPENSUDOKU)
        text_printf(&chunk->results, "Automorphisms: %u\n", (unsigned)form->automorphisms);
}

static void canon_chunk(Chunk *chunk) {
    size_t count = chunk->records.puzzles.count;
    bool unique = option_text(OPT_UNIQUE), filtering = unique || option_text(OPT_EXCLUDE);
    Form *forms = chunk_scratch(chunk, count * sizeof *forms);
    for (size_t k = 0; k < count; k++) find_form(&forms[k], puzzle_of(chunk, k), filtering);
    /* The first of its kind is the one kept, so this part waits for its turn. */
    if (unique) chunk_flush(chunk);
    for (size_t k = 0; k < count; k++) {
        if (!forms[k].valid) {
            report_unsuitable(chunk, k,
                              chunk->records.puzzles.marks ? NO_MARKS_HERE
                                                           : "canon takes only 9x9 grids");
            continue;
        }
        bool wanted = !filtering || !ninefold_catalog_has(&excluded, forms[k].fingerprint);
        if (wanted && unique)
            check_search(chunk, ninefold_catalog_add(&seen, forms[k].fingerprint, &wanted));
        if (wanted) report_form(chunk, k, &forms[k]);
    }
}

/* A fault here ends the run, since it could let a forbidden puzzle through. */
static void read_exclusions(char *name) {
    Inputs inputs;
    ninefold_records records = {0};
    Text messages = {0};
    inputs_open(&inputs, &name, 1, (ninefold_read_options){0});
    while (inputs_read(&inputs, &records, &messages)) {
        if (messages.length) {
            fwrite(messages.bytes, 1, messages.length, stderr);
            fail("the puzzles to exclude could not all be read");
        }
        for (size_t k = 0; k < records.puzzles.count; k++) {
            ninefold_puzzle puzzle = ninefold_puzzle_at(&records.puzzles, k);
            ninefold_fingerprint fingerprint;
            if (!ninefold_fingerprint_of(puzzle.box, puzzle.givens, &fingerprint, NULL))
                fail("--exclude: %s:%llu: %s", inputs.name, (unsigned long long)records.lines[k],
                     ninefold_record_problem(&records, k));
            if (ninefold_catalog_add(&excluded, fingerprint, NULL) != NINEFOLD_OK)
                fail("out of memory");
        }
    }
    ninefold_records_clear(&records);
}

static int run(void) {
    const char *columns[] = {"canon", option_text(OPT_AUTOMORPHISMS) ? "automorphisms" : NULL,
                             NULL};
    output_open(ANY_FORM);
    if (option_text(OPT_EXCLUDE)) read_exclusions((char *)option_text(OPT_EXCLUDE));
    return run_pipeline(&(Task){.work = canon_chunk, .columns = columns});
}

const Command canon_command = {
    .name = "canon",
    .operands = PUZZLE_OPERANDS,
    .summary = "Give each 9x9 grid's least equivalent, or drop equivalent puzzles.",
    .details = "Blanks come first. Two grids are equivalent exactly when this gives the same line.",
    .options = OPTION(OPT_AUTOMORPHISMS) | OPTION(OPT_UNIQUE) | OPTION(OPT_EXCLUDE) |
               OPTION(OPT_ORIGINAL) | COMMON_OPTIONS,
    .run = run,
};
