/* Whether a grid completes a puzzle. */
#include "grid/grid.h"

ninefold_answer_fault ninefold_check_answer(const ninefold_puzzle *puzzle, const uint8_t *answer,
                                            size_t cells[2]) {
    if (!cells || !nf_puzzle_in_range(puzzle) ||
        !nf_puzzle_in_range(&(ninefold_puzzle){puzzle->box, answer, NULL}))
        return NINEFOLD_ANSWER_NO_GRID;
    size_t count = (size_t)shape_of(puzzle->box).cells;
    /* One product, since a branch on whether each cell is given would often be mispredicted. */
    for (size_t cell = 0; puzzle->givens && cell < count; cell++)
        if (puzzle->givens[cell] * answer[cell] * (puzzle->givens[cell] - answer[cell]) != 0)
            return cells[0] = cell, NINEFOLD_ANSWER_CHANGES_GIVEN;
    if (ninefold_find_clash(puzzle->box, answer, cells)) return NINEFOLD_ANSWER_REPEATS_DIGIT;
    for (size_t cell = 0; puzzle->marks && cell < count; cell++)
        if (answer[cell] && !(puzzle->marks[cell] >> (answer[cell] - 1) & 1))
            return cells[0] = cell, NINEFOLD_ANSWER_NOT_IN_MARKS;
    const uint8_t *blank = memchr(answer, 0, count);
    if (blank) cells[0] = (size_t)(blank - answer);
    return blank ? NINEFOLD_ANSWER_INCOMPLETE : NINEFOLD_ANSWER_VALID;
}
