/* A 9x9 grid's bytes, sixteen at a time. */
#ifndef NF_GRID_RUNS_H
#define NF_GRID_RUNS_H

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "grid/grid.h"

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t BytesAsWords __attribute__((vector_size(16)));

enum { CELL_RUNS = 6 };

/* Six runs cover the grid. The last overlaps its neighbour, so that none passes the end. */
INLINE int run_start(int run) { return run < CELL_RUNS - 1 ? 16 * run : CELLS - 16; }

INLINE Bytes load_run(const uint8_t *grid, int run) {
    Bytes bytes;
    memcpy(&bytes, grid + run_start(run), sizeof bytes);
    return bytes;
}

INLINE void store_run(uint8_t *grid, int run, Bytes bytes) {
    memcpy(grid + run_start(run), &bytes, sizeof bytes);
}

/* For this length, GCC would make memset a slow instruction. */
INLINE void clear_grid(uint8_t *grid) {
    UNROLLED_FOR (run, CELL_RUNS) store_run(grid, run, (Bytes){0});
}

/* GNU vectors have no operators for these. any_byte takes the result of a comparison. */
#if defined(__SSE2__)
INLINE bool any_byte(Bytes flags) { return _mm_movemask_epi8((__m128i)flags); }
INLINE Bytes larger_bytes(Bytes a, Bytes b) { return (Bytes)_mm_max_epu8((__m128i)a, (__m128i)b); }
INLINE Bytes smaller_bytes(Bytes a, Bytes b) { return (Bytes)_mm_min_epu8((__m128i)a, (__m128i)b); }
#else
INLINE bool any_byte(Bytes flags) { return ((BytesAsWords)flags)[0] | ((BytesAsWords)flags)[1]; }
INLINE Bytes larger_bytes(Bytes a, Bytes b) { return a ^ ((a ^ b) & (Bytes)(b > a)); }
INLINE Bytes smaller_bytes(Bytes a, Bytes b) { return a ^ b ^ larger_bytes(a, b); }
#endif

INLINE bool givens_in_range(const uint8_t *givens) {
    Bytes largest = load_run(givens, 0);
    UNROLLED_FOR (run, CELL_RUNS - 1) largest = larger_bytes(largest, load_run(givens, run + 1));
    return !any_byte((Bytes)(largest > 9));
}

#endif
