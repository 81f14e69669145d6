/* Fingerprints that equivalent grids share, and sets of them. */
#include <stdlib.h>

#include "grid/random.h"

/* Each line and digit starts alike, and then again and again takes a colour from those of its clues
 * and its band. Sums of colours ignore all order, and so all that equivalence changes. */
static uint64_t refine_colours(Shape shape, const uint8_t *grid, uint64_t salt) {
    enum { ROUNDS = 5 };
    /* Rows, columns and digits. Where boxes are square, rows and columns must be treated alike. */
    uint64_t colours[3][MAX_SIZE] = {0}, total = 0;
    for (int k = 0; k < shape.size; k++)
        colours[0][k] = salt, colours[1][k] = salt + (shape.box_rows != shape.box_columns),
        colours[2][k] = ~salt;
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t next[3][MAX_SIZE] = {0}, bands[2][MAX_BOX_SIDE] = {0}, boxes[MAX_SIZE] = {0};
        for (int pass = 0; pass < 2; pass++) {
            for (int cell = 0; cell < shape.cells; cell++) {
                if (!grid[cell]) continue;
                int row = cell / shape.size, column = cell % shape.size, digit = grid[cell] - 1;
                uint64_t *box = &boxes[box_at(shape, row, column)];
                uint64_t clue =
                    scramble(colours[0][row] + colours[1][column] + scramble(colours[2][digit]));
                if (pass == 0)
                    *box += clue;
                else
                    clue = scramble(clue + scramble(*box)), next[0][row] += clue,
                    next[1][column] += clue, next[2][digit] += clue;
            }
        }
        for (int k = 0; k < shape.size; k++)
            bands[0][k / shape.box_rows] += scramble(next[0][k]),
                bands[1][k / shape.box_columns] += scramble(next[1][k]);
        total = 0;
        for (int k = 0; k < 3 * shape.size; k++) {
            int kind = k / shape.size, index = k % shape.size;
            uint64_t band =
                kind == 2 ? 0 : bands[kind][index / (kind ? shape.box_columns : shape.box_rows)];
            total += colours[kind][index] =
                scramble(scramble(colours[kind][index] + band) + next[kind][index]);
        }
    }
    return total;
}

bool ninefold_fingerprint_of(ninefold_box box, const uint8_t *grid,
                             ninefold_fingerprint *fingerprint, uint8_t *least) {
    if (!fingerprint || !nf_puzzle_in_range(&(ninefold_puzzle){box, grid, NULL})) return false;
    Shape shape = shape_of(box);
    uint64_t words[(CELLS + 7) / 8] = {0};
    if (shape.size == 9) ninefold_canon(grid, (uint8_t *)words, NULL);
    if (shape.size == 9 && least) memcpy(least, words, CELLS);
    for (int half = 0; half < 2; half++) {
        uint64_t hash = scramble((uint64_t)(64 * half + 8 * shape.box_rows + shape.box_columns));
        for (size_t k = 0; shape.size == 9 && k < sizeof words / sizeof *words; k++)
            hash = scramble(hash + words[k]);
        fingerprint->words[half] = shape.size == 9 ? hash : refine_colours(shape, grid, hash);
    }
    return true;
}

/* The lowest bit is given up to mark a slot as used. */
static ninefold_fingerprint *slot_for(const ninefold_catalog *catalog,
                                      ninefold_fingerprint *wanted) {
    wanted->words[0] |= 1;
    for (size_t probe = (size_t)wanted->words[1];; probe++) {
        ninefold_fingerprint *slot = &catalog->slots[probe & (catalog->capacity - 1)];
        if (!slot->words[0] || memcmp(slot, wanted, sizeof *slot) == 0) return slot;
    }
}

bool ninefold_catalog_has(const ninefold_catalog *catalog, ninefold_fingerprint fingerprint) {
    return catalog->capacity && slot_for(catalog, &fingerprint)->words[0];
}

static bool grow(ninefold_catalog *catalog) {
    size_t old_capacity = catalog->slots ? catalog->capacity : 0,
           capacity = old_capacity ? 2 * old_capacity : 1024;
    ninefold_fingerprint *old = catalog->slots, *slots = calloc(capacity, sizeof *slots);
    if (!slots) return false;
    catalog->slots = slots, catalog->capacity = capacity;
    for (size_t k = 0; k < old_capacity; k++)
        if (old[k].words[0]) *slot_for(catalog, &old[k]) = old[k];
    free(old);
    return true;
}

ninefold_status ninefold_catalog_add(ninefold_catalog *catalog, ninefold_fingerprint fingerprint,
                                     bool *is_new) {
    if (!catalog) return NINEFOLD_BAD_ARGUMENT;
    if ((!catalog->slots || 4 * catalog->count >= 3 * catalog->capacity) && !grow(catalog))
        return NINEFOLD_OUT_OF_MEMORY;

    ninefold_fingerprint *slot = slot_for(catalog, &fingerprint);
    if (is_new) *is_new = !slot->words[0];
    catalog->count += !slot->words[0];
    *slot = fingerprint;
    return NINEFOLD_OK;
}

void ninefold_catalog_clear(ninefold_catalog *catalog) {
    free(catalog->slots);
    *catalog = (ninefold_catalog){0};
}
