/* Solving and counting, and the contexts that long calls take. */
#ifndef NINEFOLD_SOLVE_H
#define NINEFOLD_SOLVE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- One puzzle --------------------------------------------------------------------------- */

/* Solves a 9x9 puzzle and proves whether its solution is unique. It allocates nothing, starts no
 * thread, reads no environment variable and needs under 80 KiB of stack.
 *
 * `solution` gets the solution for NINEFOLD_UNIQUE, and zeros for NINEFOLD_NONE, NINEFOLD_MULTIPLE
 * and NINEFOLD_INVALID. It may be NULL, and must not overlap `givens`. */
NINEFOLD_API ninefold_verdict ninefold_solve(const uint8_t givens[81], uint8_t solution[81]);

/* ---- Contexts ----------------------------------------------------------------------------- */

/* Holds settings and working memory for the calls that take many puzzles or may run long. Any
 * threads that a call starts have ended when it returns, so a process may fork between calls and
 * go on using the context on both sides. */
typedef struct ninefold_context ninefold_context;

/* Makes a context with the fastest instruction set, the automatic choice of engine, one thread
 * for each CPU available and no limit of guesses. The environment variables NINEFOLD_ISA
 * (baseline, avx2, avx512) and NINEFOLD_ENGINE (single, batch) override the first two.
 * On failure *context is NULL. */
NINEFOLD_API ninefold_status ninefold_context_new(ninefold_context **context);

/* Frees a context, or does nothing with NULL. */
NINEFOLD_API void ninefold_context_free(ninefold_context *context);

enum { NINEFOLD_MAX_THREADS = 1024 };

/* Sets the most threads that a call may use, the caller's included: 1 to NINEFOLD_MAX_THREADS, or
 * 0 for one for each CPU available. A call starts them only once its work has proved large, and
 * manages with fewer if the system refuses. The progress callback may call this. */
NINEFOLD_API ninefold_status ninefold_set_threads(ninefold_context *context, unsigned threads);
NINEFOLD_API unsigned ninefold_threads(const ninefold_context *context);

#define NINEFOLD_UNLIMITED UINT64_MAX

/* Gives a puzzle up as NINEFOLD_UNKNOWN where it needs more than `guesses` guesses. The engines
 * search differently, so one that is near the limit may be finished by only some of them. */
NINEFOLD_API void ninefold_set_guess_limit(ninefold_context *context, uint64_t guesses);

/* Chooses an instruction set ("baseline", "avx2", "avx512") or an engine ("single", "batch") by
 * name; "auto" restores the default. Only speed depends on them. */
NINEFOLD_API ninefold_status ninefold_set_isa(ninefold_context *context, const char *name);
NINEFOLD_API ninefold_status ninefold_set_engine(ninefold_context *context, const char *name);

/* The static names of the choices in force. The engine's may be "auto". */
NINEFOLD_API const char *ninefold_isa(const ninefold_context *context);
NINEFOLD_API const char *ninefold_engine(const ninefold_context *context);

typedef struct {
    size_t started;     /* puzzles taken up so far: the measure for a progress bar */
    uint64_t solutions; /* found so far by a long count or an enumeration */
    /* Long counts, and very hard searches, are left until last, and then taken in order by all
     * threads. `finished` is then the index of the oldest that has not ended, and `solutions` are
     * its own. The results before it are final and may be read. */
    bool long_count;
    size_t finished;
} ninefold_progress;

/* Returns false to cancel the call. */
typedef bool ninefold_progress_callback(void *user, const ninefold_progress *progress);

/* Has `callback` called on the calling thread about every 20 ms of a call, and as soon as
 * `finished` changes. NULL removes it. */
NINEFOLD_API void ninefold_set_progress(ninefold_context *context,
                                        ninefold_progress_callback *callback, void *user);

/* Sets another time than 20 ms between those calls. With 0 they come as often as the work looks
 * for a cancellation. */
NINEFOLD_API void ninefold_set_progress_interval(ninefold_context *context, uint32_t milliseconds);

/* Makes the running call return NINEFOLD_CANCELLED within a few milliseconds or, if none is
 * running, the next one. Safe from any thread and from a signal handler. */
NINEFOLD_API void ninefold_cancel(ninefold_context *context);

/* ---- Batches ------------------------------------------------------------------------------ */

/* The next three calls give each puzzle a ninefold_verdict in `verdicts`. One that is
 * NINEFOLD_INVALID does not affect the others or the status. After NINEFOLD_CANCELLED, the
 * unfinished puzzles are NINEFOLD_UNKNOWN and the other results hold. After any other failure no
 * result holds. Results must not overlap the puzzles. */

/* Proves each puzzle NINEFOLD_NONE, NINEFOLD_UNIQUE or NINEFOLD_MULTIPLE. `solutions` may be NULL,
 * or gets a grid for each puzzle: its solution where that is unique, else zeros. */
NINEFOLD_API ninefold_status ninefold_solve_batch(ninefold_context *context,
                                                  const ninefold_puzzles *puzzles,
                                                  uint8_t *verdicts, uint8_t *solutions);

/* Like ninefold_solve_batch, but stops at each puzzle's first solution and calls that
 * NINEFOLD_SOLVABLE. It is the one that ninefold_enumerate gives first. */
NINEFOLD_API ninefold_status ninefold_solve_any(ninefold_context *context,
                                                const ninefold_puzzles *puzzles, uint8_t *verdicts,
                                                uint8_t *solutions);

/* Counts each puzzle's solutions, stopping at `limit`, which is at least 1 and may be
 * NINEFOLD_UNLIMITED. The count is 0 for an unknown or invalid puzzle. */
NINEFOLD_API ninefold_status ninefold_count(ninefold_context *context,
                                            const ninefold_puzzles *puzzles, uint64_t limit,
                                            uint8_t *verdicts, uint64_t *counts);

/* Given the verdicts of one of those calls, flags each NINEFOLD_NONE puzzle in which two givens
 * clash, as a slip in typing makes them; every other flag is false. On a large batch this is
 * quicker than ninefold_find_clash, which can then name the cells. */
NINEFOLD_API ninefold_status ninefold_find_clashes(ninefold_context *context,
                                                   const ninefold_puzzles *puzzles,
                                                   const uint8_t *verdicts, bool *clashes);

/* Gets one solution, which lasts until it returns. Returns false to stop. */
typedef bool ninefold_solution_callback(void *user, const uint8_t *solution);

/* Calls `callback` with each solution of puzzle number `index`, on the calling thread and in a
 * fixed order. *verdict, unless NULL, is NINEFOLD_UNKNOWN where some may have been left out. The
 * status is NINEFOLD_CANCELLED if the callback stopped it. The callback must not search with the
 * same context. */
NINEFOLD_API ninefold_status ninefold_enumerate(ninefold_context *context,
                                                const ninefold_puzzles *puzzles, size_t index,
                                                ninefold_solution_callback *callback, void *user,
                                                ninefold_verdict *verdict);

#ifdef __cplusplus
}
#endif

#endif
