/* One 9x9 puzzle as the engines take it. */
#ifndef NF_SEARCH_PUZZLE_H
#define NF_SEARCH_PUZZLE_H

#include "search/triads.h"

/* A puzzle has givens, pencil marks or both. */
typedef struct {
    const uint8_t *givens;
    const uint32_t *marks;
} Puzzle;

INLINE bool puzzle_in_range(Puzzle puzzle) {
    uint32_t used = 0;
    if (puzzle.marks)
        for (int cell = 0; cell < CELLS; cell++) used |= puzzle.marks[cell];
    return used <= ALL_DIGITS && (!puzzle.givens || givens_in_range(puzzle.givens));
}

/* What a puzzle with pencil marks allows in one cell. */
INLINE unsigned allowed_digits(Puzzle puzzle, int cell) {
    unsigned given = puzzle.givens ? puzzle.givens[cell] : 0;
    return puzzle.marks[cell] & (given ? 1U << (given - 1) : ALL_DIGITS);
}

#endif
