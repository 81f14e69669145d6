/* The counts and searches that were too long for their turn in a batch. */
#ifndef NF_SEARCH_POSTPONED_H
#define NF_SEARCH_POSTPONED_H

#include "search/crew.h"

/* Records a result for each postponed puzzle, unless the crew is stopped. */
void nf_run_postponed(Crew *crew, const Job *job);

#endif
