/* The least equivalent of a 9x9 grid, built a row at a time from all the arrangements that tie.
 *
 * Columns that have been blank so far are alike, so an arrangement leaves their order open, and
 * likewise that of blank stacks. Blanks sort first, so the open ones always lead. */
#include "grid/grid.h"

enum { BATCH = 96, UNLABELLED = 15 };

typedef struct {
    uint8_t columns[9];
    uint8_t labels[10]; /* for a digit that has not appeared, UNLABELLED: above every label */
    uint8_t open_columns[3], open_stacks, label_count;
    bool settled;                  /* nothing is open to choose any more */
    uint8_t first_row;             /* 9 for the transposed grid */
    uint16_t rows_left, band_rows; /* band_rows: those left of the band in hand */
} Arrangement;

typedef struct {
    uint8_t rows[18][16];
    /* With a repeated digit, a row's value cannot be known before its digits are labelled. */
    bool has_clash;
    uint64_t best[9]; /* a nibble for each cell */
    uint32_t automorphisms;
} Canon;

INLINE void sort_pair(unsigned *a, unsigned *b, bool wanted) {
    unsigned other = *b | -(unsigned)!wanted, low = *a < other ? *a : other;
    *b ^= *a ^ low, *a = low;
}

INLINE void sort_open(unsigned items[3], int open) {
    sort_pair(&items[0], &items[1], open >= 2);
    sort_pair(&items[1], &items[2], open == 3);
    sort_pair(&items[0], &items[1], open == 3);
}

/* Sorts the first `open` of three values, and joins them. */
INLINE uint64_t sorted_key(unsigned a, unsigned b, unsigned c, int open, int bits) {
    unsigned values[3] = {a, b, c};
    sort_open(values, open);
    return ((uint64_t)values[0] << bits | values[1]) << bits | values[2];
}

INLINE unsigned code_at(const Arrangement *from, const uint8_t *row, int place) {
    return from->labels[row[from->columns[place]]];
}

/* The least that the row can be. New digits take their labels in order, so one code serves all. */
INLINE uint64_t least_key(const Arrangement *from, const uint8_t *row) {
    unsigned stacks[3];
    uint64_t key = 0;
    if (from->settled) {
        UNROLLED_FOR (place, 9) key = key << 4 | code_at(from, row, place);
        return key;
    }
    UNROLLED_FOR (s, 3)
        stacks[s] = (unsigned)sorted_key(code_at(from, row, 3 * s), code_at(from, row, 3 * s + 1),
                                         code_at(from, row, 3 * s + 2), from->open_columns[s], 4);
    return sorted_key(stacks[0], stacks[1], stacks[2], from->open_stacks, 12);
}

/* In the first row every clue is alike, so only their numbers in the stacks matter. */
INLINE uint64_t first_row_key(const uint8_t *row) {
    unsigned clues[3];
    UNROLLED_FOR (s, 3)
        clues[s] = (row[3 * s] != 0) + (row[3 * s + 1] != 0) + (row[3 * s + 2] != 0);
    return sorted_key(clues[0], clues[1], clues[2], 3, 2);
}

