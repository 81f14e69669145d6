/* The running totals of a count that threads share. */
#ifndef NF_SEARCH_TALLY_H
#define NF_SEARCH_TALLY_H

#include "search/crew.h"

typedef struct Tally {
    const Job *job;
    size_t index; /* of the puzzle */
    atomic_uint_fast64_t solutions, guesses;
    atomic_bool ended, gave_up;
} Tally;

/* Adds to the worker's tally, and returns whether the count goes on. */
bool nf_add_to_tally(Worker *worker, Effort effort);

/* For a walk whose user is the worker, and whose effort is not yet in the tally. */
bool nf_tally_should_stop(Walk *walk);

uint64_t nf_helpers_earned(const Tally *tally);

void nf_record_tally(const Tally *tally);

#endif
