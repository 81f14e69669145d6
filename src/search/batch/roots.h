/* Turns a supply of puzzles into root nodes, a sheet at a time.
 *
 * Where most puzzles need no search, the sheet is screened first: swept as it stands, so that those
 * are never moved to a lane and back. */
#ifndef NF_SEARCH_BATCH_ROOTS_H
#define NF_SEARCH_BATCH_ROOTS_H

#include "search/batch/batch.h"
#include "search/batch/codec.h"
#include "search/batch/lanes.h"

/* After a screening that did not pay. */
enum { SHEETS_UNSCREENED = 32 };

typedef struct {
    Sheet sheet;
    size_t puzzle[LANES];
    uint16_t waiting[LANES]; /* the sheet's lanes from waiting[used] to waiting[count - 1] */
    size_t used, count;
    size_t next_puzzle, unread; /* of those claimed */
    unsigned until_screening;
    bool supply_ended;
} Roots;

static void reset_roots(Roots *roots) {
    roots->used = roots->count = roots->unread = roots->until_screening = 0;
    roots->supply_ended = false;
}

/* Asks for the place of a puzzle's solution, and for its match in the next sheet. */
INLINE void prefetch_for(const Job *job, size_t index) {
    UNROLLED_FOR (half, 2) {
        size_t cell = index * CELLS + 64 * half;
        if (job->solutions) __builtin_prefetch(job->solutions + cell, 1, 2);
        if (job->puzzles.givens && index + LANES < job->puzzles.count)
            __builtin_prefetch(job->puzzles.givens + cell + LANES * CELLS, 0, 2);
    }
}

/* Records the puzzles that a round's sweeps solve, if they are most of the sliced sheet. */
static void screen_roots(Roots *restrict roots, Sheet *grids, const Job *job) {
    for (size_t k = 0; k < roots->count; k++) prefetch_for(job, roots->puzzle[k]);
    Status status = {.alive = first_lanes(roots->count)};
    sweep_quickly(&roots->sheet, &status);
    Slice solved =
        status.alive & all_digits_fixed(&roots->sheet) & cells_are_covered(&roots->sheet);
    if (2 * (size_t)count_lanes(solved) < roots->count) {
        roots->until_screening = SHEETS_UNSCREENED;
        return;
    }
    if (job->solutions) grids_from_slices(grids, &roots->sheet);
    FOR_EACH_LANE (lane, solved) {
        record_result(job, roots->puzzle[lane], verdict_for(1, job->solution_limit), 1);
        if (job->solutions) read_grid(job->solutions + roots->puzzle[lane] * CELLS, grids, lane);
    }
    Slice left = first_lanes(roots->count) & ~solved;
    roots->count = 0;
    FOR_EACH_LANE (lane, left) roots->waiting[roots->count++] = (uint16_t)lane;
}

/* Replaces the roots, perhaps with none. `grids` is working space. */
static void claim_roots(Roots *restrict roots, Sheet *grids, Supply *supply) {
    const Job job = *supply->job;
    ninefold_puzzles puzzles = {0, job.puzzles.givens, job.puzzles.marks, {3, 3}};
    if (roots->unread == 0) roots->unread = supply->claim(supply, LANES, &roots->next_puzzle);
    size_t first = roots->next_puzzle, count = 0,
           claimed = roots->unread < LANES ? roots->unread : LANES;
    roots->next_puzzle += claimed, roots->unread -= claimed;
    for (size_t index = first; index < first + claimed; index++) {
        Puzzle puzzle = puzzle_at(&puzzles, index);
        if (!puzzle_in_range(puzzle, (ninefold_box){3, 3})) {
            record_result(&job, index, NINEFOLD_INVALID, 0);
            continue;
        }
        static const uint8_t blank[CELLS];
        write_grid(grids, count, puzzle.givens ? puzzle.givens : blank);
        roots->waiting[count] = (uint16_t)count;
        roots->puzzle[count++] = index;
    }
    roots->supply_ended = claimed == 0;
    roots->used = 0;
    roots->count = count;
    if (count == 0) return;
    slices_from_grids(&roots->sheet, grids);
    if (roots->until_screening)
        roots->until_screening--;
    else if (!puzzles.marks)
        screen_roots(roots, grids, &job);
    if (roots->count) transpose(&roots->sheet, &roots->sheet, PIECES);
}

#endif
