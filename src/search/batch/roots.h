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
    size_t latest_claim;        /* its number of puzzles */
    size_t to_next_sheet;       /* in puzzles; 0 if no whole sheet follows */
    unsigned until_screening;
    bool supply_ended;
} Roots;

static void reset_roots(Roots *roots) {
    roots->used = roots->count = roots->unread = roots->until_screening = 0;
    roots->supply_ended = false;
}

/* Many prefetches in a row would stall, so these two belong in loops that have other work. */

INLINE void prefetch_givens(const Job *job, size_t index) {
    if (!job->puzzles.givens) return;
    UNROLLED_FOR (half, 2)
        __builtin_prefetch(job->puzzles.givens + index * CELLS + 64 * half, 0, 2);
}

INLINE void prefetch_solution(const Job *job, size_t index) {
    if (!job->solutions) return;
    UNROLLED_FOR (half, 2) __builtin_prefetch(job->solutions + index * CELLS + 64 * half, 1, 2);
}

/* This and load_grids take the job by value, or it would be loaded again after each byte stored. */
static __attribute__((noinline)) void record_solved(const Roots *restrict roots, Sheet *grids,
                                                    const Job job, Slice solved) {
    size_t ahead = roots->to_next_sheet;
    ninefold_verdict verdict = verdict_for(1, job.solution_limit);
    FOR_EACH_LANE (lane, solved) {
        size_t index = roots->puzzle[lane];
        prefetch_solution(&job, index + ahead);
        record_result(&job, index, verdict, 1);
        if (job.solutions) read_grid(job.solutions + index * CELLS, grids, lane);
    }
}

/* Records the puzzles that a round's sweeps solve, if they are most of the sliced sheet. */
static void screen_roots(Roots *restrict roots, Sheet *grids, const Job *job) {
    Status status = {.alive = first_lanes(roots->count)};
    sweep_quickly(&roots->sheet, &status);
    Slice solved =
        status.alive & all_digits_fixed(&roots->sheet) & cells_are_covered(&roots->sheet);
    if (2 * (size_t)count_lanes(solved) < roots->count) {
        roots->until_screening = SHEETS_UNSCREENED;
        return;
    }
    if (job->solutions) grids_from_slices(grids, &roots->sheet);
    record_solved(roots, grids, *job, solved);
    Slice left = first_lanes(roots->count) & ~solved;
    roots->count = 0;
    FOR_EACH_LANE (lane, left) roots->waiting[roots->count++] = (uint16_t)lane;
}

static void claim_more(Roots *roots, Supply *supply) {
    roots->unread = roots->latest_claim = supply->claim(supply, LANES, &roots->next_puzzle);
}

/* Returns how many puzzles the next sheet has. While there are plenty, the claim after it is made
 * early: other threads have taken what lies between, and prefetching must know where to go. */
static size_t take_sheet(Roots *roots, Supply *supply, size_t *first) {
    if (roots->unread == 0) claim_more(roots, supply);
    size_t count = roots->unread < LANES ? roots->unread : LANES;
    *first = roots->next_puzzle;
    roots->next_puzzle += count, roots->unread -= count;
    if (roots->unread == 0 && roots->latest_claim > LANES) claim_more(roots, supply);
    bool whole = roots->next_puzzle + LANES <= supply->job->puzzles.count;
    roots->to_next_sheet = whole ? roots->next_puzzle - *first : 0;
    return count;
}

/* Puts the puzzles from `first` to before `end` in the lanes of `grids`, but for invalid ones. */
INLINE void load_grids(Roots *restrict roots, Sheet *grids, const Job job, size_t first, size_t end,
                       bool prefetching) {
    static const uint8_t blank[CELLS];
    ninefold_puzzles puzzles = {0, job.puzzles.givens, job.puzzles.marks, {3, 3}};
    size_t count = 0, ahead = roots->to_next_sheet;
    for (size_t index = first; index < end; index++) {
        Puzzle puzzle = puzzle_at(&puzzles, index);
        if (prefetching) prefetch_givens(&job, index + ahead);
        if (!puzzle_in_range(puzzle, puzzles.box)) {
            record_result(&job, index, NINEFOLD_INVALID, 0);
            continue;
        }
        write_grid(grids, count, puzzle.givens ? puzzle.givens : blank);
        roots->waiting[count] = (uint16_t)count;
        roots->puzzle[count++] = index;
    }
    roots->used = 0;
    roots->count = count;
}

/* Replaces the roots, perhaps with none. `grids` is working space. */
static __attribute__((noinline)) void claim_roots(Roots *restrict roots, Sheet *grids,
                                                  Supply *supply) {
    const Job *job = supply->job;
    size_t first = 0, claimed = take_sheet(roots, supply, &first);
    bool to_screen = !roots->until_screening && job->puzzles.givens && !job->puzzles.marks;
    /* Roots that go to the lanes prefetch as they start there. Each call inlines its own loop. */
    if (to_screen)
        load_grids(roots, grids, *job, first, first + claimed, true);
    else
        load_grids(roots, grids, *job, first, first + claimed, false);
    roots->supply_ended = claimed == 0;
    if (roots->count == 0) return;
    slices_from_grids(&roots->sheet, grids);
    if (roots->until_screening) roots->until_screening--;
    if (to_screen) screen_roots(roots, grids, job);
    if (roots->count) transpose(&roots->sheet, &roots->sheet, PIECES);
}

#endif
