/* Finds k sets with only k members among them. Subsets, fish and their uses with deadly patterns
 * are all this, on different sets. */
#ifndef NF_LOGIC_TIGHT_H
#define NF_LOGIC_TIGHT_H

#include "logic/step.h"

enum { SET_ROOM = MAX_SIZE + 3 };

typedef struct Tight {
    const uint32_t *sets;
    int members; /* how many they may have */
    /* Gets the positions of the sets and their union, and returns whether the search ends. */
    bool (*found)(struct Tight *tight, uint32_t chosen, uint32_t merged);
    Sink *sink;
    /* For the use of `found`. */
    int unit, digit;
    void *extra;
} Tight;

/* Adds `left` more sets from `eligible`, in the order of the number that their positions spell. */
static inline bool choose_tight(Tight *tight, uint32_t eligible, int left, uint32_t chosen,
                                uint32_t merged) {
    if (left == 0)
        return count_bits(merged) == tight->members && tight->found(tight, chosen, merged);
    uint32_t highest = eligible;
    for (int k = 1; k < left; k++) highest &= highest - 1;
    FOR_EACH_BIT (index, highest) {
        uint32_t more = merged | tight->sets[index];
        if (count_bits(more) <= tight->members &&
            choose_tight(tight, eligible & ((1U << index) - 1), left - 1, chosen | 1U << index,
                         more))
            return true;
    }
    return false;
}

/* Those of the `candidates` positions whose sets have from two to `most` members. It reads them in
 * fours, so the array needs SET_ROOM. */
INLINE uint32_t small_sets(const uint32_t *sets, uint32_t candidates, int most) {
    typedef int32_t Four __attribute__((vector_size(16)));
    uint32_t small = 0;
    for (int first = 0; candidates >> first; first += 4) {
        Four rest;
        memcpy(&rest, sets + first, sizeof rest);
        rest &= rest - 1;
        Four beyond = rest;
        for (int k = 1; k < most; k++) beyond &= beyond - 1;
        Four bits = (rest != 0) & (beyond == 0) & (Four){1, 2, 4, 8};
        bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
        small |= (uint32_t)(bits[0] | bits[1]) << first;
    }
    return small & candidates;
}

INLINE bool find_tight(Tight *tight, uint32_t candidates) {
    uint32_t eligible = small_sets(tight->sets, candidates, tight->members);
    return count_bits(eligible) >= tight->members &&
           choose_tight(tight, eligible, tight->members, 0, 0);
}

/* Each slot's candidates. */
INLINE void marks_in(const Position *position, int unit, uint32_t marks[SET_ROOM]) {
    for (int slot = 0; slot < position->size; slot++)
        marks[slot] = position->marks[cell_at(position, unit, slot)];
}

#endif
