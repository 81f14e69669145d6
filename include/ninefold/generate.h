/* Making puzzles. */
#ifndef NINEFOLD_GENERATE_H
#define NINEFOLD_GENERATE_H

#include "check.h"
#include "logic.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What to make. Zeros ask for a minimal 9x9 of any kind. */
typedef struct {
    ninefold_box box; /* of size 4 to 16 */
    /* Clues are removed while the solution stays unique, but not below the fewest; and above 9x9,
     * not past the hardest rating. `minimal` rejects puzzles where either kept a clue. */
    bool minimal;
    unsigned fewest_clues, most_clues;
    unsigned easiest, hardest;    /* ratings; 0 for no bound */
    ninefold_technique technique; /* that the path must take */
    unsigned symmetry;            /* one ninefold_symmetry */
    /* The work allowed for each puzzle, in percent of the usual, which is up to about a minute. */
    unsigned effort;
    uint64_t seed;
    /* Grids in which a nonzero cell is the place of a clue. Puzzle k takes pattern k modulo their
     * count, and need not be minimal. */
    const uint8_t *patterns;
    size_t pattern_count;
} ninefold_recipe;

/* A static sentence that says why no puzzle can meet the recipe, or NULL if one may. */
NINEFOLD_API const char *ninefold_recipe_problem(const ninefold_recipe *recipe);

/* Makes puzzles number `first` to first + count - 1, each with exactly one solution and depending
 * only on the recipe and its number. *made is the number of leading grids in `givens` that are
 * complete, which is less than `count` after NINEFOLD_GAVE_UP or NINEFOLD_CANCELLED. */
NINEFOLD_API ninefold_status ninefold_generate(ninefold_context *context,
                                               const ninefold_recipe *recipe, uint64_t first,
                                               size_t count, uint8_t *givens, size_t *made);

/* Removes from each proper puzzle, in sets that keep `symmetry`, every clue that it does not need.
 * They are tried in reading order if `seed` is NULL, and else in an order that depends only on it
 * and on the puzzle's number, counted from `first`. The puzzles must have no marks. `minimized`
 * gets zeros unless the verdict is NINEFOLD_UNIQUE. */
NINEFOLD_API ninefold_status ninefold_minimize(ninefold_context *context,
                                               const ninefold_puzzles *puzzles, unsigned symmetry,
                                               const uint64_t *seed, uint64_t first,
                                               uint8_t *verdicts, uint8_t *minimized);

/* Calls `callback` with the givens of each proper puzzle that has `removed` of the puzzle's clues
 * less and `added` others more, each number at most 3. The puzzle must have no marks. A guess limit
 * that cuts in gives NINEFOLD_GAVE_UP. As in ninefold_enumerate, the order is fixed and the
 * callback must not use the context. */
NINEFOLD_API ninefold_status ninefold_neighbors(ninefold_context *context,
                                                const ninefold_puzzle *puzzle, unsigned removed,
                                                unsigned added,
                                                ninefold_solution_callback *callback, void *user);

#ifdef __cplusplus
}
#endif

#endif
