/* The four rules of search/triads.h on a sliced sheet, one box at a time.
 *
 * The loops over digits stay loops. Unrolled, they tempt the compiler to keep more values than 16
 * registers hold, and the extra loads cost a tenth of the speed. */
#ifndef NF_SEARCH_BATCH_SWEEP_H
#define NF_SEARCH_BATCH_SWEEP_H

#include "search/batch/sheet.h"

/* A sweep's kind is a set of TriadRules, and at most one of these. */
enum {
    /* A lane is active if the sweep fixed a digit. The last sweep of a round also makes the checks
     * that the others can leave out, as what they look for stays. */
    NOTE_FIXES = 8,
    /* A lane is active if the sweep changed anything, and no contradiction goes unnoticed. */
    EXACT = 16,
};
typedef unsigned SweepKind;

typedef struct {
    Slice alive; /* no contradiction was found */
    Slice active;
} Status;

/* One box during its update. */
typedef struct {
    Slice triad[9][6]; /* [digit][triad], after rule 1 */
    Slice loose[9];    /* the digit has more than one cell */
    Slice taken[9];    /* the cell belongs to a digit that is not loose */
    Slice lone[9];     /* the cell has at most one candidate */
    Slice three_possible[6];
    Slice three_certain[6];
} Box;

INLINE Slice is_loose(const Slice t[6]) {
    return majority(t[0], t[1], t[2]) | majority(t[3], t[4], t[5]);
}

INLINE Slice only_here(Slice here, const Slice t[6], int triad) {
    return and_neither(here, t[parallel_triad(triad, 1)], t[parallel_triad(triad, 2)]);
}

INLINE Slice candidate(Slice row, Slice column, const Slice *marks, int cell, int digit) {
    return marks ? row & column & marks[9 * cell + digit] : row & column;
}

INLINE void apply_band_rule(Box *box, const Sheet *sheet, int b) {
    const Slice *own = &sheet->fact[BOX_FACTS * b];
    const Slice *near[2] = {&sheet->fact[BOX_FACTS * parallel_triad(b, 1)],
                            &sheet->fact[BOX_FACTS * ((b + 3) % 9)]};
    const Slice *far[2] = {&sheet->fact[BOX_FACTS * parallel_triad(b, 2)],
                           &sheet->fact[BOX_FACTS * ((b + 6) % 9)]};
    ROLLED_FOR (d, 9) {
        Slice kept[6];
        UNROLLED_FOR (way, 2) {
            Slice x[3], y[3];
            UNROLLED_FOR (line, 3) {
                x[line] = load_once(&near[way][27 * way + 9 * line + d]);
                y[line] = load_once(&far[way][27 * way + 9 * line + d]);
            }
            UNROLLED_FOR (line, 3) {
                int t = 3 * way + line, p = parallel_triad(line, 1), q = parallel_triad(line, 2);
                box->triad[d][t] = kept[t] = own[9 * t + d] & or_both(x[p] & y[q], x[q], y[p]);
            }
        }
        box->loose[d] = is_loose(kept);
    }
}

/* Returns the lanes in which every cell has a candidate and the fixed digits have their own. */
INLINE Slice survey_cells(Box *box, const Slice *marks, SweepKind kind) {
    Slice alive = ALL_LANES, shared = NO_LANES;
    ROLLED_FOR (row, 3) {
        Slice one[3] = {0}, two[3] = {0}, taken[3] = {0};
        ROLLED_FOR (d, 9) {
            Slice in_row = load_once(&box->triad[d][row]), fixed_row = in_row & ~box->loose[d];
            UNROLLED_FOR (j, 3) {
                Slice column = load_once(&box->triad[d][3 + j]);
                Slice here = candidate(in_row, column, marks, 3 * row + j, d);
                two[j] = or_both(two[j], one[j], here);
                one[j] |= here;
                if (kind & EXACT) shared = or_both(shared, taken[j], fixed_row & column);
                taken[j] = or_both(taken[j], fixed_row, column);
            }
        }
        UNROLLED_FOR (j, 3) {
            box->taken[3 * row + j] = taken[j];
            box->lone[3 * row + j] = ~two[j];
            if (kind & LONE_CANDIDATES) alive &= one[j];
        }
    }
    if (!(kind & NOTE_FIXES)) return alive & ~shared;
    /* Cheaper, and misses only pairs of clashes: as many cells are taken as digits are fixed. */
    UNROLLED_FOR (k, 9) shared = parity(shared, box->loose[k], box->taken[k]);
    return alive & shared;
}

typedef struct {
    Slice three;
    Slice more;
} DigitCount;

INLINE DigitCount count_nine(const Slice bit[9]) {
    Slice sum[3], carry[3];
    UNROLLED_FOR (g, 3) {
        sum[g] = parity(bit[3 * g], bit[3 * g + 1], bit[3 * g + 2]);
        carry[g] = majority(bit[3 * g], bit[3 * g + 1], bit[3 * g + 2]);
    }
    Slice odd = parity(sum[0], sum[1], sum[2]), extra = majority(sum[0], sum[1], sum[2]);
    Slice pair = any_of(carry[0], carry[1], carry[2]);
    Slice more = or_both(majority(carry[0], carry[1], carry[2]), pair, extra);
    return (DigitCount){.three = and_either(odd, pair, extra) & ~more, .more = more};
}

