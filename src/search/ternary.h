/* Logic on three vectors, for both engines' vector layers, which define `Vector` and VECTOR_BITS
 * first. Each is one instruction on AVX-512, if the compiler is kept from sharing their terms. */
#ifndef NF_SEARCH_TERNARY_H
#define NF_SEARCH_TERNARY_H

#include "search/triads.h"

#if defined(__AVX512VL__)
#include <immintrin.h>
#define TRUTH_TABLE(formula) (formula(0xF0, 0xCC, 0xAA) & 0xFF)
#if VECTOR_BITS == 512
#define TERNARY(a, b, c, formula)                                                                  \
    (Vector)                                                                                       \
        _mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c), TRUTH_TABLE(formula))
#else
#define TERNARY(a, b, c, formula)                                                                  \
    (Vector)                                                                                       \
        _mm256_ternarylogic_epi64((__m256i)(a), (__m256i)(b), (__m256i)(c), TRUTH_TABLE(formula))
#endif
#else
#define TERNARY(a, b, c, formula) formula(a, b, c)
#endif

#define MAJORITY(a, b, c) (((a) & (b)) | ((c) & ((a) ^ (b))))
#define PARITY(a, b, c) ((a) ^ (b) ^ (c))
#define ANY_OF(a, b, c) ((a) | (b) | (c))
#define OR_BOTH(a, b, c) ((a) | ((b) & (c)))
#define OR_UNLESS(a, b, c) ((a) | ((b) & ~(c)))
#define AND_EITHER(a, b, c) ((a) & ((b) | (c)))
#define AND_NEITHER(a, b, c) ((a) & ~((b) | (c)))
#define BOTH_UNLESS(a, b, c) ((a) & (b) & ~(c))
#define UNLESS_BOTH(a, b, c) ((a) & ~((b) & (c)))
#define CHOOSE(a, b, c) ((c) ^ ((a) & ((b) ^ (c))))

INLINE Vector majority(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, MAJORITY); }
INLINE Vector parity(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, PARITY); }
INLINE Vector any_of(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, ANY_OF); }
INLINE Vector or_both(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, OR_BOTH); }
INLINE Vector or_unless(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, OR_UNLESS); }
INLINE Vector and_either(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, AND_EITHER); }
INLINE Vector and_neither(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, AND_NEITHER); }
INLINE Vector both_unless(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, BOTH_UNLESS); }
INLINE Vector unless_both(Vector a, Vector b, Vector c) { return TERNARY(a, b, c, UNLESS_BOTH); }
INLINE Vector choose(Vector mask, Vector yes, Vector no) { return TERNARY(mask, yes, no, CHOOSE); }

/* What holds in any of a triad's three cells. */
INLINE Vector in_triad(const Vector cells[9], int triad) {
    return any_of(cells[cell_in_triad(triad, 0)], cells[cell_in_triad(triad, 1)],
                  cells[cell_in_triad(triad, 2)]);
}

#endif
