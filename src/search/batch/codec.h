/* Grids to nodes and back, a whole sheet at a time.
 *
 * A grid enters its lane as one nibble a cell. Once sliced, decoding the digits of every lane
 * costs a few hundred vector operations, against hundreds of scalar ones for each puzzle. */
#ifndef NF_SEARCH_BATCH_CODEC_H
#define NF_SEARCH_BATCH_CODEC_H

#include "search/batch/sheet.h"

/* Piece p holds run 2 p of grid/grid.h in its low nibbles, and run 2 p + 1 in its high ones. */
enum { GRID_PIECES = CELL_RUNS / 2 };

INLINE int nibble_facts(int run, int byte) { return run / 2 * SQUARE + 8 * byte + run % 2 * 4; }

INLINE int cell_facts(int cell) {
    return cell < CELLS - 1 ? nibble_facts(cell / 16, cell % 16) : nibble_facts(CELL_RUNS - 1, 15);
}

INLINE void write_grid(Sheet *sheet, size_t lane, const uint8_t *grid) {
    UNROLLED_FOR (p, GRID_PIECES)
        *piece_of(sheet, p, lane) =
            load_run(grid, 2 * p) | (Bytes)((BytesAsWords)load_run(grid, 2 * p + 1) << 4);
}

INLINE void read_grid(uint8_t *grid, Sheet *sheet, size_t lane) {
    UNROLLED_FOR (p, GRID_PIECES) {
        Bytes nibbles = *piece_of(sheet, p, lane);
        store_run(grid, 2 * p, nibbles & 15);
        if (p < GRID_PIECES - 1)
            store_run(grid, 2 * p + 1, nibbles >> 4);
        else
            grid[CELLS - 1] = nibbles[15] >> 4;
    }
}

INLINE void decode_digit(Slice is[9], const Slice bit[4]) {
    Slice low[4] = {~(bit[0] | bit[1]), bit[0] & ~bit[1], bit[1] & ~bit[0], bit[0] & bit[1]};
    Slice high[3] = {~(bit[2] | bit[3]), bit[2], bit[3]};
    UNROLLED_FOR (d, 9) is[d] = low[(d + 1) % 4] & high[(d + 1) / 4];
}

/* Turns the grids in the lanes of `grids`, which it spoils, into sliced root nodes. */
static __attribute__((noinline)) void slices_from_grids(Sheet *nodes, Sheet *grids) {
    transpose(grids, grids, GRID_PIECES);
    for (int b = 0; b < 9; b++) {
        Slice is[9][9], *own = &nodes->fact[BOX_FACTS * b];
        UNROLLED_FOR (c, 9) decode_digit(is[c], &grids->fact[cell_facts(cell_in_box(b, c))]);
        for (int d = 0; d < 9; d++) {
            Slice given[6];
            UNROLLED_FOR (k, 3) {
                given[k] = any_of(is[3 * k][d], is[3 * k + 1][d], is[3 * k + 2][d]);
                given[3 + k] = any_of(is[k][d], is[3 + k][d], is[6 + k][d]);
            }
            UNROLLED_FOR (t, 6)
                own[9 * t + d] = ~(given[parallel_triad(t, 1)] | given[parallel_triad(t, 2)]);
        }
    }
    for (int fact = GUESS_BAND; fact < PIECES * SQUARE; fact++) nodes->fact[fact] = NO_LANES;
}

/* Turns sliced, solved nodes into grids in the lanes of `grids`. */
static __attribute__((noinline)) void grids_from_slices(Sheet *grids, const Sheet *nodes) {
    for (int b = 0; b < 9; b++) {
        const Slice *own = &nodes->fact[BOX_FACTS * b];
        UNROLLED_FOR (c, 9) {
            Slice is[10], *bit = &grids->fact[cell_facts(cell_in_box(b, c))];
            UNROLLED_FOR (d, 9) is[d + 1] = own[c / 3 * 9 + d] & own[27 + c % 3 * 9 + d];
            bit[0] = is[1] | is[3] | is[5] | is[7] | is[9];
            bit[1] = is[2] | is[3] | (is[6] | is[7]);
            bit[2] = is[4] | is[5] | (is[6] | is[7]);
            bit[3] = is[8] | is[9];
        }
    }
    transpose(grids, grids, GRID_PIECES);
}

#endif
