/* A grid of any size as a set of candidates for each cell, and the rules that narrow them. */
#ifndef NF_SEARCH_GENERAL_BOARD_H
#define NF_SEARCH_GENERAL_BOARD_H

#include "search/puzzle.h"

/* Set in a cell whose digit has been taken from its peers. */
#define PLACED (1U << 31)

typedef struct {
    Shape shape;
    uint16_t unit_cells[3 * MAX_SIZE][MAX_SIZE];
    uint8_t cell_units[MAX_CELLS][3];
    uint32_t failures[3 * MAX_SIZE]; /* how often each unit has had a contradiction */

    /* What propagation has yet to look at. */
    uint16_t singles[MAX_CELLS];
    int single_count;
    uint32_t changed[3]; /* rows, columns and boxes */
} Board;

/* Fills `cells` with the puzzle's candidates, for nf_propagate to narrow. */
void nf_open_board(Board *board, ninefold_box box, Puzzle puzzle, uint32_t *cells);

/* Notes that a cell of a propagated node has been narrowed, to at least one candidate. */
void nf_note_change(Board *board, const uint32_t *cells, int cell);

/* Applies naked and hidden singles and locked candidates. False on a contradiction. */
bool nf_propagate(Board *board, uint32_t *cells);

/* The open cell with the fewest candidates for the failures around it, or -1 if all are placed. */
int nf_choose_cell(const Board *board, const uint32_t *cells);

#endif