static const uint8_t orders[6][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                     {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};

/* Sorts the first `open` of three items, whose values lie above `low_bits` of other data. Returns
 * the orders, as bits, that only swap equal values other than blanks. */
INLINE unsigned sort_items(unsigned items[3], int open, int low_bits) {
    static const uint8_t by_ties[4] = {1, 1 | 2, 1 | 4, 63};
    sort_open(items, open);
    unsigned a = items[0] >> low_bits, b = items[1] >> low_bits, c = items[2] >> low_bits;
    return by_ties[((a == b) & (b != 0) & (open >= 2)) + 2 * ((b == c) & (b != 0) & (open == 3))];
}

typedef struct {
    Canon *canon;
    int depth, count;
    Arrangement next[BATCH];
} Level;

static void search(Canon *canon, int depth, const Arrangement *arrangements, int count);

/* Labels the row's new digits, and keeps the arrangement unless another has done better. */
INLINE void keep(Level *level, const uint8_t *row, const Arrangement *from) {
    Canon *canon = level->canon;
    Arrangement *arrangement = &level->next[level->count];
    *arrangement = *from;
    unsigned count = from->label_count;
    uint64_t key = 0;
    UNROLLED_FOR (place, 9) {
        unsigned digit = row[from->columns[place]],
                 label = (canon->has_clash ? arrangement : from)->labels[digit],
                 is_new = label == UNLABELLED;
        count += is_new;
        label -= (UNLABELLED - count) & -is_new;
        arrangement->labels[digit] = (uint8_t)label;
        key = key << 4 | label;
    }
    arrangement->label_count = (uint8_t)count;
    if (key > canon->best[level->depth]) return;
    if (key < canon->best[level->depth]) {
        canon->best[level->depth] = key;
        if (level->depth < 8) canon->best[level->depth + 1] = UINT64_MAX;
        canon->automorphisms = 0;
        if (level->count) level->next[0] = *arrangement;
        level->count = 0;
    }
    if (++level->count == BATCH)
        search(canon, level->depth + 1, level->next, BATCH), level->count = 0;
}

static void extend(Level *level, const Arrangement *from, int number) {
    const uint8_t *row = level->canon->rows[from->first_row + number];
    Arrangement to = *from;
    to.rows_left ^= (uint16_t)(1U << number);
    to.band_rows = to.rows_left & 7U << number / 3 * 3;
    if (from->settled) return keep(level, row, &to);
    /* A column is its code above its number, and a stack its three codes above its place. */
    unsigned columns[3][3], stacks[3], column_orders[3];
    uint8_t still_open[3];
    UNROLLED_FOR (s, 3) {
        unsigned *own = columns[s];
        int open = from->open_columns[s];
        UNROLLED_FOR (k, 3) {
            unsigned code = code_at(from, row, 3 * s + k);
            own[k] = (level->canon->has_clash ? code != 0 : code) << 4 | from->columns[3 * s + k];
        }
        column_orders[s] = sort_items(own, open, 4);
        stacks[s] = (own[0] >> 4 << 8 | (own[1] & 0xF0) | own[2] >> 4) << 2 | (unsigned)s;
        still_open[s] = (uint8_t)(((open > 0) & (own[0] < 16)) + ((open > 1) & (own[1] < 16)) +
                                  ((open > 2) & (own[2] < 16)));
    }
    to.settled = (still_open[0] | still_open[1] | still_open[2]) < 2;
    to.open_stacks = (uint8_t)((still_open[0] == 3) + (still_open[1] == 3) + (still_open[2] == 3));
    /* The four choices count up like the digits of a number. */
    unsigned choices[4] = {column_orders[0], column_orders[1], column_orders[2],
                           sort_items(stacks, from->open_stacks, 2)};
    for (unsigned left[4] = {choices[0], choices[1], choices[2], choices[3]};;) {
        UNROLLED_FOR (place, 3) {
            unsigned s = stacks[orders[__builtin_ctz(left[3])][place]] & 3;
            to.open_columns[place] = still_open[s];
            UNROLLED_FOR (k, 3)
                to.columns[3 * place + k] = columns[s][orders[__builtin_ctz(left[s])][k]] & 15;
        }
        keep(level, row, &to);
        if (!((left[0] & (left[0] - 1)) | (left[1] & (left[1] - 1)) | (left[2] & (left[2] - 1)) |
              (left[3] & (left[3] - 1))))
            return;
        for (int k = 0; !(left[k] &= left[k] - 1); k++) left[k] = choices[k];
    }
}

/* Arrangements come in batches, which bounds the memory of a grid with many ties. */
static void search(Canon *canon, int depth, const Arrangement *arrangements, int count) {
    static const uint8_t factorial[] = {1, 1, 2, 6};
    for (const Arrangement *done = arrangements; depth == 9 && done < arrangements + count; done++)
        canon->automorphisms += (uint32_t)factorial[done->open_stacks] *
                                factorial[done->open_columns[0]] *
                                factorial[done->open_columns[1]] * factorial[done->open_columns[2]];
    if (depth == 9) return;
    uint16_t ties[9 * BATCH];
    int tie_count = 0;
    uint64_t least = UINT64_MAX;
    for (int k = 0; k < count; k++) {
        const Arrangement *from = &arrangements[k];
        FOR_EACH_BIT (row, from->band_rows ? from->band_rows : from->rows_left) {
            const uint8_t *cells = canon->rows[from->first_row + row];
            uint64_t key = canon->has_clash ? 0
                           : depth == 0     ? first_row_key(cells)
                                            : least_key(from, cells);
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

bool ninefold_canon(const uint8_t grid[81], uint8_t least[81], uint32_t *automorphisms) {
    if (!grid || !least || !givens_in_range(grid)) return false;
    Canon canon;
    canon.has_clash = nf_has_clash_9x9(grid);
    canon.best[0] = UINT64_MAX;
    canon.automorphisms = 0;
    UNROLLED_FOR (row, 9)
        UNROLLED_FOR (column, 9)
            canon.rows[row][column] = canon.rows[9 + column][row] = grid[9 * row + column];
    Arrangement starts[2] = {{.columns = {0, 1, 2, 3, 4, 5, 6, 7, 8},
                              .open_columns = {3, 3, 3},
                              .open_stacks = 3,
                              .rows_left = 0x1FF}};
    memset(starts[0].labels + 1, UNLABELLED, 9);
    starts[1] = starts[0];
    starts[1].first_row = 9;
    search(&canon, 0, starts, 2);
    UNROLLED_FOR (row, 9)
        UNROLLED_FOR (column, 9)
            least[9 * row + column] = canon.best[row] >> (32 - 4 * column) & 15;
    if (automorphisms) *automorphisms = canon.automorphisms;
    return true;
}
