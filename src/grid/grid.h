/* The grid: its geometry, and a 9x9 grid's bytes sixteen at a time. */
#ifndef NF_GRID_H
#define NF_GRID_H

#include <string.h>

#include "ninefold.h"

#define INLINE static inline __attribute__((always_inline))
#define UNROLLED_FOR(index, count)                                                                 \
    _Pragma("GCC unroll 81") for (int index = 0; (index) < (count); (index)++)

/* Of a 9x9 grid. */
enum { CELLS = 81, ALL_DIGITS = 0x1FF };

enum { MIN_BOX_SIDE = 2, MAX_BOX_SIDE = 5, MAX_SIZE = 25, MAX_CELLS = MAX_SIZE * MAX_SIZE };

#define DEFAULT_SYMBOLS "123456789ABCDEFGHIJKLMNOP"

/* A supported box, spelled out. */
typedef struct {
    int box_rows, box_columns;
    int size; /* digits, and cells in a row, column or box */
    int cells;
} Shape;

INLINE Shape shape_of(ninefold_box box) {
    int rows = box.rows ? box.rows : 3, columns = box.rows ? box.columns : 3;
    return (Shape){rows, columns, rows * columns, rows * columns * rows * columns};
}

INLINE int box_at(Shape shape, int row, int column) {
    return row / shape.box_rows * shape.box_rows + column / shape.box_columns;
}

typedef uint8_t Bytes __attribute__((vector_size(16)));
typedef uint64_t BytesAsWords __attribute__((vector_size(16)));

enum { CELL_RUNS = 6 };

/* Six runs cover the grid. The last overlaps its neighbour, so that none passes the end. */
INLINE int run_start(int run) { return run < CELL_RUNS - 1 ? 16 * run : CELLS - 16; }

INLINE Bytes load_run(const uint8_t *grid, int run) {
    Bytes bytes;
    memcpy(&bytes, grid + run_start(run), sizeof bytes);
    return bytes;
}

INLINE void store_run(uint8_t *grid, int run, Bytes bytes) {
    memcpy(grid + run_start(run), &bytes, sizeof bytes);
}

INLINE bool givens_in_range(const uint8_t *givens) {
    Bytes too_large = {0};
    UNROLLED_FOR (run, CELL_RUNS) too_large |= (Bytes)(load_run(givens, run) > 9);
    return !(((BytesAsWords)too_large)[0] | ((BytesAsWords)too_large)[1]);
}

#endif
