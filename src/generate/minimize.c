#include "generate/carve.h"

typedef struct {
    const ninefold_puzzles *puzzles;
    const uint64_t *seed;
    uint64_t first;
    uint8_t *verdicts, *minimized;
    size_t batch;
    Orbits orbits;
} Request;

static void minimize_in(Workshop *shop, const Request *request, size_t first, size_t count) {
    size_t cells = (size_t)shop->shape.cells;
    uint8_t *verdicts = request->verdicts + first;
    memcpy(shop->grids, request->puzzles->givens + first * cells, count * cells);
    ninefold_puzzles puzzles = {count, shop->grids, NULL, shop->box};
    if (!nf_went_well(shop, ninefold_solve_batch(shop->context, &puzzles, shop->verdicts, NULL)))
        return;
    memcpy(verdicts, shop->verdicts, count);
    for (size_t k = 0; k < count; k++) {
        Random random =
            random_stream(request->seed ? *request->seed : 0, request->first + first + k);
        for (int orbit = 0; orbit < shop->orbits->count; orbit++)
            order_in(shop, k)[orbit] = (uint16_t)orbit;
        if (request->seed) mix_up(&random, order_in(shop, k), shop->orbits->count);
    }
    bool finished = nf_carve(shop, count);
    for (size_t k = 0; k < count; k++) {
        if (verdicts[k] != NINEFOLD_UNIQUE) continue;
        if (!finished || shop->carvings[k].unknown)
            verdicts[k] = NINEFOLD_UNKNOWN;
        else
            memcpy(request->minimized + (first + k) * cells, grid_in(shop, k), cells);
    }
}

static void minimize_batch(Worker *worker, size_t number, void *user) {
    const Request *request = user;
    size_t first = number * request->batch, left = request->puzzles->count - first,
           count = left < request->batch ? left : request->batch;
    Workshop shop;
    if (nf_open_workshop(&shop, worker, request->puzzles->box, &request->orbits, count))
        minimize_in(&shop, request, first, count);
    nf_close_workshop(&shop);
}

ninefold_status ninefold_minimize(ninefold_context *context, const ninefold_puzzles *puzzles,
                                  unsigned symmetry, const uint64_t *seed, uint64_t first,
                                  uint8_t *verdicts, uint8_t *minimized) {
    if (!context || !nf_are_puzzles(puzzles) || puzzles->marks || !verdicts || !minimized ||
        (symmetry & (symmetry - 1)) || symmetry > NINEFOLD_ANTIDIAGONAL)
        return NINEFOLD_BAD_ARGUMENT;
    Shape shape = shape_of(puzzles->box);
    Request request = {puzzles, seed, first, verdicts, minimized, batch_for(shape)};
    nf_find_orbits(&request.orbits, shape, symmetry);
    memset(verdicts, NINEFOLD_UNKNOWN, puzzles->count);
    memset(minimized, 0, puzzles->count * (size_t)shape.cells);
    return nf_for_each(context, (puzzles->count + request.batch - 1) / request.batch,
                       minimize_batch, &request);
}
