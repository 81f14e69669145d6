#include "generate/attempt.h"

enum { PER_EXTRA_CLUE = 2000, NOT_PROPER = 1 << 20, MOST_SOLUTIONS_COUNTED = 20000 };

/* Boxes that share no line can be filled at random. */
static void seed_afresh(const Workshop *shop, Random *random, uint8_t *seed) {
    Shape shape = shop->shape;
    int boxes = shape.size == 4                      ? 1
                : shape.box_rows < shape.box_columns ? shape.box_rows
                                                     : shape.box_columns;
    uint16_t digits[MAX_SIZE] = {0};
    memset(seed, 0, (size_t)shape.cells);
    for (int box = 0; box < boxes; box++) {
        pick_order(random, digits, shape.size);
        for (int k = 0; k < shape.size; k++)
            seed[(box * shape.box_rows + k / shape.box_columns) * shape.size +
                 box * shape.box_columns + k % shape.box_columns] = (uint8_t)(digits[k] + 1);
    }
}

/* Drops a clue or two, and gives one cell a random candidate. */
static void seed_from_parent(const Workshop *shop, Attempt *attempt, uint8_t *seed) {
    int cells = shop->shape.cells, cell = 0;
    memcpy(seed, attempt->parent, (size_t)cells);
    for (int left = 1 + pick_below(&attempt->random, 2); left; seed[cell] = 0)
        left -= seed[cell = pick_below(&attempt->random, cells)] != 0;
    while (!attempt->pattern && seed[cell = pick_below(&attempt->random, cells)]) {
    }
    uint32_t marks[MAX_CELLS];
    ninefold_candidates(shop->box, seed, marks);
    for (int skip = pick_below(&attempt->random, count_bits(marks[cell])); skip; skip--)
        marks[cell] &= marks[cell] - 1;
    seed[cell] = (uint8_t)(__builtin_ctz(marks[cell]) + 1);
}

/* The seed's own clues are tried last, so that a child stays close to its parent. */
static void choose_order(const Workshop *shop, Attempt *attempt, const uint8_t *seed,
                         uint16_t *order) {
    int count = shop->orbits->count, others = 0;
    pick_order(&attempt->random, order, count);
    for (int k = 0; attempt->parent && k < count; k++) {
        bool seeded = false;
        for (int c = 0; c < shop->orbits->orbit[order[k]].size; c++)
            seeded |= seed[shop->orbits->orbit[order[k]].cells[c]] != 0;
        uint16_t orbit = order[k];
        if (!seeded) order[k] = order[others], order[others++] = orbit;
    }
}

/* Completes each attempt's seed. One that has no completion is a hopeless miss. */
static bool fill_grids(Workshop *shop, Attempt *attempts, size_t count) {
    size_t cells = (size_t)shop->shape.cells;
    for (size_t k = 0; k < count; k++) {
        uint8_t *seed = shop->trials + k * cells;
        if (attempts[k].parent)
            seed_from_parent(shop, &attempts[k], seed);
        else
            seed_afresh(shop, &attempts[k].random, seed);
        if (!attempts[k].pattern) choose_order(shop, &attempts[k], seed, order_in(shop, k));
    }
    ninefold_puzzles seeds = {count, shop->trials, NULL, shop->box};
    if (!nf_went_well(shop, ninefold_solve_any(shop->context, &seeds, shop->verdicts, shop->grids)))
        return false;
    for (size_t k = 0; k < count; k++) {
        uint8_t *grid = grid_in(shop, k);
        if (shop->verdicts[k] != NINEFOLD_SOLVABLE)
            attempts[k].miss = 0;
        else
            shop->verdicts[k] = NINEFOLD_UNIQUE;
        /* The search favours low digits early in the grid, which this hides. */
        if (!attempts[k].parent)
            nf_shuffle(&attempts[k].random, shop->shape, memcpy(shop->trials, grid, cells), grid);
        for (size_t cell = 0; attempts[k].pattern && cell < cells; cell++)
            grid[cell] = attempts[k].pattern[cell] ? grid[cell] : 0;
    }
    return true;
}

/* Roughly in units of one 9x9 attempt without a rating. */
static uint64_t cost_of_rating(unsigned reached) {
    return reached < 62 ? 3 : reached < 85 ? 60 : reached < 95 ? 500 : 4000;
}

static bool is_too_easy(void *easiest, const Step *step) {
    return step->rating < *(unsigned *)easiest;
}

