/* The vector layer of least.c. An arranged row is a vector with four bytes for each stack, or a key
 * with four nibbles:
 *
 *     | a b c 0 | d e f 0 | g h i 0 | 0 0 0 0 |        0xabc0def0ghi0 */
#ifndef NF_GRID_CANON_ROWS_H
#define NF_GRID_CANON_ROWS_H

#include "grid/runs.h"

#if defined(__SSSE3__)
#include <tmmintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

typedef Bytes Vector;
#define VECTOR_BITS 128
#include "grid/transpose.h"

enum { NOWHERE = 15 }; /* a place that holds no cell, in a line or an arranged row */

typedef uint16_t Pairs __attribute__((vector_size(16)));
typedef uint32_t Stacks __attribute__((vector_size(16)));

static const Bytes PLACES = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/* Each byte of `places`, which is below 16, picks one of `table`. */
INLINE Bytes look_up(Bytes table, Bytes places) {
#if defined(__SSSE3__)
    return (Bytes)_mm_shuffle_epi8((__m128i)table, (__m128i)places);
#elif defined(__aarch64__)
    return vqtbl1q_u8(table, places);
#else
    uint8_t from[sizeof table], picks[sizeof places];
    memcpy(from, &table, sizeof from), memcpy(picks, &places, sizeof picks);
    UNROLLED_FOR (k, 16) picks[k] = from[picks[k]];
    return memcpy(&places, picks, sizeof places), places;
#endif
}

INLINE uint64_t key_of(Bytes row) {
    Bytes joined = (Bytes)((Pairs)row << 4 | (Pairs)row >> 8);
    return ((BytesAsWords)__builtin_shufflevector(joined, (Bytes){0}, 10, 8, 6, 4, 2, 0, 16, 16, 16,
                                                  16, 16, 16, 16, 16, 16, 16))[0];
}

/* The nine cells side by side. */
INLINE Bytes cells_of(uint64_t key) {
    Bytes joined = (Bytes)(BytesAsWords){key};
    return __builtin_shufflevector(joined >> 4, joined & 15, 5, 21, 4, 3, 19, 2, 1, 17, 0, 8, 8, 8,
                                   8, 8, 8, 8);
}

/* Each byte gets the next one of its stack. */
INLINE Bytes rotated(Bytes v) {
    return __builtin_shufflevector(v, v, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 12, 13, 14, 15);
}

typedef struct {
    Bytes low, middle, high;
} Sorted;

INLINE Sorted sort_three(Bytes a, Bytes b, Bytes c) {
    Bytes low = smaller_bytes(a, b), high = larger_bytes(a, b);
    return (Sorted){smaller_bytes(low, c), larger_bytes(low, smaller_bytes(high, c)),
                    larger_bytes(high, c)};
}

/* For each digit, its first place in an arranged row, or NOWHERE. */
INLINE Bytes first_places(Bytes digits) {
    Bytes placed = (Bytes)((Pairs)digits << 4) | PLACES, first[3];
    UNROLLED_FOR (s, 3) {
        first[s] = (Bytes){0} + NOWHERE;
        UNROLLED_FOR (k, 3)
            first[s] = smaller_bytes(first[s], look_up(placed, (Bytes){0} + (uint8_t)(4 * s + k)) ^
                                                   PLACES << 4);
    }
    return smaller_bytes(smaller_bytes(first[0], first[1]), first[2]);
}

/* Adds to each byte those before it. */
INLINE Bytes running_totals(Bytes v) {
    v = (Bytes)((BytesAsWords)v + ((BytesAsWords)v << 8));
    v = (Bytes)((BytesAsWords)v + ((BytesAsWords)v << 16));
    v = (Bytes)((BytesAsWords)v + ((BytesAsWords)v << 32));
    return v + __builtin_shufflevector(v, (Bytes){0}, 16, 16, 16, 16, 16, 16, 16, 16, 7, 7, 7, 7, 7,
                                       7, 7, 7);
}

/* Loads the nine rows, and after them the nine columns. */
INLINE void load_lines(Bytes lines[18], const uint8_t *grid) {
    Bytes square[16] = {0};
    UNROLLED_FOR (row, 8) memcpy(&square[row], grid + 9 * row, sizeof(Bytes));
    square[8] = __builtin_shufflevector(load_run(grid, CELL_RUNS - 1), (Bytes){0}, 7, 8, 9, 10, 11,
                                        12, 13, 14, 15, 16, 16, 16, 16, 16, 16, 16);
    UNROLLED_FOR (row, 9) lines[row] = square[row] & (Bytes)(PLACES < 9);
    transpose_bytes(square, 1);
    UNROLLED_FOR (column, 9) lines[9 + column] = square[column];
}

#endif
