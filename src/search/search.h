/* What the search offers the folders above it, beyond the public API: a context's threads, and a
 * search without the overhead of a call. */
#ifndef NF_SEARCH_H
#define NF_SEARCH_H

#include "search/crew.h"

/* Whether the pointers are there, and the size is one that this build can search. */
bool nf_are_puzzles(const ninefold_puzzles *puzzles);

/* Calls `work` once for each index below `count`, on as many of the context's threads as it proves
 * worth. It should ask nf_should_stop if it takes long, and may call nf_run_out_of_memory. */
ninefold_status nf_for_each(ninefold_context *context, size_t count,
                            void (*work)(Worker *worker, size_t index, void *user), void *user);

INLINE void nf_run_out_of_memory(Worker *worker) {
    worker->crew->out_of_memory = worker->crew->stopped = true;
}

/* Searches one puzzle, which must be in range, for up to `limit` solutions. `solution` may be NULL,
 * and means nothing where there are several. */
ninefold_verdict nf_solve_one(Worker *worker, const ninefold_puzzle *puzzle, uint64_t limit,
                              uint8_t *solution);

/* ninefold_enumerate for the first `limit` solutions. A callback that stopped it there would get
 * the same status as ninefold_cancel, and so hide one. */
ninefold_status nf_enumerate_some(ninefold_context *context, const ninefold_puzzles *puzzles,
                                  size_t index, uint64_t limit,
                                  ninefold_solution_callback *callback, void *user,
                                  ninefold_verdict *verdict);

/* A context for the worker's own batches. It has the outer one's settings and one thread, and stops
 * with it. NULL, with the crew stopped, if memory runs out. */
ninefold_context *nf_inner_context(Worker *worker);

#endif
