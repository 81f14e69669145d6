#include <stdlib.h>

#include "search/search.h"

enum { MOST_CHANGES = 3, BATCH = 16384 };

typedef struct {
    ninefold_context *context;
    ninefold_solution_callback *callback;
    void *user;
    ninefold_status status;
    ninefold_puzzles batch;
    Shape shape;
    const uint8_t *original;
    uint64_t report_due;
    uint8_t grid[MAX_CELLS], verdicts[BATCH], grids[];
} Search;

static void test_batch(Search *search) {
    search->status = nf_report_between_calls(search->context, &search->report_due, 0);
    if (search->status == NINEFOLD_OK)
        search->status =
            ninefold_solve_batch(search->context, &search->batch, search->verdicts, NULL);
    for (size_t k = 0; k < search->batch.count && search->status == NINEFOLD_OK; k++) {
        if (search->verdicts[k] == NINEFOLD_UNKNOWN) search->status = NINEFOLD_GAVE_UP;
        if (search->verdicts[k] == NINEFOLD_UNIQUE &&
            !search->callback(search->user, search->grids + k * (size_t)search->shape.cells))
            search->status = NINEFOLD_CANCELLED;
    }
    search->batch.count = 0;
}

/* A removed clue is never put back, so no puzzle is reached twice. */
static void add_clues(Search *search, int from, unsigned left) {
    if (left == 0) {
        memcpy(search->grids + search->batch.count++ * (size_t)search->shape.cells, search->grid,
               (size_t)search->shape.cells);
        if (search->batch.count == BATCH) test_batch(search);
        return;
    }
    uint32_t marks[MAX_CELLS];
    ninefold_candidates(search->batch.box, search->grid, marks);
    for (int cell = from; cell < search->shape.cells; cell++) {
        if (search->grid[cell]) continue;
        FOR_EACH_BIT (digit, marks[cell] & ~(1U << search->original[cell] >> 1)) {
            if (search->status != NINEFOLD_OK) return;
            search->grid[cell] = (uint8_t)(digit + 1);
            add_clues(search, cell + 1, left - 1);
        }
        search->grid[cell] = 0;
    }
}

static void remove_clues(Search *search, int from, unsigned left, unsigned added) {
    if (left == 0) return add_clues(search, 0, added);
    for (int cell = from; cell < search->shape.cells && search->status == NINEFOLD_OK; cell++) {
        if (!search->original[cell]) continue;
        search->grid[cell] = 0;
        remove_clues(search, cell + 1, left - 1, added);
        search->grid[cell] = search->original[cell];
    }
}

ninefold_status ninefold_neighbors(ninefold_context *context, const ninefold_puzzle *puzzle,
                                   unsigned removed, unsigned added,
                                   ninefold_solution_callback *callback, void *user) {
    if (!context || !nf_puzzle_in_range(puzzle) || puzzle->marks || !callback ||
        removed > MOST_CHANGES || added > MOST_CHANGES)
        return NINEFOLD_BAD_ARGUMENT;
    if (!removed && !added) return NINEFOLD_OK;
    Shape shape = shape_of(puzzle->box);
    Search *search = malloc(sizeof *search + (size_t)BATCH * (size_t)shape.cells);
    if (!search) return NINEFOLD_OUT_OF_MEMORY;
    *search =
        (Search){context, callback,      user, NINEFOLD_OK, {0, search->grids, NULL, puzzle->box},
                 shape,   puzzle->givens};
    memcpy(search->grid, puzzle->givens, (size_t)shape.cells);
    remove_clues(search, 0, removed, added);
    if (search->status == NINEFOLD_OK) test_batch(search);
    ninefold_status status = search->status;
    free(search);
    return status;
}
