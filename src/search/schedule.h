/* Divides a job between the engines and among threads. */
#ifndef NF_SEARCH_SCHEDULE_H
#define NF_SEARCH_SCHEDULE_H

#include "search/sample.h"

/* Records a result for each puzzle after those done `before`. */
ninefold_status nf_run_job(ninefold_context *context, const Job *job, Sample before);

#endif
