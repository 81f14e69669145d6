#include "grid/grid.h"

unsigned ninefold_size(ninefold_box box) {
    if (box.rows == 0 && box.columns == 0) return 9;
    bool supported = box.rows >= MIN_BOX_SIDE && box.rows <= MAX_BOX_SIDE &&
                     box.columns >= MIN_BOX_SIDE && box.columns <= MAX_BOX_SIDE;
    return supported ? (unsigned)box.rows * box.columns : 0;
}

/* Takes no branch, and so costs little beside the search of an unsolvable puzzle. Each third of a
 * row has its own 16-bit field, with a bit for each digit. */
static bool may_clash_9x9(const uint8_t *givens) {

    uint64_t columns[3] = {0}, repeated = 0;
    UNROLLED_FOR (band, 3) {
        uint64_t boxes = 0;
        UNROLLED_FOR (line, 3) {
            const uint8_t *row = givens + 27 * band + 9 * line;
            uint64_t thirds = 0;
            UNROLLED_FOR (k, 3) {
                uint64_t bits = 1ULL << (row[k] & 15) | 1ULL << 16 << (row[3 + k] & 15) |
                                1ULL << 32 << (row[6 + k] & 15);
                repeated |= bits & (columns[k] | boxes);
                columns[k] |= bits, boxes |= bits, thirds |= bits;
            }
            repeated |= thirds & (thirds >> 16 | thirds >> 32);
        }
    }
    return repeated & ~0x100010001ULL;
}

bool ninefold_find_clash(ninefold_box box, const uint8_t *givens, size_t cells[2]) {
    if (!ninefold_size(box) || !givens || !cells) return false;
    Shape shape = shape_of(box);
    int size = shape.size;
    if (size == 9 && !may_clash_9x9(givens)) return false;
    for (int first = 0; first < shape.cells; first++) {
        if (!givens[first]) continue;
        for (const uint8_t *at = givens + first;
             (at = memchr(at + 1, givens[first], (size_t)(givens + shape.cells - at - 1)));) {
            int second = (int)(at - givens);
            int row = first / size, column = first % size;
            if (row == second / size || column == second % size ||
                box_at(shape, row, column) == box_at(shape, second / size, second % size)) {
                cells[0] = (size_t)first, cells[1] = (size_t)second;
                return true;
            }
        }
    }
    return false;
}
