/* One puzzle's count, shared among all lanes and threads. */
#ifndef NF_SEARCH_LONG_COUNT_H
#define NF_SEARCH_LONG_COUNT_H

#include "search/crew.h"

/* Counts puzzle `index` of the job from its start, and records the result. */
void nf_count_long(Crew *crew, const Job *job, size_t index);

/* The same for the sizes other than 9, whose searches cannot pass work on as they go. */
void nf_count_in_parts(Crew *crew, const Job *job, size_t index);

#endif
