/* Divides a job between the engines and among threads. */
#ifndef NF_SEARCH_SCHEDULE_H
#define NF_SEARCH_SCHEDULE_H

#include "search/context.h"

/* What a job's first puzzles have taken on the one-puzzle engine. */
typedef struct {
    size_t puzzles;
    uint64_t work;
} Sample;

/* Proves the first of some 9x9 puzzles, at no more cost than one call for each, until the rest
 * call for nf_run_job. Most small batches end here. */
Sample nf_solve_few(const ninefold_context *context, const uint8_t *givens, size_t count,
                    uint8_t *verdicts, uint8_t *solutions);

/* Records a result for each puzzle after those done `before`. */
ninefold_status nf_run_job(ninefold_context *context, const Job *job, Sample before);

#endif
