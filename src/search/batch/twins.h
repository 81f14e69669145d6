/* Halves a count's work wherever two digits can trade places.
 *
 *     | a/b a/b  .  |      Two digits are twins if they have the same triads wherever one of them
 *     | a/b a/b  .  |      is undecided in a band, always within one row of the box. Trading them
 *     |  .   .   .  |      there turns each solution on one side of a guess into one on the other,
 *                          so the search takes one side and counts it twice. */
#ifndef NF_SEARCH_BATCH_TWINS_H
#define NF_SEARCH_BATCH_TWINS_H

#include "search/batch/branch.h"

/* The lanes whose guess is in a band down, and on a digit that has a twin. A count settles the
 * bands across first, so those seldom have any. */
static __attribute__((noinline)) Slice find_twins(const Sheet *sheet) {
    const Slice *chosen = &sheet->fact[GUESS_BAND + 3], *guessed = &sheet->fact[GUESS_DIGIT];
    Slice differs[9], undecided[3], lines[3] = {0}, unfit = NO_LANES;
    UNROLLED_FOR (d, 9) differs[d] = guessed[d];
    ROLLED_FOR (slot, 3) {
        const Slice *boxes = &sheet->fact[BOX_FACTS * 3 * slot];
        Slice own[6], unlike[9] = {0};
        ROLLED_FOR (t, 6) {
            Slice has[9], mine = NO_LANES;
            UNROLLED_FOR (d, 9) {
                const Slice *fact = &boxes[9 * t + d];
                has[d] = or_both(or_both(chosen[0] & fact[0], chosen[1], fact[BOX_FACTS]),
                                 chosen[2], fact[2 * BOX_FACTS]);
                mine = or_both(mine, guessed[d], has[d]);
            }
            UNROLLED_FOR (d, 9) unlike[d] |= has[d] ^ mine;
            own[t] = mine;
        }
        Slice open = undecided[slot] = majority(own[3], own[4], own[5]);
        UNROLLED_FOR (d, 9) differs[d] = or_both(differs[d], open, unlike[d]);
        UNROLLED_FOR (line, 3) lines[line] = or_both(lines[line], open, own[3 + line]);
        unfit = or_both(unfit, open, majority(own[0], own[1], own[2]));
        unfit = or_both(unfit, sheet->fact[GUESS_SLOT + slot], own[3] & own[4] & own[5]);
    }
    /* The band rule may lag behind, and then the boxes have more lines than they will use. */
    Slice closed =
        choose(lines[0] & lines[1] & lines[2], undecided[0] & undecided[1] & undecided[2],
               majority(undecided[0], undecided[1], undecided[2]));
    Slice alone = ALL_LANES;
    UNROLLED_FOR (d, 9) alone &= differs[d];
    return and_neither(closed, unfit, alone);
}

/* Doubles the worth of the `split` lanes that have twins, up to a limit, and returns them. */
INLINE Slice double_for_twins(Sheet *sheet, Slice split) {
    Slice *bits = &sheet->fact[DOUBLINGS];
    Slice doubled = both_unless(split, find_twins(sheet), bits[DOUBLING_BITS - 1]), carry = doubled;
    UNROLLED_FOR (bit, DOUBLING_BITS) {
        bits[bit] ^= carry;
        carry &= ~bits[bit];
    }
    return doubled;
}

#endif
