/* A game of any size, seen both ways: each cell's digits, and each digit's places in each unit. */
#ifndef NF_LOGIC_POSITION_H
#define NF_LOGIC_POSITION_H

#include "grid/grid.h"

enum { ROW, COLUMN, BOX, MAX_UNITS = 3 * MAX_SIZE };

/* A set of the cells of a 9x9 grid. */
typedef unsigned __int128 CellSet;

INLINE CellSet cell_set(int cell) { return (CellSet)1 << cell; }
INLINE int first_cell(CellSet set) {
    return (uint64_t)set ? __builtin_ctzll((uint64_t)set)
                         : 64 + __builtin_ctzll((uint64_t)(set >> 64));
}
INLINE bool several_cells(CellSet set) { return (set & (set - 1)) != 0; }

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
#define FOR_EACH_CELL(cell, set)                                                                   \
    for (CellSet cell##_rest = (set); cell##_rest; cell##_rest &= cell##_rest - 1)                 \
        for (int cell = first_cell(cell##_rest), cell##_once = 1; cell##_once; cell##_once = 0)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    Shape shape;
    uint16_t cells[MAX_UNITS][MAX_SIZE];              /* [unit][slot] */
    uint8_t units[MAX_CELLS][3], slots[MAX_CELLS][3]; /* [cell][ROW, COLUMN or BOX] */
    /* [cell][a][b]: the slots of its unit of kind a that lie in its unit of kind b. */
    uint32_t shared[MAX_CELLS][3][3];
    /* The order in which the scale looks at units: boxes, columns, rows. */
    uint8_t unit_order[MAX_UNITS];
    CellSet peers[CELLS]; /* for 9x9 only */
} Geometry;

/* Digits count from 0 here. */
typedef struct {
    const Geometry *geometry;
    int size, empty_cells;
    uint32_t nearly_full[3];  /* by kind, the units with one empty cell */
    uint32_t open[MAX_UNITS]; /* a unit's empty slots */
    uint32_t lone[MAX_UNITS]; /* the digits that have one place left in it */
    uint8_t grid[MAX_CELLS];
    uint32_t marks[MAX_CELLS];                 /* none in a filled cell */
    uint32_t places[MAX_UNITS * MAX_SIZE + 3]; /* slots, by unit and then digit */
} Position;

void nf_make_geometry(Geometry *geometry, Shape shape);

/* `marks` may be NULL. The grid must have no clash. */
void nf_set_up(Position *position, const Geometry *geometry, const uint8_t *grid,
               const uint32_t *marks);
void nf_copy_position(Position *to, const Position *from);
void nf_place(Position *position, int cell, int digit);

INLINE const uint32_t *places_in(const Position *position, int unit) {
    return &position->places[unit * position->size];
}

INLINE int cell_at(const Position *position, int unit, int slot) {
    return position->geometry->cells[unit][slot];
}

INLINE void remove_candidate(Position *position, int cell, int digit) {
    position->marks[cell] &= ~(1U << digit);
    UNROLLED_FOR (kind, 3) {
        int unit = position->geometry->units[cell][kind];
        uint32_t left = position->places[unit * position->size + digit] &=
            ~(1U << position->geometry->slots[cell][kind]);
        position->lone[unit] = (position->lone[unit] & ~(1U << digit)) |
                               (uint32_t)((left != 0) & !(left & (left - 1))) << digit;
    }
}

/* The cells of a 9x9 grid that have a digit as a candidate. */
INLINE CellSet cells_with(const Position *position, int digit) {
    CellSet set = 0;
    UNROLLED_FOR (row, 9) set |= (CellSet)position->places[9 * row + digit] << 9 * row;
    return set;
}

#endif
