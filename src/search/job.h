/* One call's puzzles, and where their results go. */
#ifndef NF_SEARCH_JOB_H
#define NF_SEARCH_JOB_H

#include "ninefold.h"
#include "search/puzzle.h"

/* Stands in for the verdict of a count that waits to be shared among all lanes and threads. */
enum { VERDICT_POSTPONED = 0xFF };

typedef struct {
    ninefold_puzzles puzzles;
    size_t cells;
    uint64_t solution_limit;
    uint64_t guess_limit;
    uint8_t *verdicts;
    uint8_t *solutions; /* optional */
    uint64_t *counts;   /* optional */
} Job;

INLINE Puzzle puzzle_at(const ninefold_puzzles *puzzles, size_t index) {
    size_t first = index * (size_t)shape_of(puzzles->box).cells;
    return (Puzzle){puzzles->givens ? puzzles->givens + first : NULL,
                    puzzles->marks ? puzzles->marks + first : NULL};
}

/* Only a first solution that is shown depends on the order of search. */
INLINE bool order_matters(const Job *job) { return job->solution_limit == 1 && job->solutions; }

INLINE bool is_9x9(const Job *job) { return job->cells == CELLS; }

INLINE ninefold_verdict verdict_for(uint64_t solutions, uint64_t solution_limit) {
    if (solutions == 1 && solution_limit == 1) return NINEFOLD_SOLVABLE;
    return solutions < 2 ? (ninefold_verdict)solutions : NINEFOLD_MULTIPLE;
}

INLINE bool shows_solution(unsigned verdict) {
    return verdict == NINEFOLD_UNIQUE || verdict == NINEFOLD_SOLVABLE;
}

/* Records all of a result except a solution that is to be shown. */
INLINE void record_result(const Job *job, size_t index, unsigned verdict, uint64_t count) {
    job->verdicts[index] = (uint8_t)verdict;
    if (job->counts) job->counts[index] = count;
    if (!job->solutions || shows_solution(verdict)) return;
    /* A constant length needs no call. */
    if (is_9x9(job))
        clear_grid(job->solutions + index * CELLS);
    else
        memset(job->solutions + index * job->cells, 0, job->cells);
}

#endif
