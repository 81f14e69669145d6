#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"

enum { CHUNK_RECORDS = 8, MOST_CHANGES = 3 };

static unsigned removed, added;

typedef struct {
    Chunk *chunk;
    size_t index;
} Listing;

static bool list_neighbor(void *user, const uint8_t *givens) {
    const Listing *listing = user;
    report_puzzle(listing->chunk, listing->index,
                  &(ninefold_puzzle){listing->chunk->records.puzzles.box, givens, NULL});
    chunk_flush_if_full(listing->chunk);
    return true;
}

static void neighbors_chunk(Chunk *chunk) {
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        ninefold_status status = ninefold_neighbors(chunk->context, &puzzle, removed, added,
                                                    list_neighbor, &(Listing){chunk, k});
        if (status == NINEFOLD_BAD_ARGUMENT)
            report_unsuitable(chunk, k, NO_MARKS_HERE);
        else if (status)
            report_no_answer(chunk, k, NINEFOLD_UNKNOWN);
        if (status != NINEFOLD_BAD_ARGUMENT && status != NINEFOLD_GAVE_UP)
            check_search(chunk, status);
        report_end_of_group(chunk);
    }
}

static int run(void) {
    removed = (unsigned)option_number(OPT_REMOVE, 0, MOST_CHANGES, 1);
    added = (unsigned)option_number(OPT_ADD, 0, MOST_CHANGES, 1);
    output_open(ANY_FORM);
    return run_pipeline(
        &(Task){.chunk_records = CHUNK_RECORDS, .work = neighbors_chunk, .changes_puzzles = true});
}

const Command neighbors_command = {
    .name = "neighbors",
    .operands = PUZZLE_OPERANDS,
    .summary = "List the proper puzzles reached by removing some clues and adding others.",
    .details = "Each puzzle's group ends with an empty line. The puzzle itself is not among them.",
    .options = OPTION(OPT_REMOVE) | OPTION(OPT_ADD) | SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
