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

/* A node's undecided digits, in the bands across and then, mirrored, in those down. */
typedef struct {
    Boxes undecided[2];
    Boxes wide[2];     /* those with all three lines left the other way */
    unsigned ranks[2]; /* of the two bands with the fewest triads left: 8 * (excess - 1) + band */
} Bands;

INLINE Bands survey_bands(const Node *node) {
    const Boxes *t = node->triad;
    Boxes two[2] = {majority(t[0], t[1], t[2]), majority(t[3], t[4], t[5])};
    Boxes three[2] = {t[0] & t[1] & t[2], t[3] & t[4] & t[5]};
    Bands bands = {.undecided = {two[0], mirrored(two[1])},
                   .wide = {two[0] & three[1], mirrored(two[1] & three[0])},
                   .ranks = {~0U, ~0U}};
    three[1] = mirrored(three[1]);
    UNROLLED_FOR (band, 6) {
        unsigned excess =
            count_digits(bands.undecided[band / 3][band % 3], three[band / 3][band % 3]);
        unsigned rank = (excess - 1) * 8 + (unsigned)band; /* a settled band wraps to the top */
        unsigned worse = rank > bands.ranks[0] ? rank : bands.ranks[0];
        bands.ranks[0] = rank < bands.ranks[0] ? rank : bands.ranks[0];
        bands.ranks[1] = worse < bands.ranks[1] ? worse : bands.ranks[1];
    }
    return bands;
}

INLINE bool has_second_band(const Bands *bands) { return (int)bands->ranks[1] >= 0; }

/* Takes the tightest band (`place` 0) or the next, its first digit with two ways to cross it
 * (failing that, its first with more), and that digit's first undecided box. Preferring wide digits
 * saves a tenth of a hard puzzle's guesses. search/batch/branch.h must choose the same. */
INLINE Guess guess_in_band(const Bands *bands, int place, bool prefer_wide) {
    int number = (int)(bands->ranks[place] & 7), down = number >= 3, band = number - 3 * down;
    Band undecided = bands->undecided[down][band], wide = bands->wide[down][band];
    unsigned x = field(undecided, 0), y = field(undecided, 1), z = field(undecided, 2);
    unsigned open = x | y | z, two_ways = open & ~(x & y & z), digits = two_ways ? two_ways : open;
    unsigned preferred =
        prefer_wide ? digits & (field(wide, 0) | field(wide, 1) | field(wide, 2)) : 0;
    int digit = __builtin_ctz(preferred ? preferred : digits);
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
