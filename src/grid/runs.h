/* A 9x9 grid's bytes, a vector at a time: sixteen, unless a kernel is built for 32. */
#ifndef NF_GRID_RUNS_H
#define NF_GRID_RUNS_H

#if !defined(NF_RUN_BYTES)
#define NF_RUN_BYTES 16
#endif

#if NF_RUN_BYTES == 32
#include <immintrin.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

#include "grid/grid.h"

typedef uint8_t Bytes __attribute__((vector_size(NF_RUN_BYTES)));
typedef uint64_t BytesAsWords __attribute__((vector_size(NF_RUN_BYTES)));

enum { CELL_RUNS = CELLS / NF_RUN_BYTES + 1 };

/* The last run overlaps its neighbour, so that none passes the end. */
INLINE int run_start(int run) {
    return run < CELL_RUNS - 1 ? NF_RUN_BYTES * run : CELLS - NF_RUN_BYTES;
}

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
#if NF_RUN_BYTES == 32
INLINE bool any_byte(Bytes flags) { return _mm256_movemask_epi8((__m256i)flags); }
INLINE Bytes larger_bytes(Bytes a, Bytes b) {
    return (Bytes)_mm256_max_epu8((__m256i)a, (__m256i)b);
}
INLINE Bytes smaller_bytes(Bytes a, Bytes b) {
    return (Bytes)_mm256_min_epu8((__m256i)a, (__m256i)b);
}
#elif defined(__SSE2__)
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
