#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/recipe.h"
#include "ninefold/report.h"
#include "ninefold/table.h"

static uint64_t seed;
static unsigned symmetry;

static void minimize_chunk(Chunk *chunk) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    if (refuse_marks(chunk)) return;
    size_t size = ninefold_size(puzzles->box), cells = size * size;
    uint8_t *verdicts = chunk_scratch(chunk, puzzles->count * (cells + 1)),
            *minimized = verdicts + puzzles->count;
    check_search(chunk, ninefold_minimize(chunk->context, puzzles, symmetry,
                                          option_text(OPT_SEED) ? &seed : NULL,
                                          chunk->records_before, verdicts, minimized));
    for (size_t k = 0; k < puzzles->count; k++) {
        ninefold_puzzle puzzle = {puzzles->box, minimized + k * cells, NULL};
        if (verdicts[k] != NINEFOLD_UNIQUE)
            report_no_answer(chunk, k, verdicts[k]);
        else if (style_is_table())
            table_row(chunk, k, &puzzle, &(Value){"verdict", "unique"}, 1);
        else
            report_puzzle(chunk, k, &puzzle);
    }
}

static int run(void) {
    static const char *const columns[] = {"verdict", NULL};
    seed = option_seed();
    symmetry = option_symmetry();
    output_open(ANY_FORM);
    return run_pipeline(
        &(Task){.work = minimize_chunk, .columns = columns, .changes_puzzles = true});
}

const Command minimize_command = {
    .name = "minimize",
    .operands = PUZZLE_OPERANDS,
    .summary = "Remove the clues that a proper puzzle does not need.",
    .details = "Clues are tried in reading order, or with --seed in a random one.",
    .options = OPTION(OPT_SEED) | OPTION(OPT_SYMMETRY) | SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
