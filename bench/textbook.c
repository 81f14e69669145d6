#include "textbook.h"

#include <stdbool.h>

typedef struct {
    Method method;
    int found;
    bool filled[81];
    unsigned used[27]; /* the digits in each row, column and box */
} Board;

static int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }

static unsigned candidates(const Board *board, int cell) {
    return 511 &
           ~(board->used[cell / 9] | board->used[9 + cell % 9] | board->used[18 + box_of(cell)]);
}

static void toggle(Board *board, int cell, unsigned digit) {
    board->filled[cell] = !board->filled[cell];
    board->used[cell / 9] ^= digit;
    board->used[9 + cell % 9] ^= digit;
    board->used[18 + box_of(cell)] ^= digit;
}

static int unit_cell(int unit, int k) {
    if (unit < 18) return unit < 9 ? 9 * unit + k : 9 * k + unit - 9;
    return (unit - 18) / 3 * 27 + unit % 3 * 3 + k / 3 * 9 + k % 3;
}

/* Narrows the choice to a hidden single, or to nothing if some digit has no cell. */
static void prefer_hidden_single(const Board *board, int *cell, unsigned *digits) {
    for (int unit = 0; unit < 27; unit++) {
        unsigned once = 0, twice = 0, in[9];
        for (int k = 0; k < 9; k++) {
            in[k] = board->filled[unit_cell(unit, k)] ? 0 : candidates(board, unit_cell(unit, k));
            twice |= once & in[k];
            once |= in[k];
        }
        unsigned single = (once | board->used[unit]) == 511 ? once & ~twice : 0;
        if (!single && (once | board->used[unit]) == 511) continue;
        *digits = single & -single;
        for (int k = 0; k < 9; k++)
            if (in[k] & *digits) *cell = unit_cell(unit, k);
        return;
    }
}

static void search(Board *board, int from) {
    int best = -1, fewest = 10;
    for (int cell = from; cell < 81 && fewest > 1; cell++) {
        if (board->filled[cell]) continue;
        int count = 0;
        if (board->method != FIRST_EMPTY_CELL)
            for (unsigned rest = candidates(board, cell); rest; rest &= rest - 1) count++;
        if (count < fewest) best = cell, fewest = count;
    }
    if (best < 0) {
        board->found++;
        return;
    }
    unsigned digits = candidates(board, best);
    if (board->method == HIDDEN_SINGLES && fewest > 1) prefer_hidden_single(board, &best, &digits);
    for (; digits && board->found < 2; digits &= digits - 1) {
        toggle(board, best, digits & -digits);
        search(board, board->method == FIRST_EMPTY_CELL ? best + 1 : 0);
        toggle(board, best, digits & -digits);
    }
}

int textbook_count(const uint8_t givens[81], Method method) {
    Board board = {.method = method};
    for (int cell = 0; cell < 81; cell++) {
        if (!givens[cell]) continue;
        if (!(candidates(&board, cell) >> (givens[cell] - 1) & 1)) return 0;
        toggle(&board, cell, 1U << (givens[cell] - 1));
    }
    for (bool progress = true; progress;) {
        progress = false;
        for (int cell = 0; cell < 81; cell++) {
            unsigned digits = board.filled[cell] ? 0 : candidates(&board, cell);
            if (digits && !(digits & (digits - 1))) toggle(&board, cell, digits), progress = true;
        }
    }
    search(&board, 0);
    return board.found;
}