static uint32_t rating_miss(Workshop *shop, const ninefold_recipe *recipe, const uint8_t *grid,
                            uint64_t *work) {
    if (!recipe->easiest && !recipe->hardest && !recipe->technique) return 0;
    Logic *logic = nf_logic_of(shop->worker);
    if (!logic) return HOPELESS;
    unsigned hardest = recipe->hardest ? recipe->hardest : ANY_RATING;
    nf_begin_puzzle(logic, &(ninefold_puzzle){shop->box, grid, NULL}, false);
    /* Every 9x9 path ends, so with no upper bound one hard step settles it. */
    bool open_ended = !recipe->hardest && !recipe->technique && shop->shape.size == 9;
    unsigned easiest = recipe->easiest;
    ninefold_rating rating =
        nf_follow_path(logic, (int)hardest, open_ended ? is_too_easy : NULL, &easiest);
    if (open_ended && rating.verdict != NINEFOLD_UNIQUE) return 0;
    *work += cost_of_rating(
        rating.verdict == NINEFOLD_UNIQUE || shop->shape.size != 9 ? rating.hardest : hardest);
    unsigned needed = (unsigned)nf_base_rating(recipe->technique) > recipe->easiest
                          ? (unsigned)nf_base_rating(recipe->technique)
                          : recipe->easiest;
    if (rating.hardest < needed) return LACKS_THE_STEP + needed - rating.hardest;
    if (recipe->technique && !(rating.techniques >> recipe->technique & 1)) return LACKS_THE_STEP;
    return (uint32_t)logic->position.empty_cells;
}

/* A pattern's clues miss by their number of solutions. */
static uint32_t pattern_miss(Workshop *shop, const uint8_t *grid, uint32_t worst, uint64_t *work) {
    uint64_t limit = worst <= NOT_PROPER                           ? 2
                     : worst - NOT_PROPER < MOST_SOLUTIONS_COUNTED ? worst - NOT_PROPER + 1
                                                                   : MOST_SOLUTIONS_COUNTED,
             count = 0;
    uint8_t verdict = 0;
    nf_went_well(shop, ninefold_count(shop->context, &(ninefold_puzzles){1, grid, NULL, shop->box},
                                      limit, &verdict, &count));
    *work += count / 64;
    return count == 1 ? 0 : count == 0 ? HOPELESS : NOT_PROPER + (uint32_t)count;
}

static uint32_t clue_miss(const ninefold_recipe *recipe, Carving carving) {
    if (carving.unknown) return HOPELESS;
    unsigned off = recipe->most_clues && carving.clues > recipe->most_clues
                       ? carving.clues - recipe->most_clues
                   : carving.clues < recipe->fewest_clues ? recipe->fewest_clues - carving.clues
                                                          : 0;
    return PER_EXTRA_CLUE * off;
}

bool nf_attempt(Workshop *shop, const ninefold_recipe *recipe, Attempt *attempts, size_t count,
                bool one_is_enough, uint64_t *work) {
    bool rated = recipe->easiest || recipe->hardest || recipe->technique;
    /* Above 9x9, hardly any minimal puzzle is within reach of the techniques. */
    shop->hardest = rated && shop->shape.size > 9 && !recipe->minimal
                        ? (recipe->hardest ? (int)recipe->hardest : ANY_RATING)
                        : 0;
    shop->fewest_clues = recipe->minimal ? 0 : (int)recipe->fewest_clues;
    if (!fill_grids(shop, attempts, count) || (!recipe->pattern_count && !nf_carve(shop, count)))
        return false;
    int size = shop->shape.size;
    *work += count * (uint64_t)(size == 9       ? 1
                                : size < 9      ? size * size / 4
                                : size < 15     ? size * size * 3
                                : shop->hardest ? 3000
                                                : 30000);
    for (size_t k = 0; k < count; k++) {
        uint32_t worst = attempts[k].miss;
        uint32_t miss = !worst                ? HOPELESS
                        : attempts[k].pattern ? pattern_miss(shop, grid_in(shop, k), worst, work)
                                              : clue_miss(recipe, shop->carvings[k]);
        attempts[k].miss = miss ? miss : rating_miss(shop, recipe, grid_in(shop, k), work);
        if (one_is_enough && attempts[k].miss == 0) break;
    }
    return !nf_should_stop(shop->worker);
}
