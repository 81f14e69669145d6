#include "grid/random.h"

static void pick_lines(Random *random, uint16_t *order, int bands, int lines) {
    uint16_t outer[MAX_BOX_SIDE] = {0};
    pick_order(random, outer, bands);
    for (int band = 0; band < bands; band++, order += lines) {
        pick_order(random, order, lines);
        for (int line = 0; line < lines; line++) order[line] += (uint16_t)(outer[band] * lines);
    }
}

void nf_shuffle(Random *random, Shape shape, const uint8_t *grid, uint8_t *shuffled) {
    uint16_t rows[MAX_SIZE] = {0}, columns[MAX_SIZE] = {0}, order[MAX_SIZE] = {0};
    uint8_t digits[MAX_SIZE + 1] = {0};
    pick_lines(random, rows, shape.box_columns, shape.box_rows);
    pick_lines(random, columns, shape.box_rows, shape.box_columns);
    pick_order(random, order, shape.size);
    for (int k = 0; k < shape.size; k++) digits[k + 1] = (uint8_t)(order[k] + 1);
    bool transposed = shape.box_rows == shape.box_columns && pick_below(random, 2);
    int down = transposed ? 1 : shape.size, across = transposed ? shape.size : 1;
    for (int row = 0; row < shape.size; row++)
        for (int column = 0; column < shape.size; column++)
            *shuffled++ = digits[grid[rows[row] * down + columns[column] * across]];
}

bool ninefold_shuffle(ninefold_box box, const uint8_t *grid, uint64_t seed, uint64_t number,
                      uint8_t *shuffled) {
    if (!shuffled || !nf_puzzle_in_range(&(ninefold_puzzle){box, grid, NULL})) return false;
    uint8_t copy[MAX_CELLS];
    Random random = random_stream(seed, number);
    nf_shuffle(&random, shape_of(box), memcpy(copy, grid, (size_t)shape_of(box).cells), shuffled);
    return true;
}
