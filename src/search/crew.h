/* The threads of one call: when they start, when they stop, and what the caller hears of them.
 *
 * Work begins on the calling thread alone. Helpers join once it has lasted long enough to repay
 * their start, and all have ended before the call returns. A pool that outlived the call would be
 * missing in a forked child. */
#ifndef NF_SEARCH_CREW_H
#define NF_SEARCH_CREW_H

#include "search/context.h"

typedef struct Crew {
    ninefold_context *context;
    unsigned threads; /* as the call began: a progress callback may change the context's */
    atomic_bool stopped, out_of_memory;
    atomic_size_t started_puzzles;  /* for progress reports */
    atomic_uint_fast64_t solutions; /* likewise */
    bool long_count;
    atomic_size_t finished_puzzles;
    atomic_bool report_is_due; /* before its time */

    /* The piece of work in hand. */
    void (*work)(Worker *worker);
    uint64_t (*helpers_wanted)(const struct Crew *crew); /* optional; how many it could occupy */
    bool surely_large; /* helpers need not wait for the clock to show it */
    void *task;

    uint64_t began, next_report; /* nanoseconds; 0 until the first poll, to spare tiny calls */
    unsigned helpers;            /* started for this piece of work */
    pthread_mutex_t lock;        /* guards helpers_at_work, and whatever the work adds */
    pthread_cond_t changed;
    unsigned helpers_at_work;
} Crew;

void nf_crew_open(Crew *crew, ninefold_context *context);

/* Returns why the crew was stopped, if it was, and uses up a request to cancel. */
ninefold_status nf_crew_close(Crew *crew);

/* Runs crew->work on the calling thread and on any helpers, until all have returned. */
void nf_crew_run(Crew *crew);

/* For the work to call every millisecond or less. On the calling thread it also starts helpers
 * and reports progress. */
bool nf_should_stop(Worker *worker);

/* The same for a walk whose user is the worker. */
bool nf_walk_should_stop(Walk *walk);

/* Runs a walk with the engine for its size. Running out of memory stops the crew, and gives up. */
WalkEnd nf_walk(Crew *crew, Walk *walk);

/* Reports progress if it is `due`, which starts as 0, for a call that is made of many others. Each
 * of those may end before its own first report. */
ninefold_status nf_report_between_calls(const ninefold_context *context, uint64_t *due,
                                        size_t started);

/* With crew->lock held, waits until crew->changed is signalled or a moment has passed. */
void nf_crew_wait(Worker *worker);

#endif
