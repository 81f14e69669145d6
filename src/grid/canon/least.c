/* The least equivalent of a 9x9 grid, built a row at a time from all the arrangements that tie. The
 * build compiles it for x86-64 twice, as the oldest CPUs lack a byte shuffle.
 *
 * Columns that have been blank so far are alike, so an arrangement leaves their order open, and
 * likewise that of blank stacks. Blanks sort first, so the open ones always lead. */
#include "grid/canon/least.h"

#include "grid/canon/rows.h"

enum { BATCH = 96, UNLABELLED = 15 };

typedef struct {
    Bytes columns;
    Bytes ranks;  /* 0 for an open column, else 64 times its place in the stack */
    Bytes labels; /* by digit; for one that has not appeared, UNLABELLED: above every label */
    uint8_t label_count, open_stacks;
    bool settled;                  /* nothing is open any more */
    uint8_t first_row;             /* 9 for the transposed grid */
    uint16_t rows_left, band_rows; /* band_rows: those left of the band in hand */
} Arrangement;

typedef struct {
    Bytes rows[18];
    Bytes first_keys[2]; /* of each row as the first, and of each column */
    /* With a repeated digit, a row's value cannot be known before its digits are labelled. */
    bool has_clash;
    uint64_t best[9];
    uint32_t automorphisms;
} Canon;

/* Puts each stack's open columns in order. A byte of the result is a column's rank, four times its
 * code and its former place in the stack. New digits take their labels in order, so one code serves
 * them all. */
INLINE Bytes sort_columns(const Arrangement *from, Bytes row, bool has_clash) {
    Bytes codes = look_up(from->labels, look_up(row, from->columns));
    if (has_clash) codes = (Bytes)(codes != 0) & 1;
    Bytes items = from->ranks | (PLACES & 3) | (Bytes)((Pairs)codes << 2);
    Sorted sorted = sort_three(items, rotated(items), rotated(rotated(items)));
    return (Bytes)(((Stacks)sorted.low & 0xFF) | ((Stacks)sorted.middle & 0xFF00) |
                   ((Stacks)sorted.high & 0xFFFF0000));
}

INLINE Bytes codes_of(Bytes items) { return (Bytes)((Pairs)items >> 2) & 15; }

INLINE void sort_pair(unsigned *a, unsigned *b, bool wanted) {
    unsigned other = *b | -(unsigned)!wanted, low = *a < other ? *a : other;
    *b ^= *a ^ low, *a = low;
}

/* Puts the two or three open stacks in order. Each is its codes above its former place. */
INLINE void sort_stacks(unsigned stacks[3], uint64_t key, int open) {
    UNROLLED_FOR (s, 3) stacks[s] = (uint16_t)(key >> (32 - 16 * s)) | (unsigned)s;
    sort_pair(&stacks[0], &stacks[1], open >= 2);
    sort_pair(&stacks[1], &stacks[2], open == 3);
    sort_pair(&stacks[0], &stacks[1], open == 3);
}

/* The least that the row can be. */
INLINE uint64_t least_key(const Arrangement *from, Bytes row) {
    if (from->settled) return key_of(look_up(from->labels, look_up(row, from->columns)));
    uint64_t key = key_of(codes_of(sort_columns(from, row, false)));
    if (from->open_stacks < 2) return key;
    unsigned stacks[3];
    sort_stacks(stacks, key, from->open_stacks);
    return ((uint64_t)stacks[0] << 32 | (uint64_t)stacks[1] << 16 | stacks[2]) & 0xFFF0FFF0FFF0;
}

/* In the first row every clue is alike, so only their numbers in the stacks matter. */
INLINE Bytes first_row_keys(const Bytes columns[9]) {
    Bytes clues[3] = {0};
    UNROLLED_FOR (k, 9) clues[k / 3] -= (Bytes)(columns[k] != 0);
    Sorted sorted = sort_three(clues[0], clues[1], clues[2]);
    return (Bytes)((Pairs)sorted.low << 4 | (Pairs)sorted.middle << 2) | sorted.high;
}

