#include "support/plain.h"

#include <string.h>

enum { MOST = 25 };

typedef struct {
    ninefold_box box;
    int size;
    const uint32_t *marks;
    uint64_t count, limit;
    uint64_t *random; /* if set, digits are tried in random order */
    uint8_t *solution, grid[MOST * MOST];
    uint8_t row[MOST * MOST], column[MOST * MOST], block[MOST * MOST]; /* of each cell */
    uint32_t in_row[MOST], in_column[MOST], in_box[MOST];
} Plain;

static void locate_cells(Plain *plain) {
    for (int row = 0, cell = 0; row < plain->size; row++) {
        for (int column = 0; column < plain->size; column++, cell++) {
            plain->row[cell] = (uint8_t)row, plain->column[cell] = (uint8_t)column;
            plain->block[cell] =
                (uint8_t)(row / plain->box.rows * plain->box.rows + column / plain->box.columns);
        }
    }
}

static uint32_t options(const Plain *plain, int cell) {
    uint32_t allowed = plain->marks ? plain->marks[cell] : (1U << plain->size) - 1;
    return allowed & ~(plain->in_row[plain->row[cell]] | plain->in_column[plain->column[cell]] |
                       plain->in_box[plain->block[cell]]);
}

static void toggle(Plain *plain, int cell, int digit) {
    plain->grid[cell] ^= (uint8_t)digit;
    plain->in_row[plain->row[cell]] ^= 1U << (digit - 1);
    plain->in_column[plain->column[cell]] ^= 1U << (digit - 1);
    plain->in_box[plain->block[cell]] ^= 1U << (digit - 1);
}

static void search(Plain *plain) {
    int best = -1, fewest = MOST + 1, cells = plain->size * plain->size;
    for (int cell = 0; cell < cells && fewest > 1; cell++) {
        if (plain->grid[cell]) continue;
        int count = 0;
        for (uint32_t rest = options(plain, cell); rest && count < fewest; rest &= rest - 1)
            count++;
        if (count < fewest) best = cell, fewest = count;
    }
    if (best < 0) {
        plain->count++;
        if (plain->solution) memcpy(plain->solution, plain->grid, (size_t)cells);
        return;
    }
    uint32_t allowed = options(plain, best);
    int first = plain->random ? random_below(plain->random, plain->size) : 0;
    for (int k = 0; k < plain->size && plain->count < plain->limit; k++) {
        int digit = (first + k) % plain->size + 1;
        if (!(allowed >> (digit - 1) & 1)) continue;
        toggle(plain, best, digit);
        search(plain);
        toggle(plain, best, digit);
    }
}

uint64_t plain_count(ninefold_box box, const uint8_t *givens, const uint32_t *marks, uint64_t limit,
                     uint8_t *solution) {
    Plain plain = {.box = box,
                   .size = box.rows * box.columns,
                   .marks = marks,
                   .limit = limit,
                   .solution = solution};
    locate_cells(&plain);
    for (int cell = 0; givens && cell < plain.size * plain.size; cell++) {
        if (!givens[cell]) continue;
        if (!(options(&plain, cell) >> (givens[cell] - 1) & 1)) return 0;
        toggle(&plain, cell, givens[cell]);
    }
    search(&plain);
    return plain.count;
}

bool plain_is_solution(ninefold_box box, const uint8_t *givens, const uint32_t *marks,
                       const uint8_t *grid) {
    int size = box.rows * box.columns;
    for (int cell = 0; cell < size * size; cell++)
        if (!grid[cell] || grid[cell] > size ||
            (givens && givens[cell] && givens[cell] != grid[cell]))
            return false;
    return plain_count(box, grid, marks, 1, NULL) == 1;
}

/* Orders the lines so that those of a band stay together. */
static void random_lines(uint64_t *random, int bands, int lines, int *order) {
    int outer[MOST] = {0}, inner[MOST] = {0};
    random_order(random, outer, bands);
    for (int band = 0; band < bands; band++) {
        random_order(random, inner, lines);
        for (int line = 0; line < lines; line++)
            order[band * lines + line] = outer[band] * lines + inner[line];
    }
}

static void shuffle(uint64_t *random, ninefold_box box, const uint8_t *from, uint8_t *to) {
    int size = box.rows * box.columns, rows[MOST] = {0}, columns[MOST] = {0}, digits[MOST] = {0};
    random_lines(random, box.columns, box.rows, rows);
    random_lines(random, box.rows, box.columns, columns);
    random_order(random, digits, size);
    bool flip = box.rows == box.columns && random_below(random, 2);
    for (int cell = 0; cell < size * size; cell++) {
        int row = rows[cell / size], column = columns[cell % size];
        int digit = from[flip ? column * size + row : row * size + column];
        to[cell] = digit ? (uint8_t)(digits[digit - 1] + 1) : 0;
    }
}

void random_solution(uint64_t *random, ninefold_box box, uint8_t *grid) {
    int size = box.rows * box.columns;
    if (size <= 9) {
        Plain plain = {.box = box, .size = size, .limit = 1, .random = random, .solution = grid};
        locate_cells(&plain);
        search(&plain);
        return;
    }
    /* Plain search can get lost in a larger empty grid. */
    uint8_t pattern[MOST * MOST] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size;
        pattern[cell] =
            (uint8_t)((row % box.rows * box.columns + row / box.rows + cell % size) % size + 1);
    }
    shuffle(random, box, pattern, grid);
}

void random_clues(uint64_t *random, ninefold_box box, int clues, uint8_t *givens) {
    int size = box.rows * box.columns, order[MOST * MOST] = {0};
    random_solution(random, box, givens);
    random_order(random, order, size * size);
    for (int k = clues; k < size * size; k++) givens[order[k]] = 0;
}

void random_minimal_puzzle(uint64_t *random, uint8_t givens[81]) {
    int order[81] = {0};
    random_solution(random, BOX_9X9, givens);
    random_order(random, order, 81);
    for (int k = 0; k < 81; k++) {
        uint8_t digit = givens[order[k]];
        givens[order[k]] = 0;
        if (plain_count(BOX_9X9, givens, NULL, 2, NULL) > 1) givens[order[k]] = digit;
    }
}

void random_isomorph(uint64_t *random, const uint8_t from[81], uint8_t to[81]) {
    shuffle(random, BOX_9X9, from, to);
}

void grid_from_text(const char *text, uint8_t grid[81]) {
    for (int cell = 0; cell < 81; cell++)
        grid[cell] = text[cell] >= '1' && text[cell] <= '9' ? (uint8_t)(text[cell] - '0') : 0;
}
