/* How the one-puzzle engine splits a node. */
#ifndef NF_SEARCH_SINGLE_BRANCH_H
#define NF_SEARCH_SINGLE_BRANCH_H

#include "search/single/node.h"

/* A digit with more than one line left in a box. */
typedef struct {
    int down; /* 0 for the box's rows, 1 for its columns */
    int box_row;
    int box_column;
    int digit;
} Guess;

/* Takes the band with the fewest triads left, its first digit with two ways to cross it (failing
 * that, its first with more), and that digit's first undecided box. search/batch/branch.h must
 * choose the same. The node must be open. */
INLINE Guess guess_in_tightest_band(const Node *node) {
    const Boxes *t = node->triad;
    Boxes two[2] = {majority(t[0], t[1], t[2]), mirrored(majority(t[3], t[4], t[5]))};
    Boxes three[2] = {t[0] & t[1] & t[2], mirrored(t[3] & t[4] & t[5])};
    unsigned best = ~0U;
    UNROLLED_FOR (band, 6) {
        unsigned excess = count_digits(two[band / 3][band % 3], three[band / 3][band % 3]);
        unsigned key = (excess - 1) * 8 + (unsigned)band; /* a settled band wraps to the top */
        best = key < best ? key : best;
    }
    int down = (best & 7) >= 3, band = (int)(best & 7) - 3 * down;
    Band undecided = two[down][band];
    unsigned x = field(undecided, 0), y = field(undecided, 1), z = field(undecided, 2);
    unsigned open = x | y | z, two_ways = open & ~(x & y & z);
    int digit = __builtin_ctz(two_ways ? two_ways : open);
    int slot = (int)((~x >> digit & 1) + (~(x | y) >> digit & 1));
    return (Guess){down, down ? slot : band, down ? band : slot, digit};
}

/* Confines the digit to its first line in `node`, and bars it from that line in `other`. */
INLINE void split(Node *node, Node *other, Guess guess) {
    Boxes band = (Boxes)((Boxes){0, 1, 2, 3} == (Band)guess.box_row);
    Band bit = (Band)1 << (FIELD_BITS * guess.box_column + guess.digit);
    UNROLLED_FOR (way, 2) {
        Boxes *t = node->triad + 3 * way, *rest = other->triad + 3 * way;
        Boxes here = band & (way == guess.down ? bit : 0);
        rest[0] = t[0] & ~here;
        rest[1] = t[1] & ~(here & ~t[0]);
        rest[2] = t[2];
        t[1] &= ~(here & t[0]);
        t[2] &= ~here;
    }
}

#endif
