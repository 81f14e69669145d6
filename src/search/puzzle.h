/* One puzzle as the engines take it. */
#ifndef NF_SEARCH_PUZZLE_H
#define NF_SEARCH_PUZZLE_H

#include "grid/runs.h"
#include "search/triads.h"

/* A puzzle has givens, pencil marks or both. */
typedef struct {
    const uint8_t *givens;
    const uint32_t *marks;
} Puzzle;

INLINE bool puzzle_in_range(Puzzle puzzle, ninefold_box box) {
    if (puzzle.givens && !puzzle.marks && shape_of(box).size == 9)
        return givens_in_range(puzzle.givens);
    return nf_puzzle_in_range(&(ninefold_puzzle){box, puzzle.givens, puzzle.marks});
}

/* What a puzzle with pencil marks allows in one cell. */
INLINE unsigned allowed_digits(Puzzle puzzle, int cell) {
    return marks_with_given(puzzle.marks[cell], puzzle.givens ? puzzle.givens[cell] : 0);
}

#endif
