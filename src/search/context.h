/* What a ninefold_context holds. */
#ifndef NF_SEARCH_CONTEXT_H
#define NF_SEARCH_CONTEXT_H

#include <pthread.h>
#include <stdatomic.h>

#include "search/isa.h"

typedef enum { ENGINE_AUTO, ENGINE_SINGLE, ENGINE_BATCH } EngineChoice;

/* One thread's part in a call. Worker 0 is the caller. */
typedef struct {
    Supply supply; /* first, so that the batch engine's callbacks can find the rest */
    struct Crew *crew;
    size_t share;        /* the puzzles that its lanes may still claim */
    struct Tally *tally; /* of the long count that it works on */
    pthread_t thread;
    void *allocation;        /* the batch engine's memory, kept between calls */
    ninefold_context *inner; /* for batches of its own */
    void *logic;             /* likewise the logic engine's */
    void (*free_logic)(void *logic);
} Worker;

struct ninefold_context {
    const Isa *isa;
    EngineChoice engine;
    unsigned threads;
    uint64_t guess_limit;
    ninefold_progress_callback *progress;
    void *progress_user;
    uint64_t report_interval; /* nanoseconds */
    atomic_bool cancelled;
    unsigned workers_used;
    Worker workers[NINEFOLD_MAX_THREADS];
};

/* NULL if it cannot be had; the one-puzzle engine needs none and then does the work. */
void *nf_batch_memory(const ninefold_context *context, Worker *worker);

#endif