/* Returns the lanes in which every triad can have three digits. */
INLINE Slice survey_triads(Box *box, SweepKind kind) {
    Slice alive = ALL_LANES, counted[9];
    UNROLLED_FOR (t, 6) {
        if (kind & THREE_POSSIBLE) {
            UNROLLED_FOR (d, 9) counted[d] = box->triad[d][t];
            DigitCount possible = count_nine(counted);
            alive = and_either(alive, possible.three, possible.more);
            box->three_possible[t] = possible.three;
        }
        if (kind & THREE_CERTAIN) {
            UNROLLED_FOR (d, 9) counted[d] = only_here(box->triad[d][t], box->triad[d], t);
            DigitCount certain = count_nine(counted);
            alive &= ~certain.more;
            box->three_certain[t] = certain.three;
        }
    }
    return alive;
}

/* A digit keeps the triads where it has a cell left, unless it is forced into another. */
INLINE void narrow_digit(Slice next[6], const Box *box, const Slice *marks, int d, SweepKind kind) {
    const Slice *triad = box->triad[d];
    Slice cell[9], forced[6], loose = load_once(&box->loose[d]);
    UNROLLED_FOR (c, 9)
        cell[c] = unless_both(candidate(triad[c / 3], triad[3 + c % 3], marks, c, d), box->taken[c],
                              loose);
    UNROLLED_FOR (t, 6) {
        next[t] = in_triad(cell, t);
        forced[t] = kind & THREE_POSSIBLE ? triad[t] & box->three_possible[t] : NO_LANES;
        if (kind & LONE_CANDIDATES)
            UNROLLED_FOR (k, 3)
                forced[t] =
                    or_both(forced[t], cell[cell_in_triad(t, k)], box->lone[cell_in_triad(t, k)]);
    }
    UNROLLED_FOR (t, 6) {
        if (kind & (LONE_CANDIDATES | THREE_POSSIBLE)) next[t] = only_here(next[t], forced, t);
        if (kind & THREE_CERTAIN)
            next[t] &= ~and_either(box->three_certain[t], triad[parallel_triad(t, 1)],
                                   triad[parallel_triad(t, 2)]);
    }
}

INLINE void update_box(Sheet *sheet, int b, const Slice *marks, SweepKind kind, Status *status) {
    Box box;
    apply_band_rule(&box, sheet, b);
    Slice alive = status->alive & survey_cells(&box, marks, kind) & survey_triads(&box, kind);
    Slice active = status->active, *own = &sheet->fact[BOX_FACTS * b];
    ROLLED_FOR (d, 9) {
        Slice next[6];
        narrow_digit(next, &box, marks, d, kind);
        UNROLLED_FOR (t, 6) {
            if (kind & EXACT) active |= next[t] ^ own[9 * t + d];
            own[9 * t + d] = next[t];
        }
        if (kind & (EXACT | NOTE_FIXES)) alive &= any_of(next[0], next[1], next[2]);
        if (kind & NOTE_FIXES) active |= box.loose[d] & ~is_loose(next);
    }
    *status = (Status){alive, active};
}

/* `marks` is optional: fact 81 b + 9 c + d allows digit d in cell c of box b. */
INLINE void sweep(Sheet *sheet, const Slice *marks, SweepKind kind, Status *status) {
    /* Each box shares a band with the one before, and so sees what that one has just learned. */
    static const int order[9] = {0, 1, 2, 5, 3, 4, 7, 8, 6};
    status->active = NO_LANES;
    for (int k = 0; k < 9; k++)
        update_box(sheet, order[k], marks ? marks + 81 * order[k] : NULL, kind, status);
}

static Slice all_digits_fixed(const Sheet *sheet) {
    Slice loose = NO_LANES;
    ROLLED_FOR (b, 9) {
        UNROLLED_FOR (d, 9) {
            Slice triads[6];
            UNROLLED_FOR (t, 6) triads[t] = sheet->fact[BOX_FACTS * b + 9 * t + d];
            loose |= is_loose(triads);
        }
    }
    return ~loose;
}

/* Of the lanes in which no digit is loose after a sweep, those that hold a solution. The sweep
 * has checked each band, as its last box saw the other two in their final state. */
static __attribute__((noinline)) Slice cells_are_covered(const Sheet *sheet) {
    Slice covered = ALL_LANES;
    for (int b = 0; b < 9; b++) {
        const Slice *own = &sheet->fact[BOX_FACTS * b];
        Slice one[9] = {0};
        UNROLLED_FOR (d, 9)
            UNROLLED_FOR (c, 9)
                one[c] = or_both(one[c], own[c / 3 * 9 + d], own[27 + c % 3 * 9 + d]);
        UNROLLED_FOR (c, 9) covered &= one[c];
    }
    return covered;
}

#endif
