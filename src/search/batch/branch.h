/* Choosing and applying a guess in every lane of a sliced sheet at once. */
#ifndef NF_SEARCH_BATCH_BRANCH_H
#define NF_SEARCH_BATCH_BRANCH_H

#include "search/batch/sheet.h"

/* How a round propagates and guesses. */
typedef enum {
    /* Few rules, as the others seldom apply in a grid with many solutions. It settles the bands
     * across first, which makes twins (twins.h) common in the others. */
    PACE_COUNTING,
    /* Each half of rule 4 once, and a guess as soon as a sweep fixes no digit. */
    PACE_QUICK,
    /* A guess only where no rule applies, which walks the one-puzzle engine's canonical tree. */
    PACE_CANONICAL,
} Pace;

enum { COUNT_BITS = 6 }; /* a band weighs up to 54 */

/* The first fact of the three triads that a band has in one of its boxes. */
INLINE int band_facts(int band, int slot) {
    return band < 3 ? BOX_FACTS * (3 * band + slot) : BOX_FACTS * (3 * slot + band - 3) + 27;
}

/* Adds up `count` bits of equal weight. Returns the sum's bit, and leaves count / 2 carries. */
INLINE Slice add_column(Slice *carries, const Slice *bits, int count) {
    Slice sum = count % 2 ? bits[count - 1] : NO_LANES;
    UNROLLED_FOR (k, count / 2) {
        carries[k] = majority(bits[2 * k], bits[2 * k + 1], sum);
        sum = parity(bits[2 * k], bits[2 * k + 1], sum);
    }
    return sum;
}

/* A band's digits, as [9 * slot + digit]. */
typedef struct {
    Slice undecided[27], heavy[27];
} Band;

INLINE void survey_bands(Band bands[6], const Sheet *sheet, bool canonical) {
    ROLLED_FOR (b, 9) {
        Band *across = &bands[b / 3], *down = &bands[3 + b % 3];
        UNROLLED_FOR (d, 9) {
            const Slice *t = &sheet->fact[BOX_FACTS * b + d];
            Slice rows = majority(t[0], t[9], t[18]), columns = majority(t[27], t[36], t[45]);
            across->undecided[b % 3 * 9 + d] = rows;
            down->undecided[b / 3 * 9 + d] = columns;
            across->heavy[b % 3 * 9 + d] = canonical ? t[0] & t[9] & t[18] : rows & ~columns;
            down->heavy[b / 3 * 9 + d] = canonical ? t[27] & t[36] & t[45] : columns & ~rows;
        }
    }
}

/* Counts in binary the band's undecided digits, the heavy ones twice. */
INLINE void weigh_band(Slice weight[COUNT_BITS], const Band *band) {
    Slice ones[27], carries[13], column[40];
    UNROLLED_FOR (k, 27) ones[k] = band->undecided[k] ^ band->heavy[k];
    weight[0] = add_column(carries, ones, 27);
    UNROLLED_FOR (k, 40) column[k] = k < 27 ? band->heavy[k] : carries[k - 27];
    UNROLLED_FOR (bit, COUNT_BITS - 1) {
        Slice next[20];
        weight[bit + 1] = add_column(next, column, 40 >> bit);
        UNROLLED_FOR (k, 20 >> bit) column[k] = next[k];
    }
}

INLINE Slice is_less(const Slice a[COUNT_BITS], const Slice b[COUNT_BITS]) {
    Slice less = NO_LANES;
    UNROLLED_FOR (bit, COUNT_BITS) less = choose(a[bit] ^ b[bit], b[bit], less);
    return less;
}

/* Sets one of `chosen` in each lane that has an unsettled band, and returns those lanes. */
INLINE Slice choose_band(Slice chosen[6], const Band bands[6], bool across_first) {
    Slice least[COUNT_BITS], open = NO_LANES, barred = NO_LANES, later = NO_LANES;
    UNROLLED_FOR (bit, COUNT_BITS) least[bit] = ALL_LANES;
    ROLLED_FOR (band, 6) {
        Slice weight[COUNT_BITS], unsettled = NO_LANES;
        weigh_band(weight, &bands[band]);
        UNROLLED_FOR (bit, COUNT_BITS) unsettled |= weight[bit];
        if (band == 3 && across_first) barred = open;
        chosen[band] = both_unless(unsettled, is_less(weight, least), barred);
        UNROLLED_FOR (bit, COUNT_BITS) least[bit] = choose(chosen[band], weight[bit], least[bit]);
        open |= unsettled;
    }
    UNROLLED_FOR (k, 6) chosen[5 - k] &= ~later, later |= chosen[5 - k];
    return open;
}

