/* Each puzzle first gets a few fresh attempts, made in step with those of the others. Any that are
 * still missing then get a search of their own, which climbs from its near misses. */
#include <stdlib.h>

#include "generate/attempt.h"

enum { FRESH_ATTEMPTS = 24, BROOD = 32, PATIENT_BROODS = 6, USUAL_WORK = 3 * 1000 * 1000 };

typedef struct {
    const ninefold_recipe *recipe;
    Shape shape;
    uint64_t first;
    size_t count, batch;
    uint8_t *givens;
    bool *done;
    atomic_size_t first_failure;
    Orbits orbits;
} Order;

static Attempt attempt_at(const Order *order, size_t index, uint64_t number, const uint8_t *parent,
                          uint32_t worst) {
    const ninefold_recipe *recipe = order->recipe;
    uint64_t puzzle = order->first + index;
    const uint8_t *pattern =
        recipe->pattern_count
            ? recipe->patterns + puzzle % recipe->pattern_count * (size_t)order->shape.cells
            : NULL;
    return (Attempt){random_stream(random_stream(recipe->seed, puzzle).state, number), pattern,
                     parent, worst};
}

static void deliver(Order *order, size_t index, const uint8_t *grid) {
    memcpy(order->givens + index * (size_t)order->shape.cells, grid, (size_t)order->shape.cells);
    order->done[index] = true;
}

static void attempt_in_step(Worker *worker, size_t number, void *user) {
    Order *order = user;
    size_t first = number * order->batch,
           count = order->count - first < order->batch ? order->count - first : order->batch;
    Attempt *attempts = calloc(count, sizeof *attempts);
    Workshop shop;
    bool going = nf_open_workshop(&shop, worker, order->recipe->box, &order->orbits, count);
    if (!attempts) nf_run_out_of_memory(worker), going = false;
    for (uint64_t round = 0, work = 0;
         going && round < (order->shape.size > 9 ? 1 : FRESH_ATTEMPTS); round++) {
        size_t wanted = 0, taken = 0;
        for (size_t index = first; index < first + count; index++)
            if (!order->done[index]) attempts[wanted++] = attempt_at(order, index, round, NULL, 1);
        going = wanted && nf_attempt(&shop, order->recipe, attempts, wanted, false, &work);
        for (size_t index = first; going && index < first + count; index++)
            if (!order->done[index] && attempts[taken++].miss == 0)
                deliver(order, index, grid_in(&shop, taken - 1));
    }
    nf_close_workshop(&shop);
    free(attempts);
}

/* Nearly hard enough is worth following only among the chains, whose ratings rise by degrees. */
static bool is_near_miss(const ninefold_recipe *recipe, uint32_t miss) {
    bool gradual = recipe->easiest >= 70 || recipe->technique >= NINEFOLD_ALIGNED_TRIPLE_EXCLUSION;
    return miss != HOPELESS && (miss < LACKS_THE_STEP || miss >= 2 * LACKS_THE_STEP || gradual);
}

/* False if the work ran out, or an earlier puzzle's did. */
static bool climb(Workshop *shop, Order *order, size_t index) {
    const ninefold_recipe *recipe = order->recipe;
    size_t brood = order->shape.size > 9 ? 1 : BROOD;
    uint8_t parent[MAX_CELLS];
    uint32_t best = HOPELESS;
    uint64_t allowed = (uint64_t)USUAL_WORK / 100 * (recipe->effort ? recipe->effort : 100),
             number = FRESH_ATTEMPTS;
    for (uint64_t work = 0, idle = 0; work < allowed && index < order->first_failure; idle++) {
        /* A plateau of clue counts or of high ratings is wide, and worth more patience. */
        if (idle * brood > (uint64_t)PATIENT_BROODS * BROOD * (best >= LACKS_THE_STEP ? 100 : 1))
            best = HOPELESS;
        Attempt attempts[BROOD];
        for (size_t k = 0; k < brood; k++)
            attempts[k] =
                attempt_at(order, index, number++, best == HOPELESS ? NULL : parent, best);
        if (!nf_attempt(shop, recipe, attempts, brood, true, &work)) return false;
        for (size_t k = 0; k < brood; k++) {
            if (attempts[k].miss == 0) return deliver(order, index, grid_in(shop, k)), true;
            if (attempts[k].miss > best || !is_near_miss(recipe, attempts[k].miss)) continue;
            if (attempts[k].miss < best) idle = 0;
            best = attempts[k].miss;
            memcpy(parent, grid_in(shop, k), (size_t)order->shape.cells);
        }
    }
    return false;
}

static void search_alone(Worker *worker, size_t index, void *user) {
    Order *order = user;
    if (order->done[index] || index > order->first_failure) return;
    Workshop shop;
    if (nf_open_workshop(&shop, worker, order->recipe->box, &order->orbits, BROOD) &&
        !climb(&shop, order, index))
        for (size_t known = order->first_failure;
             index < known &&
             !atomic_compare_exchange_weak(&order->first_failure, &known, index);) {
        }
    nf_close_workshop(&shop);
}

ninefold_status ninefold_generate(ninefold_context *context, const ninefold_recipe *recipe,
                                  uint64_t first, size_t count, uint8_t *givens, size_t *made) {
    if (made) *made = 0;
    if (!context || !givens || !made || ninefold_recipe_problem(recipe))
        return NINEFOLD_BAD_ARGUMENT;
    Order order = {
        recipe, shape_of(recipe->box),           first,   count, batch_for(shape_of(recipe->box)),
        givens, calloc(count + 1, sizeof(bool)), SIZE_MAX};
    if (!order.done) return NINEFOLD_OUT_OF_MEMORY;
    /* Smaller batches, where there would be too few for the threads. */
    size_t share = count / ninefold_threads(context) + 1;
    if (share < order.batch) order.batch = share;
    nf_find_orbits(&order.orbits, order.shape, recipe->symmetry);
    ninefold_status status =
        nf_for_each(context, (count + order.batch - 1) / order.batch, attempt_in_step, &order);
    if (status == NINEFOLD_OK && memchr(order.done, false, count))
        status = nf_for_each(context, count, search_alone, &order);
    while (order.done[*made]) ++*made;
    free(order.done);
    return status == NINEFOLD_OK && *made < count ? NINEFOLD_GAVE_UP : status;
}
