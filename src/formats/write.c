/* Grids as text. */
#include "grid/grid.h"

static size_t format_plain_9x9(const uint8_t *restrict grid, char *restrict text) {
    if (!givens_in_range(grid)) return 0;
    UNROLLED_FOR (run, CELL_RUNS) {
        Bytes digits = load_run(grid, run);
        store_run((uint8_t *)text, run, digits + '0' - ((Bytes)(digits == 0) & ('0' - '.')));
    }
    return CELLS;
}

size_t ninefold_format_line(ninefold_box box, const uint8_t *grid, const char *symbols, char *text,
                            size_t capacity) {
    size_t size = ninefold_size(box);
    if (!grid || !text || capacity < size * size) return 0;
    if (size == 9 && !symbols) return format_plain_9x9(grid, text);
    if (!symbols) symbols = DEFAULT_SYMBOLS;
    if (strnlen(symbols, size) < size) return 0;
    for (size_t cell = 0; cell < size * size; cell++) {
        if (grid[cell] > size) return 0;
        text[cell] = (char)(grid[cell] ? symbols[grid[cell] - 1] : '.');
    }
    return size * size;
}
