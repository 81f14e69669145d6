/* The running totals of a count that threads share. The crew's task must begin with one. */
#ifndef NF_SEARCH_TALLY_H
#define NF_SEARCH_TALLY_H

#include "search/crew.h"

/* The solutions are kept in the crew, for its progress reports. */
typedef struct {
    const Job *job;
    atomic_uint_fast64_t guesses;
    atomic_bool ended, gave_up;
} Tally;

/* Returns whether the count goes on. */
bool nf_add_to_tally(Worker *worker, Effort effort);

/* For a walk whose user is the worker, and whose effort is not yet in the tally. */
bool nf_tally_should_stop(Walk *walk);

uint64_t nf_helpers_for_tally(const Crew *crew);

/* Records the result of puzzle `index`, and ends the task. */
void nf_record_tally(Crew *crew, size_t index);

#endif
