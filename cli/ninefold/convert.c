#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"

static void convert_chunk(Chunk *chunk) {
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        if (ninefold_record_problem(&chunk->records, k))
            report_no_answer(chunk, k, NINEFOLD_INVALID);
        else
            report_puzzle(chunk, k, &puzzle);
    }
}

static int run(void) {
    output_open(ANY_FORM);
    return run_pipeline(&(Task){.work = convert_chunk});
}

const Command convert_command = {
    .name = "convert",
    .operands = PUZZLE_OPERANDS,
    .summary = "Write puzzles in another form.",
    .details =
        "Each form reads back as the same puzzles. CSV and JSON keep the input's other columns.",
    .options = COMMON_OPTIONS,
    .run = run,
};