typedef struct {
    Canon *canon;
    int depth, count;
    Arrangement next[BATCH];
} Level;

static void search(Canon *canon, int depth, const Arrangement *arrangements, int count);

INLINE void label_new_digits(Arrangement *arrangement, Bytes digits) {
    Bytes first = first_places(digits);
    Bytes is_new = (Bytes)((look_up(arrangement->labels, digits) == UNLABELLED) &
                           (look_up(first, digits) == PLACES));
    Bytes numbers = running_totals(is_new & 1) + arrangement->label_count;
    arrangement->label_count = numbers[15];
    arrangement->labels =
        smaller_bytes(arrangement->labels, look_up(numbers | (Bytes)(PLACES == NOWHERE), first));
}

/* Keeps the arrangement unless another has done better. */
INLINE void keep(Level *level, Bytes row, Arrangement arrangement) {
    Canon *canon = level->canon;
    Bytes digits = look_up(row, arrangement.columns);
    if (arrangement.label_count < 9) label_new_digits(&arrangement, digits);
    uint64_t key = key_of(look_up(arrangement.labels, digits));
    if (key > canon->best[level->depth]) return;
    if (key < canon->best[level->depth]) {
        canon->best[level->depth] = key;
        if (level->depth < 8) canon->best[level->depth + 1] = UINT64_MAX;
        canon->automorphisms = 0;
        level->count = 0;
    }
    level->next[level->count] = arrangement;
    if (++level->count == BATCH)
        search(canon, level->depth + 1, level->next, BATCH), level->count = 0;
}

/* The orders of three things, a byte for each place. */
static const uint32_t orders[6] = {0x03020100, 0x03020001, 0x03010200,
                                   0x03000201, 0x03010002, 0x03000102};

/* The orders, as bits, that only swap things that tie: the first two, the last two or all. */
INLINE unsigned orders_for(bool first_tie, bool second_tie) {
    static const uint8_t by_ties[4] = {1, 1 | 2, 1 | 4, 63};
    return by_ties[first_tie + 2 * second_tie];
}

/* Keeps an arrangement in every order of its tied columns, and every least one of its stacks. */
INLINE void keep_each_order(Level *level, Bytes row, Arrangement to, uint64_t key, uint64_t ties,
                            int open) {
    unsigned stacks[3], choices[4];
    sort_stacks(stacks, key, open);
    unsigned a = stacks[0] >> 4, b = stacks[1] >> 4, c = stacks[2] >> 4;
    UNROLLED_FOR (s, 3)
        choices[s] = orders_for(ties >> (44 - 16 * s) & 1, ties >> (40 - 16 * s) & 1);
    choices[3] = orders_for((a == b) & (b != 0) & (open >= 2), (b == c) & (b != 0) & (open == 3));
    /* The four choices count up like the digits of a number. */
    for (unsigned left[4] = {choices[0], choices[1], choices[2], choices[3]};;) {
        Stacks places = {0, 0, 0, 0x0F0E0D0C};
        UNROLLED_FOR (place, 3) {
            unsigned s = stacks[orders[__builtin_ctz(left[3])] >> 8 * place & 3] & 3;
            places[place] = orders[__builtin_ctz(left[s])] + 0x04040404 * s;
        }
        Arrangement each = to;
        each.columns = look_up(to.columns, (Bytes)places);
        each.ranks = look_up(to.ranks, (Bytes)(places & 0x0C0C0C0C) | (PLACES & 3));
        keep(level, row, each);
        if (!((left[0] & (left[0] - 1)) | (left[1] & (left[1] - 1)) | (left[2] & (left[2] - 1)) |
              (left[3] & (left[3] - 1))))
            return;
        for (int k = 0; !(left[k] &= left[k] - 1); k++) left[k] = choices[k];
    }
}

