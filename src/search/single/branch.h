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

/* A node's digits in the bands across and then, mirrored, in those down. */
typedef struct {
    Boxes undecided[2];
    Boxes wide[2];     /* undecided, with all three lines left the other way */
    unsigned ranks[2]; /* of the two lightest bands: 8 * (weight - 1) + band */
} Bands;

/* The node must be open. */
INLINE Bands survey_bands(const Node *node, bool canonical) {
    const Boxes *t = node->triad;
    Boxes two[2] = {majority(t[0], t[1], t[2]), majority(t[3], t[4], t[5])};
    Boxes three[2] = {t[0] & t[1] & t[2], t[3] & t[4] & t[5]};
    Boxes heavy[2] = {canonical ? three[0] : two[0] & ~two[1],
                      mirrored(canonical ? three[1] : two[1] & ~two[0])};
    Bands bands = {.undecided = {two[0], mirrored(two[1])},
                   .wide = {two[0] & three[1], mirrored(two[1] & three[0])},
                   .ranks = {~0U, ~0U}};
    UNROLLED_FOR (band, 6) {
        unsigned weight =
            count_digits(bands.undecided[band / 3][band % 3], heavy[band / 3][band % 3]);
        unsigned rank = (weight - 1) * 8 + (unsigned)band; /* a settled band wraps to the top */
        unsigned worse = rank > bands.ranks[0] ? rank : bands.ranks[0];
        bands.ranks[0] = rank < bands.ranks[0] ? rank : bands.ranks[0];
        bands.ranks[1] = worse < bands.ranks[1] ? worse : bands.ranks[1];
    }
    return bands;
}

INLINE bool has_second_band(const Bands *bands) { return (int)bands->ranks[1] >= 0; }

INLINE unsigned in_any_box(Band band) {
    return field(band | band >> FIELD_BITS | band >> 2 * FIELD_BITS, 0);
}

INLINE unsigned prefer(unsigned digits, unsigned preferred) {
    return digits & preferred ? digits & preferred : digits;
}

/* The guess of search/triads.h in the lightest band (`place` 0) or the next. Wide digits break its
 * last tie, as they lead further in a sparse grid. */
INLINE Guess guess_in_band(const Bands *bands, int place, bool canonical) {
    int number = (int)(bands->ranks[place] & 7), down = number >= 3, band = number - 3 * down;
    Band undecided = bands->undecided[down][band];
    unsigned x = field(undecided, 0), y = field(undecided, 1), z = field(undecided, 2);
    unsigned digits = prefer(x | y | z, ~(x & y & z));
    if (!canonical) digits = prefer(digits, in_any_box(bands->wide[down][band]));
    int digit = __builtin_ctz(digits);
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
