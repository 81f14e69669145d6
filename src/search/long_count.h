/* One puzzle's count, shared among all lanes and threads. */
#ifndef NF_SEARCH_LONG_COUNT_H
#define NF_SEARCH_LONG_COUNT_H

#include "search/tally.h"

typedef struct {
    Tally tally; /* first, so that a worker can find the rest */
    Puzzle puzzle;
    uint8_t *solution; /* optional */
    atomic_bool has_solution;
    atomic_uint hungry; /* threads that wait for work */
    /* Under the crew's lock: */
    Frontier offered; /* not one path: each node needs a stack of its own */
    unsigned working;
} Count;

/* Prepares the count of a 9x9 puzzle, which one thread must then lead and any others may help. */
void nf_open_count(Count *count, const Job *job, size_t index);

/* These return once the tally has ended. It is final when all of them have. */
void nf_lead_count(Worker *worker, Count *count);
void nf_help_count(Worker *worker, Count *count);

/* Counts a puzzle of another size, whose search cannot pass work on as it goes, with the whole
 * crew. It records the result. */
void nf_count_in_parts(Crew *crew, const Job *job, size_t index);

#endif
