/* Takes clues out of many grids in step, so that each round of tests is one batch. */
#ifndef NF_GENERATE_CARVE_H
#define NF_GENERATE_CARVE_H

#include "grid/random.h"
#include "logic/logic.h"

/* The sets of cells that a symmetry takes to each other. */
typedef struct {
    int count;
    struct {
        int size;
        uint16_t cells[4];
    } orbit[MAX_CELLS];
} Orbits;

void nf_find_orbits(Orbits *orbits, Shape shape, unsigned symmetry);

/* How far a grid has come through its order. */
typedef struct {
    uint16_t next, stride, clues, removing;
    bool unknown;
} Carving;

/* Room for a batch of grids, and a worker's tools to work on them. */
typedef struct {
    Worker *worker;
    ninefold_context *context;
    ninefold_box box;
    Shape shape;
    const Orbits *orbits;
    int fewest_clues;
    int hardest; /* if not 0, a grid must stay solvable by techniques up to this */
    uint8_t *grids, *trials, *verdicts;
    uint16_t *orders; /* for each grid, its orbits in the order to try them */
    Carving *carvings;
    uint32_t *busy;
} Workshop;

/* False, with the crew stopped, if memory runs out. Close it either way. */
bool nf_open_workshop(Workshop *shop, Worker *worker, ninefold_box box, const Orbits *orbits,
                      size_t capacity);
void nf_close_workshop(Workshop *shop);

INLINE uint8_t *grid_in(const Workshop *shop, size_t index) {
    return shop->grids + index * (size_t)shop->shape.cells;
}
INLINE uint16_t *order_in(const Workshop *shop, size_t index) {
    return shop->orders + index * (size_t)shop->orbits->count;
}

/* Passes a failure of the inner context on to the crew. Returns whether all is well. */
bool nf_went_well(Workshop *shop, ninefold_status status);

/* Tries to remove each orbit in turn from the first `count` grids whose verdict is
 * NINEFOLD_UNIQUE. Returns false if the crew has been stopped. */
bool nf_carve(Workshop *shop, size_t count);

/* How many grids of a size make a good batch. */
INLINE size_t batch_for(Shape shape) { return shape.size == 9 ? 2048 : shape.size < 9 ? 64 : 1; }

#endif
