#include "generate/carve.h"

#include <stdlib.h>

void nf_find_orbits(Orbits *orbits, Shape shape, unsigned symmetry) {
    bool seen[MAX_CELLS] = {0};
    orbits->count = 0;
    for (int first = 0; first < shape.cells; first++) {
        int size = 0;
        for (int cell = first; !seen[cell]; cell = nf_mirror_cell(shape.size, symmetry, cell))
            seen[cell] = true, orbits->orbit[orbits->count].cells[size++] = (uint16_t)cell;
        if (size) orbits->orbit[orbits->count++].size = size;
    }
}

bool nf_open_workshop(Workshop *shop, Worker *worker, ninefold_box box, const Orbits *orbits,
                      size_t capacity) {
    size_t cells = (size_t)shape_of(box).cells;
    *shop = (Workshop){worker,
                       nf_inner_context(worker),
                       box,
                       shape_of(box),
                       orbits,
                       .grids = calloc(capacity, cells),
                       .trials = calloc(capacity, cells),
                       .verdicts = calloc(capacity, 1),
                       .orders = calloc(capacity, cells * sizeof(uint16_t)),
                       .carvings = calloc(capacity, sizeof(Carving)),
                       .busy = calloc(capacity, sizeof(uint32_t))};
    if (shop->context && shop->grids && shop->trials && shop->verdicts && shop->orders &&
        shop->carvings && shop->busy)
        return true;
    return nf_run_out_of_memory(worker), false;
}

void nf_close_workshop(Workshop *shop) {
    free(shop->grids), free(shop->trials), free(shop->verdicts);
    free(shop->orders), free(shop->carvings), free(shop->busy);
}

bool nf_went_well(Workshop *shop, ninefold_status status) {
    if (status == NINEFOLD_OUT_OF_MEMORY) nf_run_out_of_memory(shop->worker);
    return !nf_should_stop(shop->worker);
}

/* While a grid is well filled most orbits can go, so several are tried at once. If they can all go
 * together they could one by one, and so the result is the same. */
static int stride_for(const Workshop *shop, int clues) {
    int spare = (clues - shop->shape.cells * 4 / 9) * shop->orbits->count / shop->shape.cells;
    return spare < 6 ? 1 : spare / 3;
}

/* Makes the grid's next trial, and returns false if it has none left. */
static bool next_trial(const Workshop *shop, size_t index, uint8_t *trial) {
    Carving *carving = &shop->carvings[index];
    const uint16_t *order = order_in(shop, index);
    while (carving->next < shop->orbits->count) {
        memcpy(trial, grid_in(shop, index), (size_t)shop->shape.cells);
        if (carving->stride > shop->orbits->count - carving->next) carving->stride = 1;
        int removed = 0;
        for (int k = carving->next; k < carving->next + carving->stride; k++)
            for (int c = 0; c < shop->orbits->orbit[order[k]].size; c++) {
                uint8_t *cell = &trial[shop->orbits->orbit[order[k]].cells[c]];
                removed += *cell != 0, *cell = 0;
            }
        if (removed && carving->clues - removed >= shop->fewest_clues)
            return carving->removing = (uint16_t)removed, true;
        if (removed && carving->stride > 1)
            carving->stride = 1;
        else
            carving->next += carving->stride;
    }
    return false;
}

/* Techniques up to the wings solve only a puzzle that has one solution, so they need no search. */
static ninefold_verdict judge_by_logic(Workshop *shop, const uint8_t *trial) {
    Logic *logic = nf_logic_of(shop->worker);
    if (!logic) return NINEFOLD_UNKNOWN;
    nf_begin_puzzle(logic, &(ninefold_puzzle){shop->box, trial, NULL}, false);
    return nf_follow_path(logic, shop->hardest, NULL, NULL).verdict == NINEFOLD_UNIQUE
               ? NINEFOLD_UNIQUE
               : NINEFOLD_MULTIPLE;
}

/* In a large grid the known solution is slow to find again. Any other differs in a cell that was
 * emptied, so the search is only for those. */
static ninefold_verdict judge_by_exclusion(Workshop *shop, const uint8_t *grid,
                                           const uint8_t *trial) {
    uint32_t marks[MAX_CELLS];
    for (int cell = 0; cell < shop->shape.cells; cell++) marks[cell] = all_digits(shop->shape);
    for (int cell = 0; cell < shop->shape.cells; cell++) {
        if (grid[cell] == trial[cell]) continue;
        marks[cell] ^= 1U << grid[cell] >> 1;
        ninefold_verdict other =
            nf_solve_one(shop->worker, &(ninefold_puzzle){shop->box, trial, marks}, 1, NULL);
        if (other != NINEFOLD_NONE) return other == NINEFOLD_UNKNOWN ? other : NINEFOLD_MULTIPLE;
        marks[cell] = 1U << grid[cell] >> 1;
    }
    return NINEFOLD_UNIQUE;
}

static bool judge_trials(Workshop *shop, size_t count) {
    if (shop->shape.size == 9)
        return nf_went_well(shop, ninefold_solve_batch(shop->context,
                                                       &(ninefold_puzzles){count, shop->trials},
                                                       shop->verdicts, NULL));
    for (size_t k = 0; k < count; k++) {
        const uint8_t *trial = shop->trials + k * (size_t)shop->shape.cells;
        shop->verdicts[k] =
            (uint8_t)(shop->hardest
                          ? judge_by_logic(shop, trial)
                          : judge_by_exclusion(shop, grid_in(shop, shop->busy[k]), trial));
    }
    return !nf_should_stop(shop->worker);
}

bool nf_carve(Workshop *shop, size_t count) {
    size_t cells = (size_t)shop->shape.cells, busy = 0;
    for (size_t index = 0; index < count; index++) {
        int clues = 0;
        for (size_t cell = 0; cell < cells; cell++) clues += grid_in(shop, index)[cell] != 0;
        shop->carvings[index] =
            (Carving){.stride = (uint16_t)stride_for(shop, clues), .clues = (uint16_t)clues};
        if (shop->verdicts[index] == NINEFOLD_UNIQUE) shop->busy[busy++] = (uint32_t)index;
    }
    while (busy) {
        size_t tried = 0;
        for (size_t k = 0; k < busy; k++)
            if (next_trial(shop, shop->busy[k], shop->trials + tried * cells))
                shop->busy[tried++] = shop->busy[k];
        if (!judge_trials(shop, busy = tried)) return false;
        for (size_t k = 0; k < busy; k++) {
            Carving *carving = &shop->carvings[shop->busy[k]];
            carving->unknown |= shop->verdicts[k] == NINEFOLD_UNKNOWN;
            if (shop->verdicts[k] == NINEFOLD_UNIQUE) {
                memcpy(grid_in(shop, shop->busy[k]), shop->trials + k * cells, cells);
                carving->clues -= carving->removing;
            } else if (carving->stride > 1) {
                carving->stride /= 2;
                continue;
            }
            carving->next += carving->stride;
            carving->stride = (uint16_t)stride_for(shop, carving->clues);
        }
    }
    return true;
}
