/* Choosing and applying a guess in every lane of a sliced sheet at once. */
#ifndef NF_SEARCH_BATCH_BRANCH_H
#define NF_SEARCH_BATCH_BRANCH_H

#include "search/batch/sheet.h"

enum { COUNT_BITS = 6 }; /* a band has up to 54 triads more than its solution */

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

/* How many triads the band has beyond one for each digit and box, in binary. */
INLINE void count_excess(Slice excess[COUNT_BITS], Slice undecided[27], const Sheet *sheet,
                         int band) {
    Slice ones[27], twos[27], carries[13];
    UNROLLED_FOR (slot, 3) {
        const Slice *t = &sheet->fact[band_facts(band, slot)];
        UNROLLED_FOR (d, 9) {
            undecided[9 * slot + d] = ones[9 * slot + d] = majority(t[d], t[9 + d], t[18 + d]);
            twos[9 * slot + d] = t[d] & t[9 + d] & t[18 + d];
        }
    }
    /* Three lines left implies two, so the pair adds up without an adder. */
    UNROLLED_FOR (k, 27) ones[k] ^= twos[k];
    Slice column[40];
    excess[0] = add_column(carries, ones, 27);
    UNROLLED_FOR (k, 40) column[k] = k < 27 ? twos[k] : carries[k - 27];
    UNROLLED_FOR (bit, COUNT_BITS - 1) {
        Slice next[20];
        excess[bit + 1] = add_column(next, column, 40 >> bit);
        UNROLLED_FOR (k, 20 >> bit) column[k] = next[k];
    }
}

INLINE Slice is_less(const Slice a[COUNT_BITS], const Slice b[COUNT_BITS]) {
    Slice less = NO_LANES;
    UNROLLED_FOR (bit, COUNT_BITS) less = choose(a[bit] ^ b[bit], b[bit], less);
    return less;
}

/* Records in the `ready` lanes the guess that guess_in_tightest_band makes in the one-puzzle
 * engine, and none in the others. Returns the lanes that have any choice left. */
static __attribute__((noinline)) Slice choose_guesses(Sheet *sheet, Slice ready) {
    Slice undecided[6][27], fewest[COUNT_BITS], open = NO_LANES, *bands = &sheet->fact[GUESS_BAND];
    UNROLLED_FOR (bit, COUNT_BITS) fewest[bit] = ALL_LANES;
    for (int band = 0; band < 6; band++) {
        Slice excess[COUNT_BITS], unsettled = NO_LANES;
        count_excess(excess, undecided[band], sheet, band);
        UNROLLED_FOR (bit, COUNT_BITS) unsettled |= excess[bit];
        bands[band] = unsettled & is_less(excess, fewest);
        UNROLLED_FOR (bit, COUNT_BITS) fewest[bit] = choose(bands[band], excess[bit], fewest[bit]);
        open |= unsettled;
    }
    Slice later = NO_LANES;
    UNROLLED_FOR (k, 6) bands[5 - k] &= ~later, later |= bands[5 - k];

    Slice in_box[3][9], any_two_ways = NO_LANES;
    UNROLLED_FOR (d, 9) {
        UNROLLED_FOR (slot, 3) {
            Slice picked = NO_LANES;
            UNROLLED_FOR (band, 6)
                picked = or_both(picked, bands[band], undecided[band][9 * slot + d]);
            in_box[slot][d] = picked;
        }
        any_two_ways |= (in_box[0][d] ^ in_box[1][d]) | (in_box[0][d] ^ in_box[2][d]);
    }
    Slice first = NO_LANES, second = NO_LANES;
    UNROLLED_FOR (d, 9) {
        Slice x = in_box[0][d], y = in_box[1][d], z = in_box[2][d];
        Slice digit = ready & choose(any_two_ways, (x ^ y) | (x ^ z), x);
        ready &= ~digit;
        first = or_both(first, digit, x);
        second = or_both(second, digit, y);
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
