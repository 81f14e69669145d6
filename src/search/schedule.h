/* Divides a job between the engines and among threads. */
#ifndef NF_SEARCH_SCHEDULE_H
#define NF_SEARCH_SCHEDULE_H

#include "search/context.h"

ninefold_status nf_run_job(ninefold_context *context, const Job *job);

#endif
