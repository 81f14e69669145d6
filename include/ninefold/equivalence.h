/* Equivalent puzzles. */
#ifndef NINEFOLD_EQUIVALENCE_H
#define NINEFOLD_EQUIVALENCE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Two grids are equivalent if one becomes the other by relabelling digits; by reordering bands,
 * stacks, or the lines within one; or, where boxes are square, by transposing. The functions that
 * return a bool return false for a missing pointer, or a box or digit out of range. */

/* A random equivalent, which depends only on the grid, `seed` and `number`. */
NINEFOLD_API bool ninefold_shuffle(ninefold_box box, const uint8_t *grid, uint64_t seed,
                                   uint64_t number, uint8_t *shuffled);

/* The least equivalent of any 9x9 grid, with blanks least. *automorphisms, unless NULL, is how many
 * of the 3,359,232 reorderings map the grid to itself, given a relabelling. */
NINEFOLD_API bool ninefold_canon(const uint8_t grid[81], uint8_t least[81],
                                 uint32_t *automorphisms);

typedef struct {
    uint64_t words[2];
} ninefold_fingerprint;

/* Equivalent grids have the same fingerprint. For 9x9 it is a 128-bit hash of the least equivalent,
 * which `least` gets unless it is NULL. In other sizes, a few unrelated grids share one too. */
NINEFOLD_API bool ninefold_fingerprint_of(ninefold_box box, const uint8_t *grid,
                                          ninefold_fingerprint *fingerprint, uint8_t *least);

/* A set of fingerprints, which takes up to 64 bytes for each. Zero it before its first use. */
typedef struct {
    size_t count;
    size_t capacity;             /* private */
    ninefold_fingerprint *slots; /* private */
} ninefold_catalog;

NINEFOLD_API bool ninefold_catalog_has(const ninefold_catalog *catalog,
                                       ninefold_fingerprint fingerprint);

/* Sets *is_new, unless NULL, to whether it was not there before. */
NINEFOLD_API ninefold_status ninefold_catalog_add(ninefold_catalog *catalog,
                                                  ninefold_fingerprint fingerprint, bool *is_new);

/* Frees what it holds, and zeroes it. */
NINEFOLD_API void ninefold_catalog_clear(ninefold_catalog *catalog);

#ifdef __cplusplus
}
#endif

#endif
