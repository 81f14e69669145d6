/* LeetCode 37, Sudoku Solver. */
#include <ninefold.h>

#include "leetcode.h"

void solveSudoku(char **board, int boardSize, int *boardColSize) {
    uint8_t givens[81], solution[81];
    if (boardSize != 9) return;
    for (int row = 0; row < 9; row++) {
        if (boardColSize[row] != 9) return;
        for (int column = 0; column < 9; column++) {
            char cell = board[row][column];
            givens[9 * row + column] = cell == '.' ? 0 : (uint8_t)(cell - '0');
        }
    }
    if (ninefold_solve(givens, solution) != NINEFOLD_UNIQUE) return;
    for (int cell = 0; cell < 81; cell++) board[cell / 9][cell % 9] = (char)('0' + solution[cell]);
}
