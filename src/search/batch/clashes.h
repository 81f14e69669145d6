/* Finds the unsolvable puzzles whose givens clash, a sheet at a time. */
#ifndef NF_SEARCH_BATCH_CLASHES_H
#define NF_SEARCH_BATCH_CLASHES_H

#include "search/batch/codec.h"

static Slice lanes_with_a_clash(const Sheet *sliced_grids) {
    Slice repeated = NO_LANES;
    ROLLED_FOR (unit, 27) {
        Slice seen[9] = {0}, is[9];
        ROLLED_FOR (k, 9) {
            int cell = unit_cell(shape_of((ninefold_box){3, 3}), unit, k);
            decode_digit(is, &sliced_grids->fact[cell_facts(cell)]);
            UNROLLED_FOR (d, 9) repeated = or_both(repeated, seen[d], is[d]), seen[d] |= is[d];
        }
    }
    return repeated;
}

static void mark_clashes(void *memory, const ninefold_puzzles *puzzles, const uint8_t *verdicts,
                         bool *clashes) {
    Sheet *grids = memory;
    const uint8_t *givens = puzzles->givens;
    for (size_t index = 0; index < puzzles->count;) {
        size_t unsolvable[LANES], count = 0;
        for (; index < puzzles->count && count < LANES; index++)
            unsolvable[count] = index, count += verdicts[index] == NINEFOLD_NONE;
        for (size_t k = 0; k < count; k++) write_grid(grids, k, givens + unsolvable[k] * CELLS);
        transpose(grids, grids, GRID_PIECES);
        Slice clashing = lanes_with_a_clash(grids) & first_lanes(count);
        FOR_EACH_LANE (lane, clashing) clashes[unsolvable[lane]] = true;
    }
}

#endif