/* Keeps only the `preferred` of each lane's `digits`, if it has any. */
INLINE void prefer(Slice digits[9], const Slice preferred[9]) {
    Slice any = NO_LANES;
    UNROLLED_FOR (d, 9) any = or_both(any, digits[d], preferred[d]);
    UNROLLED_FOR (d, 9) digits[d] = and_either(digits[d], preferred[d], ~any);
}

/* Records the guess of search/triads.h in the `ready` lanes, and none in the others. Returns the
 * lanes that have any choice left. */
static __attribute__((noinline)) Slice choose_guesses(Sheet *sheet, Slice ready, Pace pace) {
    bool canonical = pace == PACE_CANONICAL;
    Band bands[6];
    canonical ? survey_bands(bands, sheet, true) : survey_bands(bands, sheet, false);
    Slice *chosen = &sheet->fact[GUESS_BAND],
          open = choose_band(chosen, bands, pace == PACE_COUNTING);

    Slice in_box[3][9], digits[9], two_ways[9], light[9];
    ROLLED_FOR (d, 9) {
        Slice x[3] = {0}, heavy = NO_LANES;
        UNROLLED_FOR (band, 6) {
            const Slice *undecided = &bands[band].undecided[d], *own = &bands[band].heavy[d];
            UNROLLED_FOR (slot, 3) x[slot] = or_both(x[slot], chosen[band], undecided[9 * slot]);
            heavy = or_both(heavy, chosen[band], any_of(own[0], own[9], own[18]));
        }
        UNROLLED_FOR (slot, 3) in_box[slot][d] = x[slot];
        digits[d] = any_of(x[0], x[1], x[2]);
        two_ways[d] = ~(x[0] & x[1] & x[2]);
        light[d] = ~heavy;
    }
    prefer(digits, two_ways);
    if (!canonical) prefer(digits, light);

    Slice first = NO_LANES, second = NO_LANES;
    UNROLLED_FOR (d, 9) {
        Slice digit = ready & digits[d];
        ready &= ~digit;
        first = or_both(first, digit, in_box[0][d]);
        second = or_both(second, digit, in_box[1][d]);
        sheet->fact[GUESS_DIGIT + d] = digit;
    }
    sheet->fact[GUESS_SLOT] = first;
    sheet->fact[GUESS_SLOT + 1] = second & ~first;
    sheet->fact[GUESS_SLOT + 2] = ~(first | second);
    sheet->fact[GUESS_FAILED] = NO_LANES;
    return open;
}

/* Carries out the guess that each lane records. */
static __attribute__((noinline)) void apply_guesses(Sheet *sheet) {
    Slice confine[9], bar[9];
    UNROLLED_FOR (d, 9) {
        confine[d] = sheet->fact[GUESS_DIGIT + d] & ~sheet->fact[GUESS_FAILED];
        bar[d] = sheet->fact[GUESS_DIGIT + d] & sheet->fact[GUESS_FAILED];
    }
    for (int band = 0; band < 6; band++) {
        for (int slot = 0; slot < 3; slot++) {
            Slice here = sheet->fact[GUESS_BAND + band] & sheet->fact[GUESS_SLOT + slot];
            Slice *t = &sheet->fact[band_facts(band, slot)];
            UNROLLED_FOR (d, 9) {
                /* The first line is line 0 where that is left, and else line 1. */
                t[9 + d] = unless_both(t[9 + d], here, choose(t[d], confine[d], bar[d]));
                t[d] = unless_both(t[d], here, bar[d]);
                t[18 + d] = unless_both(t[18 + d], here, confine[d]);
            }
        }
    }
}

#endif
