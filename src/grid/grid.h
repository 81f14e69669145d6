/* The grid's geometry, and the loops that all folders use. */
#ifndef NF_GRID_H
#define NF_GRID_H

#include <string.h>

#include "ninefold.h"

#define INLINE static inline __attribute__((always_inline))
/* With a sanitizer's check on every access, unrolled kernels take minutes to compile. */
#if defined(NF_SANITIZED)
#define UNROLL
#else
#define UNROLL _Pragma("GCC unroll 81")
#endif
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
#define UNROLLED_FOR(index, count) UNROLL for (int index = 0; (index) < (count); (index)++)
#define ROLLED_FOR(index, count)                                                                   \
    _Pragma("GCC unroll 1") for (int index = 0; (index) < (count); (index)++)
// NOLINTEND(bugprone-macro-parentheses)

/* Of a 9x9 grid. */
enum { CELLS = 81, ALL_DIGITS = 0x1FF };

enum { MIN_BOX_SIDE = 2, MAX_BOX_SIDE = 5, MAX_SIZE = 25, MAX_CELLS = MAX_SIZE * MAX_SIZE };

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

/* 0 for a box that is not supported. */
INLINE unsigned size_of(ninefold_box box) {
    if (box.rows == 0 && box.columns == 0) return 9;
    bool supported = box.rows >= MIN_BOX_SIDE && box.rows <= MAX_BOX_SIDE &&
                     box.columns >= MIN_BOX_SIDE && box.columns <= MAX_BOX_SIDE;
    return supported ? (unsigned)box.rows * box.columns : 0;
}

INLINE int box_at(Shape shape, int row, int column) {
    return row / shape.box_rows * shape.box_rows + column / shape.box_columns;
}

INLINE uint32_t all_digits(Shape shape) { return (1U << shape.size) - 1; }

/* What a cell's pencil marks leave, once its given, if it has one, is taken into account. */
INLINE uint32_t marks_with_given(uint32_t marks, unsigned given) {
    uint32_t bit = 1U << given >> 1;
    return marks & (bit | -(uint32_t)!bit);
}

INLINE bool is_single(uint32_t digits) { return digits && !(digits & (digits - 1)); }

/* Baseline x86-64 has no instruction for this, and the builtin would be a library call. */
INLINE int count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
#define FOR_EACH_BIT(index, bits)                                                                  \
    for (int index, index##_rest = (int)(bits);                                                    \
         index##_rest && (index = __builtin_ctz((unsigned)index##_rest), true);                    \
         index##_rest &= index##_rest - 1)
// NOLINTEND(bugprone-macro-parentheses)

INLINE bool are_peers(Shape shape, int first, int second) {
    int row = first / shape.size, column = first % shape.size;
    return row == second / shape.size || column == second % shape.size ||
           box_at(shape, row, column) == box_at(shape, second / shape.size, second % shape.size);
}

/* The rows are units 0 to size - 1; then come the columns, and then the boxes. */
INLINE int unit_cell(Shape shape, int unit, int k) {
    int index = unit % shape.size;
    if (unit < 2 * shape.size)
        return unit < shape.size ? index * shape.size + k : k * shape.size + index;
    return (index / shape.box_rows * shape.box_rows + k / shape.box_columns) * shape.size +
           index % shape.box_rows * shape.box_columns + k % shape.box_columns;
}

/* Whether the box is supported, there are givens or marks, and all of them fit it. */
bool nf_puzzle_in_range(const ninefold_puzzle *puzzle);

/* Whether a digit from 1 to 9 is repeated in a row, column or box. */
bool nf_has_clash_9x9(const uint8_t *givens);

/* The cell to which one ninefold_symmetry takes another. */
int nf_mirror_cell(int size, unsigned symmetry, int cell);

#endif
