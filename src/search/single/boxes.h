/* The one-puzzle engine's vector layer: a set of digits for each of the nine boxes.
 *
 * A vector has one element for each band across, and an element one field for each box:
 *
 *     element 0   | box 2 | box 1 | box 0 |      256 bits: 16-bit fields in 64-bit elements
 *     element 1   | box 5 | box 4 | box 3 |      128 bits: 10-bit fields in 32-bit elements
 *     element 2   | box 8 | box 7 | box 6 |
 *
 * Other bits stay zero. The 128-bit form spends a guard bit and a few operations on what 16-bit
 * comparisons do at once; two 128-bit halves of the wide form would take twice the operations
 * and spill half the node. */
#ifndef NF_SEARCH_SINGLE_BOXES_H
#define NF_SEARCH_SINGLE_BOXES_H

#include <stdbool.h>

#include "search/triads.h"

#if defined(__SSE2__)
#include <immintrin.h>
#endif

#if defined(__AVX2__)
typedef uint64_t Band;
enum { FIELD_BITS = 16 };
#define VECTOR_BITS 256
#else
typedef uint32_t Band;
enum { FIELD_BITS = 10 };
#define VECTOR_BITS 128
#endif

typedef Band Boxes __attribute__((vector_size(VECTOR_BITS / 8)));

typedef Boxes Vector;
#include "search/ternary.h"

/* Digit 1 in each box of a band. */
#define BAND_ONES (1 | (Band)1 << FIELD_BITS | (Band)1 << 2 * FIELD_BITS)

INLINE Boxes in_every_box(Band digits) {
    return (Boxes){BAND_ONES, BAND_ONES, BAND_ONES, 0} * digits;
}

INLINE unsigned field(Band band, int slot) { return band >> FIELD_BITS * slot & ALL_DIGITS; }

/* Each box gets the set of the next box down, or up. They wrap around. */
INLINE Boxes beneath(Boxes v) { return __builtin_shufflevector(v, v, 1, 2, 0, 3); }
INLINE Boxes above(Boxes v) { return __builtin_shufflevector(v, v, 2, 0, 1, 3); }

#if defined(__AVX2__)

typedef uint16_t Fields __attribute__((vector_size(32)));

INLINE bool any(Boxes v) { return !_mm256_testz_si256((__m256i)v, (__m256i)v); }

/* All digits where a box's set is empty, else none. Spare bits may be set. */
INLINE Boxes if_empty(Boxes v) { return (Boxes)((Fields)v == 0); }

INLINE Boxes drop_lowest(Boxes v) { return v & (Boxes)((Fields)v - 1); }

/* Each box gets the set of the next box to the right, or left. */
INLINE Boxes beside(Boxes v) {
    return (Boxes)__builtin_shufflevector((Fields)v, (Fields)v, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8,
                                          11, 13, 14, 12, 15);
}

INLINE Boxes behind(Boxes v) {
    return (Boxes)__builtin_shufflevector((Fields)v, (Fields)v, 2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9,
                                          11, 14, 12, 13, 15);
}

/* Mirrors the boxes in the diagonal, so that the bands down become elements. */
INLINE Boxes mirrored(Boxes v) {
    return (Boxes)__builtin_shufflevector((Fields)v, (Fields)v, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10,
                                          14, 3, 7, 11, 15);
}

/* A watch remembers whether any set shown to it was empty. */
INLINE Boxes new_watch(void) { return in_every_box(1); }
INLINE Boxes watch_for_empty(Boxes watch, Boxes v) {
    return (Boxes)_mm256_min_epu16((__m256i)watch, (__m256i)v);
}
INLINE Boxes saw_empty(Boxes watch) { return watch ^ new_watch(); }

INLINE unsigned count_digits(Band a, Band b) {
    return (unsigned)(__builtin_popcountll(a) + __builtin_popcountll(b));
}

