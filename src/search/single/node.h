/* The one-puzzle engine's search node, and its conversions. */
#ifndef NF_SEARCH_SINGLE_NODE_H
#define NF_SEARCH_SINGLE_NODE_H

#include "search/puzzle.h"
#include "search/single/boxes.h"

typedef struct {
    Boxes triad[6];
} Node;

/* What pencil marks allow in each of a box's nine cells. */
typedef struct {
    Boxes cell[9];
} Marks;

INLINE unsigned digits_in(Boxes v, int box) { return field(v[box / 3], box % 3); }

/* The digits of the triads that run the same way as `triad`. */
INLINE Boxes elsewhere(const Boxes triads[6], int triad) {
    return triads[parallel_triad(triad, 1)] | triads[parallel_triad(triad, 2)];
}

INLINE Node unconstrained_node(void) {
    Node node;
    UNROLLED_FOR (t, 6) node.triad[t] = in_every_box(ALL_DIGITS);
    return node;
}

INLINE Node node_from_givens(const uint8_t *givens) {
    Boxes given[6] = {0};
    UNROLLED_FOR (cell, 9) {
        Boxes digits = givens_in_cell(givens, cell);
        given[cell / 3] |= digits;
        given[3 + cell % 3] |= digits;
    }
    Node node = unconstrained_node();
    UNROLLED_FOR (t, 6) node.triad[t] &= ~elsewhere(given, t);
    return node;
}

static void load_marks(Marks *marks, Puzzle puzzle) {
    for (int cell = 0; cell < 9; cell++) {
        Band bands[3] = {0};
        UNROLLED_FOR (box, 9)
            bands[box / 3] |= (Band)allowed_digits(puzzle, cell_in_box(box, cell))
                              << FIELD_BITS * (box % 3);
        marks->cell[cell] = (Boxes){bands[0], bands[1], bands[2], 0};
    }
}

static __attribute__((noinline)) void store_solution(uint8_t *restrict solution, const Node *node) {
    UNROLLED_FOR (cell, 9) {
        Boxes digits = (node->triad[cell / 3] & node->triad[3 + cell % 3]) << 1;
        UNROLLED_FOR (box, 9)
            solution[cell_in_box(box, cell)] =
                (uint8_t)__builtin_ctzll(digits[box / 3] >> FIELD_BITS * (box % 3));
    }
}

static Node node_from_triads(const Triads *triads) {
    Node node = {0};
    for (int t = 0; t < 6; t++)
        for (int box = 0; box < 9; box++)
            node.triad[t][box / 3] |= (Band)triads->digits[box][t] << FIELD_BITS * (box % 3);
    return node;
}

static Triads triads_from_node(const Node *node) {
    Triads triads = {0};
    for (int t = 0; t < 6; t++)
        for (int box = 0; box < 9; box++)
            triads.digits[box][t] = (uint16_t)digits_in(node->triad[t], box);
    return triads;
}

#endif
