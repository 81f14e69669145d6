#include "grid/grid.h"

#include "grid/runs.h"

unsigned ninefold_size(ninefold_box box) { return size_of(box); }

/* A triad of a row is one word: a set of digits for each of its columns, with room for a sum of
 * nine, and above those a count of each digit in two bits. */
enum { COLUMN_BITS = 13, FIRST_COUNT = 3 * COLUMN_BITS };

#define DIGIT_IN(column, d) (1ULL << ((column)*COLUMN_BITS + (d)) | 1ULL << (FIRST_COUNT + 2 * (d)))
#define DIGITS_IN(column)                                                                          \
    {                                                                                              \
        0, DIGIT_IN(column, 0), DIGIT_IN(column, 1), DIGIT_IN(column, 2), DIGIT_IN(column, 3),     \
            DIGIT_IN(column, 4), DIGIT_IN(column, 5), DIGIT_IN(column, 6), DIGIT_IN(column, 7),    \
            DIGIT_IN(column, 8)                                                                    \
    }

/* Takes no branch, and so costs little beside the search of an unsolvable puzzle. A count can
 * overflow only where one triad already has a digit twice. */
bool nf_has_clash_9x9(const uint8_t *givens) {
    static const uint64_t word_of[3][UINT8_MAX + 1] = {DIGITS_IN(0), DIGITS_IN(1), DIGITS_IN(2)};
    uint64_t sums[3] = {0}, unions[3] = {0}, counts = 0, carries = 0;
    ROLLED_FOR (band, 3) {
        uint64_t boxes[3] = {0};
        UNROLLED_FOR (line, 3) {
            uint64_t row = 0;
            UNROLLED_FOR (stack, 3) {
                uint64_t triad =
                    word_of[0][givens[0]] + word_of[1][givens[1]] + word_of[2][givens[2]];
                boxes[stack] += triad, unions[stack] |= triad, row += triad;
                givens += 3;
            }
            counts |= row;
        }
        UNROLLED_FOR (stack, 3) counts |= boxes[stack], sums[stack] += boxes[stack];
    }
    UNROLLED_FOR (stack, 3) counts |= unions[stack], carries |= sums[stack] ^ unions[stack];
    return (counts >> FIRST_COUNT & 0x2AAAA) | carries << (64 - FIRST_COUNT);
}

bool ninefold_find_clash(ninefold_box box, const uint8_t *givens, size_t cells[2]) {
    if (!ninefold_size(box) || !givens || !cells) return false;
    Shape shape = shape_of(box);
    if (shape.size == 9 && !nf_has_clash_9x9(givens)) return false;
    for (int first = 0; first < shape.cells; first++) {
        if (!givens[first]) continue;
        for (const uint8_t *at = givens + first;
             (at = memchr(at + 1, givens[first], (size_t)(givens + shape.cells - at - 1)));) {
            int second = (int)(at - givens);
            if (are_peers(shape, first, second)) {
                cells[0] = (size_t)first, cells[1] = (size_t)second;
                return true;
            }
        }
    }
    return false;
}

ninefold_box ninefold_usual_box(unsigned size) {
    for (unsigned rows = MAX_BOX_SIDE; rows >= MIN_BOX_SIDE; rows--)
        if (size % rows == 0 && size / rows >= rows && size / rows <= MAX_BOX_SIDE)
            return (ninefold_box){(uint8_t)rows, (uint8_t)(size / rows)};
    return (ninefold_box){0};
}

ninefold_puzzle ninefold_puzzle_at(const ninefold_puzzles *puzzles, size_t index) {
    size_t first = index * (size_t)shape_of(puzzles->box).cells;
    return (ninefold_puzzle){puzzles->box, puzzles->givens ? puzzles->givens + first : NULL,
                             puzzles->marks ? puzzles->marks + first : NULL};
}

bool nf_puzzle_in_range(const ninefold_puzzle *puzzle) {
    if (!puzzle || !ninefold_size(puzzle->box) || !(puzzle->givens || puzzle->marks)) return false;
    Shape shape = shape_of(puzzle->box);
    uint32_t used = 0;
    for (int cell = 0; puzzle->marks && cell < shape.cells; cell++) used |= puzzle->marks[cell];
    if (used > all_digits(shape)) return false;
    if (shape.size == 9) return !puzzle->givens || givens_in_range(puzzle->givens);
    for (int cell = 0; puzzle->givens && cell < shape.cells; cell++)
        if (puzzle->givens[cell] > shape.size) return false;
    return true;
}

INLINE void find_candidates(Shape shape, const uint8_t *givens, uint32_t *marks) {
    uint32_t in_row[MAX_SIZE] = {0}, in_column[MAX_SIZE] = {0}, in_box[MAX_SIZE] = {0};
    for (int row = 0, cell = 0; row < shape.size; row++) {
#pragma GCC unroll 9
        for (int column = 0; column < shape.size; column++, cell++) {
            uint32_t given = marks[cell] = 1U << givens[cell] >> 1;
            in_row[row] |= given, in_column[column] |= given;
            in_box[box_at(shape, row, column)] |= given;
        }
    }
    for (int row = 0, cell = 0; row < shape.size; row++) {
#pragma GCC unroll 9
        for (int column = 0; column < shape.size; column++, cell++) {
            uint32_t seen = in_row[row] | in_column[column] | in_box[box_at(shape, row, column)];
            marks[cell] |= all_digits(shape) & ~seen & -(uint32_t)!marks[cell];
        }
    }
}

bool ninefold_candidates(ninefold_box box, const uint8_t *givens, uint32_t *marks) {
    if (!marks || !nf_puzzle_in_range(&(ninefold_puzzle){box, givens, NULL})) return false;
    /* A constant shape needs no division. */
    if (shape_of(box).size == 9)
        find_candidates(shape_of((ninefold_box){3, 3}), givens, marks);
    else
        find_candidates(shape_of(box), givens, marks);
    return true;
}

int nf_mirror_cell(int size, unsigned symmetry, int cell) {
    int row = cell / size, column = cell % size, last = size - 1;
    switch (symmetry) {
    case NINEFOLD_ROTATE180: return (last - row) * size + last - column;
    case NINEFOLD_ROTATE90: return column * size + last - row;
    case NINEFOLD_MIRROR: return row * size + last - column;
    case NINEFOLD_FLIP: return (last - row) * size + column;
    case NINEFOLD_DIAGONAL: return column * size + row;
    case NINEFOLD_ANTIDIAGONAL: return (last - column) * size + last - row;
    default: return cell;
    }
}
