#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/recipe.h"
#include "ninefold/report.h"

static uint64_t seed, copies;

static void shuffle_chunk(Chunk *chunk) {
    if (refuse_marks(chunk)) return;
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        uint8_t shuffled[NINEFOLD_MAX_CELLS];
        for (uint64_t copy = 0; copy < copies; copy++) {
            if (!ninefold_shuffle(puzzle.box, puzzle.givens, seed,
                                  (chunk->records_before + k) * copies + copy, shuffled)) {
                report_no_answer(chunk, k, NINEFOLD_INVALID);
                break;
            }
            report_puzzle(chunk, k, &(ninefold_puzzle){puzzle.box, shuffled, NULL});
            chunk_flush_if_full(chunk);
        }
    }
}

static int run(void) {
    seed = option_seed();
    copies = option_number(OPT_COUNT, 1, UINT64_MAX, 1);
    output_open(ANY_FORM);
    return run_pipeline(&(Task){.work = shuffle_chunk, .changes_puzzles = true});
}

const Command shuffle_command = {
    .name = "shuffle",
    .operands = PUZZLE_OPERANDS,
    .summary = "Make random equivalent copies of puzzles.",
    .details =
        "It relabels the digits, reorders bands and lines, and may transpose. -n gives the number\n"
        "of copies of each.",
    .options = OPTION(OPT_COUNT) | OPTION(OPT_SEED) | COMMON_OPTIONS,
    .run = run,
};