INLINE void extend(Level *level, const Arrangement *from, int number) {
    Bytes row = level->canon->rows[from->first_row + number];
    Arrangement to = *from;
    to.rows_left ^= (uint16_t)(1U << number);
    to.band_rows = to.rows_left & 7U << number / 3 * 3;
    if (from->settled) return keep(level, row, to);
    Bytes items = sort_columns(from, row, level->canon->has_clash), values = items & 0xFC;
    Bytes stays_open = (Bytes)(values == 0), codes = codes_of(items);
    Bytes ties = (Bytes)(values == rotated(values)) & (Bytes)(codes != 0);
    uint64_t key = key_of(codes);

    to.columns = look_up(from->columns, (PLACES & 12) | (items & 3));
    to.ranks = PLACES << 6 & ~stays_open;
    to.settled = !any_byte(stays_open & (Bytes){0, 0xFF, 0, 0, 0, 0xFF, 0, 0, 0, 0xFF});
    if (from->open_stacks < 2 && !any_byte(ties)) return keep(level, row, to);
    to.open_stacks = 0;
    UNROLLED_FOR (s, 3)
        to.open_stacks += (s < from->open_stacks) & !(uint16_t)(key >> (32 - 16 * s));
    keep_each_order(level, row, to, key, key_of(ties & 1), from->open_stacks);
}

/* The orders that are still open all give the same grid. */
static uint32_t open_orders(const Arrangement *done) {
    static const uint8_t factorial[] = {1, 1, 2, 6};
    uint32_t count = factorial[done->open_stacks];
    UNROLLED_FOR (s, 3) count *= factorial[1 + !done->ranks[4 * s + 1] + !done->ranks[4 * s + 2]];
    return count;
}

/* Arrangements come in batches, which bounds the memory of a grid with many ties. */
static void search(Canon *canon, int depth, const Arrangement *arrangements, int count) {
    for (int k = 0; depth == 9 && k < count; k++)
        canon->automorphisms += open_orders(&arrangements[k]);
    if (depth == 9) return;
    uint16_t ties[9 * BATCH];
    int tie_count = 0;
    uint64_t least = UINT64_MAX;
    /* A band's last row may have no rival. */
    bool takes_all = canon->has_clash || (count == 1 && depth % 3 == 2);
    for (int k = 0; k < count; k++) {
        const Arrangement *from = &arrangements[k];
        FOR_EACH_BIT (row, from->band_rows ? from->band_rows : from->rows_left) {
            uint64_t key = takes_all    ? 0
                           : depth == 0 ? canon->first_keys[k][row]
                                        : least_key(from, canon->rows[from->first_row + row]);
            tie_count &= -(key >= least);
            least = key < least ? key : least;
            ties[tie_count] = (uint16_t)(k * 16 + row);
            tie_count += key == least;
        }
    }
    Level level;
    level.canon = canon, level.depth = depth, level.count = 0;
    for (int k = 0; k < tie_count; k++) extend(&level, &arrangements[ties[k] / 16], ties[k] % 16);
    if (level.count) search(canon, depth + 1, level.next, level.count);
}

uint32_t NF_LEAST_FORM(const uint8_t *grid, uint8_t *least) {
    Canon canon;
    canon.has_clash = nf_has_clash_9x9(grid);
    canon.best[0] = UINT64_MAX;
    canon.automorphisms = 0;
    load_lines(canon.rows, grid);
    Arrangement starts[2];
    UNROLLED_FOR (k, 2) {
        canon.first_keys[k] = first_row_keys(canon.rows + 9 * !k);
        starts[k] = (Arrangement){.columns = {0, 1, 2, NOWHERE, 3, 4, 5, NOWHERE, 6, 7, 8, NOWHERE,
                                              NOWHERE, NOWHERE, NOWHERE, NOWHERE},
                                  .labels = (Bytes)(PLACES != 0) & UNLABELLED,
                                  .open_stacks = 3,
                                  .first_row = (uint8_t)(9 * k),
                                  .rows_left = 0x1FF};
    }
    search(&canon, 0, starts, 2);
    UNROLLED_FOR (row, 9) {
        Bytes cells = cells_of(canon.best[row]);
        memcpy(least + 9 * row, &cells, 9);
    }
    return canon.automorphisms;
}