/* The digit, if any, that a grid has in the same cell of each box. */
INLINE Boxes givens_in_cell(const uint8_t *grid, int cell) {
    /* The last band's row is loaded to end with its vector, as the grid may end there too. */
    enum { EARLY = 16 - 9, BOTH_BYTES = 0x0101, NONE = 0x8080 };
    const uint8_t *row = grid + cell / 3 * 9;
    __m256i outer = _mm256_loadu2_m128i((const __m128i *)(row + 54 - EARLY), (const __m128i *)row);
    __m256i middle = _mm256_zextsi128_si256(_mm_loadu_si128((const __m128i *)(row + 27)));
    uint16_t a = BOTH_BYTES * (cell % 3), b = a + BOTH_BYTES * 3, c = b + BOTH_BYTES * 3,
             e = BOTH_BYTES * EARLY;
    Fields from_outer = {a,     b,     c,     NONE, NONE, NONE, NONE, NONE,
                         a + e, b + e, c + e, NONE, NONE, NONE, NONE, NONE},
           from_middle = {NONE, NONE, NONE, NONE, a, b, c, NONE};
    __m256i digits = _mm256_shuffle_epi8(outer, (__m256i)from_outer) |
                     _mm256_shuffle_epi8(middle, (__m256i)from_middle);
    /* Each byte looks up its half of the set. A negative index gives zero. */
    __m256i bits = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0));
    return (Boxes)_mm256_shuffle_epi8(bits, (__m256i)((Fields)digits - 0x0800));
}

#else

INLINE bool any(Boxes v) {
#if defined(__SSE2__)
    return _mm_movemask_epi8((__m128i)(v == 0)) != 0xFFFF;
#else
    typedef uint64_t Halves __attribute__((vector_size(16)));
    return (((Halves)v)[0] | ((Halves)v)[1]) != 0;
#endif
}

INLINE Boxes guards(void) { return in_every_box(ALL_DIGITS + 1); }

/* Each set minus one, with its guard bit set unless it was empty. */
INLINE Boxes decremented(Boxes v) { return v + in_every_box(ALL_DIGITS); }

INLINE Boxes if_empty(Boxes v) { return decremented(decremented(v) >> 9 & in_every_box(1)); }

INLINE Boxes drop_lowest(Boxes v) { return v & decremented(v); }

INLINE Boxes beside(Boxes v) {
    return (v >> FIELD_BITS | v << 2 * FIELD_BITS) & in_every_box(ALL_DIGITS);
}

INLINE Boxes behind(Boxes v) {
    return (v << FIELD_BITS | v >> 2 * FIELD_BITS) & in_every_box(ALL_DIGITS);
}

INLINE Boxes mirrored(Boxes v) {
    const Band a = ALL_DIGITS, b = a << FIELD_BITS, c = b << FIELD_BITS;
    return (v & (Boxes){a, b, c}) | (behind(beneath(v)) & (Boxes){b, c, a}) |
           (beside(above(v)) & (Boxes){c, a, b});
}

INLINE Boxes new_watch(void) { return guards(); }
INLINE Boxes watch_for_empty(Boxes watch, Boxes v) { return watch & decremented(v); }
INLINE Boxes saw_empty(Boxes watch) { return watch ^ guards(); }

INLINE unsigned count_digits(Band a, Band b) {
    uint64_t bits = (uint64_t)a << 32 | b;
#if defined(__SSE2__)
    /* Baseline x86-64 has no such instruction, and the builtin would be a library call. */
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (unsigned)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
#else
    return (unsigned)__builtin_popcountll(bits);
#endif
}

INLINE Boxes givens_in_cell(const uint8_t *grid, int cell) {
#define DIGIT_BITS(one)                                                                            \
    {                                                                                              \
        0, (one), (one) << 1, (one) << 2, (one) << 3, (one) << 4, (one) << 5, (one) << 6,          \
            (one) << 7, (one) << 8                                                                 \
    }
    static const Band digit_bit[3][10] = {DIGIT_BITS(1), DIGIT_BITS(1 << FIELD_BITS),
                                          DIGIT_BITS(1 << 2 * FIELD_BITS)};
#undef DIGIT_BITS
    Band bands[3] = {0};
    UNROLLED_FOR (box, 9) bands[box / 3] |= digit_bit[box % 3][grid[cell_in_box(box, cell)]];
    return (Boxes){bands[0], bands[1], bands[2], 0};
}

#endif

#endif
