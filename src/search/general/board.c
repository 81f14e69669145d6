#include "search/general/board.h"

/* In smaller grids, locked candidates cost more than the guesses that they save. */
enum { SMALLEST_FOR_LOCKS = 10 };

void nf_note_change(Board *board, const uint32_t *cells, int cell) {
    UNROLLED_FOR (k, 3)
        board->changed[k] |= 1U << (board->cell_units[cell][k] - k * board->shape.size);
    if (is_single(cells[cell])) board->singles[board->single_count++] = (uint16_t)cell;
}

void nf_open_board(Board *board, ninefold_box box, Puzzle puzzle, uint32_t *cells) {
    Shape shape = board->shape = shape_of(box);
    for (int unit = 0; unit < 3 * shape.size; unit++) {
        board->failures[unit] = 1;
        for (int k = 0; k < shape.size; k++) {
            int cell = unit_cell(shape, unit, k);
            board->unit_cells[unit][k] = (uint16_t)cell;
            board->cell_units[cell][unit / shape.size] = (uint8_t)unit;
        }
    }
    board->single_count = 0;
    memset(board->changed, 0, sizeof board->changed);
    for (int cell = 0; cell < shape.cells; cell++) {
        cells[cell] = puzzle.marks          ? allowed_digits(puzzle, cell)
                      : puzzle.givens[cell] ? 1U << (puzzle.givens[cell] - 1)
                                            : all_digits(shape);
        nf_note_change(board, cells, cell);
    }
}

static bool fail_in(Board *board, int unit) {
    board->failures[unit]++;
    board->single_count = 0;
    memset(board->changed, 0, sizeof board->changed);
    return false;
}

/* False if that leaves the cell nothing. */
INLINE bool remove_digits(Board *board, uint32_t *cells, int cell, uint32_t digits) {
    if (!(cells[cell] & digits)) return true;
    cells[cell] &= ~digits;
    if (!(cells[cell] & ~PLACED)) return false;
    nf_note_change(board, cells, cell);
    return true;
}

static bool place_singles(Board *board, uint32_t *cells) {
    int size = board->shape.size;
    while (board->single_count) {
        int cell = board->singles[--board->single_count];
        uint32_t digit = cells[cell];
        cells[cell] = 0;
        UNROLLED_FOR (k, 3) {
            int unit = board->cell_units[cell][k];
            uint32_t holders = 0;
            for (int j = 0; j < size; j++)
                holders |= (uint32_t)((cells[board->unit_cells[unit][j]] & digit) != 0) << j;
            for (; holders; holders &= holders - 1)
                if (!remove_digits(board, cells, board->unit_cells[unit][__builtin_ctz(holders)],
                                   digit))
                    return fail_in(board, unit);
        }
        cells[cell] = digit | PLACED;
    }
    return true;
}

static bool find_hidden_singles(Board *board, uint32_t *cells, int unit) {
    const uint16_t *members = board->unit_cells[unit];
    uint32_t once = 0, twice = 0, placed = 0;
    for (int k = 0; k < board->shape.size; k++) {
        uint32_t digits = cells[members[k]];
        twice |= once & digits;
        once |= digits;
        placed |= digits & PLACED ? digits : 0;
        if (!digits) return fail_in(board, unit);
    }
    if ((once & ~PLACED) != all_digits(board->shape)) return fail_in(board, unit);
    uint32_t hidden = once & ~twice & ~placed;
    for (int k = 0; hidden && k < board->shape.size; k++) {
        uint32_t own = cells[members[k]] & hidden;
        if (!own) continue;
        if (!is_single(own)) return fail_in(board, unit);
        remove_digits(board, cells, members[k], ~own);
    }
    return true;
}

/* In one band of lines, a digit that a line has in only one box leaves that box's other lines, and
 * one that a box has in only one line leaves that line's other boxes. */
static bool lock_band(Board *board, uint32_t *cells, int first_unit, int lines, int width) {
    uint32_t part[MAX_BOX_SIDE][MAX_BOX_SIDE] = {0}, line_twice[MAX_BOX_SIDE] = {0};
    uint32_t box_once[MAX_BOX_SIDE] = {0}, box_twice[MAX_BOX_SIDE] = {0};
    for (int line = 0; line < lines; line++) {
        uint32_t once = 0;
        for (int box = 0; box < lines; box++) {
            for (int k = 0; k < width; k++)
                part[line][box] |= cells[board->unit_cells[first_unit + line][box * width + k]];
            line_twice[line] |= once & part[line][box], once |= part[line][box];
            box_twice[box] |= box_once[box] & part[line][box], box_once[box] |= part[line][box];
        }
    }
    uint32_t claimed[MAX_BOX_SIDE] = {0}, pointed[MAX_BOX_SIDE] = {0};
    for (int line = 0; line < lines; line++)
        for (int box = 0; box < lines; box++)
            claimed[box] |= part[line][box] & ~line_twice[line],
                pointed[line] |= part[line][box] & ~box_twice[box];
    for (int line = 0; line < lines; line++) {
        for (int box = 0; box < lines; box++) {
            uint32_t barred =
                part[line][box] & ~PLACED &
                ((claimed[box] & line_twice[line]) | (pointed[line] & box_twice[box]));
            for (int k = 0; barred && k < width; k++)
                if (!remove_digits(board, cells,
                                   board->unit_cells[first_unit + line][box * width + k], barred))
                    return fail_in(board, first_unit + line);
        }
    }
    return true;
}

static bool lock_candidates(Board *board, uint32_t *cells, const uint32_t changed[2]) {
    Shape shape = board->shape;
    for (int way = 0; way < 2; way++) {
        int lines = way ? shape.box_columns : shape.box_rows;
        for (int first = 0; first < shape.size; first += lines)
            if ((changed[way] >> first & ((1U << lines) - 1)) &&
                !lock_band(board, cells, way * shape.size + first, lines, shape.size / lines))
                return false;
    }
    return true;
}

bool nf_propagate(Board *board, uint32_t *cells) {
    uint32_t unlocked[2] = {0};
    for (;;) {
        if (!place_singles(board, cells)) return false;
        int kind = board->changed[0] ? 0 : board->changed[1] ? 1 : 2;
        if (board->changed[kind]) {
            int index = __builtin_ctz(board->changed[kind]);
            board->changed[kind] ^= 1U << index;
            if (kind < 2) unlocked[kind] |= 1U << index;
            if (!find_hidden_singles(board, cells, kind * board->shape.size + index)) return false;
        } else if (board->shape.size >= SMALLEST_FOR_LOCKS && (unlocked[0] | unlocked[1])) {
            if (!lock_candidates(board, cells, unlocked)) return false;
            unlocked[0] = unlocked[1] = 0;
        } else {
            return true;
        }
    }
}

int nf_choose_cell(const Board *board, const uint32_t *cells) {
    int best = -1;
    uint64_t best_count = 1, best_failures = 0;
    for (int cell = 0; cell < board->shape.cells; cell++) {
        if (cells[cell] & PLACED) continue;
        uint64_t count = 0, failures = 0;
        for (uint32_t rest = cells[cell]; rest; rest &= rest - 1) count++;
        UNROLLED_FOR (k, 3) failures += board->failures[board->cell_units[cell][k]];
        if (failures * best_count > best_failures * count)
            best = cell, best_count = count, best_failures = failures;
    }
    return best;
}
