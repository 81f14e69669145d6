/* The batch engine's vector layer. A slice holds one yes-or-no fact about each of LANES search
 * nodes, so that a rule is plain logic with no shuffle and no branch. */
#ifndef NF_SEARCH_BATCH_SLICE_H
#define NF_SEARCH_BATCH_SLICE_H

#include <stdbool.h>

#include "search/puzzle.h"

enum { LANES = NF_LANES, WORDS = LANES / 64, GROUPS = LANES / 128 };

typedef uint64_t Slice __attribute__((vector_size(LANES / 8)));

typedef Slice Vector;
#define VECTOR_BITS NF_LANES
#include "grid/transpose.h"
#include "search/ternary.h"

#define NO_LANES ((Slice){0})
#define ALL_LANES (~NO_LANES)

#define FOR_EACH_LANE(lane, slice)                                                                 \
    for (size_t word_ = 0; word_ < WORDS; word_++)                                                 \
        for (uint64_t rest_ = (slice)[word_], lane;                                                \
             rest_ && ((lane) = 64 * word_ + (size_t)__builtin_ctzll(rest_), true);                \
             rest_ &= rest_ - 1)

INLINE uint64_t bit_of(size_t lane) { return 1ULL << lane % 64; }

/* A loop collects lanes in plain words, as changing one word of a vector is slow. */
INLINE Slice slice_of(const uint64_t words[WORDS]) {
    Slice slice;
    memcpy(&slice, words, sizeof slice);
    return slice;
}

INLINE Slice first_lanes(size_t count) {
    uint64_t words[WORDS] = {0};
    for (size_t word = 0; 64 * word < count; word++)
        words[word] = count - 64 * word < 64 ? bit_of(count) - 1 : UINT64_MAX;
    return slice_of(words);
}

INLINE bool any_lane(Slice slice) {
    uint64_t merged = 0;
    UNROLLED_FOR (word, WORDS) merged |= slice[word];
    return merged != 0;
}

INLINE int count_lanes(Slice slice) {
    int count = 0;
    UNROLLED_FOR (word, WORDS) count += __builtin_popcountll(slice[word]);
    return count;
}

/* Loads a slice that is used more than once. The compiler would load it for each use, and the core
 * can do only half as many loads as operations. */
INLINE Slice load_once(const Slice *from) {
    Slice slice = *from;
#if defined(__AVX2__)
    __asm__("" : "+v"(slice));
#endif
    return slice;
}

/* Trades the bits of `low` that lie `shift` above those of `mask` with those of `high` in it. */
INLINE void trade_bits(Slice *low, Slice *high, int shift, uint64_t mask) {
#if defined(__AVX512F__) || defined(__ARM_NEON)
    Slice kept = choose(NO_LANES | mask, *low, *high << shift);
    *high = choose(NO_LANES | mask, *low >> shift, *high);
    *low = kept;
#else
    Slice difference = ((*low >> shift) ^ *high) & mask;
    *low ^= difference << shift;
    *high ^= difference;
#endif
}

#endif
