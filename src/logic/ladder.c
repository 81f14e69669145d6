#include <stdlib.h>

#include "logic/logic.h"
#include "logic/patterns/patterns.h"

/* A finder may serve the techniques after its own too, up to the next rung's. */
static const struct {
    ninefold_technique technique;
    int degree;
    Finder *find;
} ladder[] = {
    {NINEFOLD_FULL_HOUSE, 0, nf_find_hidden_single},
    {NINEFOLD_DIRECT_POINTING, 0, nf_find_direct_locked},
    {NINEFOLD_DIRECT_HIDDEN_PAIR, 2, nf_find_direct_hidden_subset},
    {NINEFOLD_NAKED_SINGLE, 0, nf_find_naked_single},
    {NINEFOLD_DIRECT_HIDDEN_TRIPLE, 3, nf_find_direct_hidden_subset},
    {NINEFOLD_POINTING, 0, nf_find_locked},
    {NINEFOLD_NAKED_PAIR, 2, nf_find_naked_subset},
    {NINEFOLD_X_WING, 2, nf_find_fish},
    {NINEFOLD_HIDDEN_PAIR, 2, nf_find_hidden_subset},
    {NINEFOLD_NAKED_TRIPLE, 3, nf_find_naked_subset},
    {NINEFOLD_SWORDFISH, 3, nf_find_fish},
    {NINEFOLD_HIDDEN_TRIPLE, 3, nf_find_hidden_subset},
    {NINEFOLD_XY_WING, 2, nf_find_wing},
    {NINEFOLD_XYZ_WING, 3, nf_find_wing},
    {NINEFOLD_UNIQUE_RECTANGLE, 0, nf_find_unique_loop},
    {NINEFOLD_NAKED_QUAD, 4, nf_find_naked_subset},
    {NINEFOLD_JELLYFISH, 4, nf_find_fish},
    {NINEFOLD_HIDDEN_QUAD, 4, nf_find_hidden_subset},
    {NINEFOLD_BUG, 0, nf_find_bug},
    {NINEFOLD_ALIGNED_PAIR_EXCLUSION, 2, nf_find_aligned_exclusion},
    {NINEFOLD_X_CYCLE, 0, nf_find_kept_step},
    {NINEFOLD_X_CYCLE, 0, nf_find_linear_chain},
    {NINEFOLD_ALIGNED_TRIPLE_EXCLUSION, 3, nf_find_aligned_exclusion},
    {NINEFOLD_NISHIO, NISHIO, nf_find_forcing_chains},
    {NINEFOLD_CELL_FORCING_CHAINS, MULTIPLE, nf_find_forcing_chains},
    {NINEFOLD_DYNAMIC_FORCING_CHAINS, DYNAMIC, nf_find_forcing_chains},
    {NINEFOLD_DYNAMIC_FORCING_CHAINS_PLUS, 1, nf_find_forcing_chains},
    {NINEFOLD_NESTED_FORCING_CHAINS, 2, nf_find_forcing_chains},
    {NINEFOLD_NESTED_FORCING_CHAINS, 3, nf_find_forcing_chains},
    {NINEFOLD_NESTED_FORCING_CHAINS, 4, nf_find_forcing_chains},
    {NINEFOLD_NESTED_FORCING_CHAINS, 5, nf_find_forcing_chains},
};

enum { RUNGS = sizeof ladder / sizeof *ladder };

static void free_logic(void *memory) {
    Logic *logic = memory;
    nf_forget_trials(&logic->chains);
    nf_forget_links(&logic->chains);
    free(logic->chains.blocks);
    free(logic);
}

static bool should_stop(void *worker) { return nf_should_stop(worker); }

Logic *nf_logic_of(Worker *worker) {
    if (worker->logic) return worker->logic;
    Logic *logic = worker->logic = calloc(1, sizeof *logic);
    if (!logic) return nf_run_out_of_memory(worker), NULL;
    worker->free_logic = free_logic;
    logic->chains.user = logic->worker = worker;
    logic->chains.should_stop = should_stop;
    for (int depth = 1; depth < DEPTHS; depth++)
        logic->chains.depths[depth - 1].deeper = &logic->chains.depths[depth];
    return logic;
}

void nf_begin_puzzle(Logic *logic, const ninefold_puzzle *puzzle, bool wants_links) {
    static const uint8_t blank[MAX_CELLS];
    Shape shape = shape_of(puzzle->box);
    if (memcmp(&shape, &logic->geometry.shape, sizeof shape) != 0)
        nf_make_geometry(&logic->geometry, shape);
    nf_set_up(&logic->position, &logic->geometry, puzzle->givens ? puzzle->givens : blank,
              puzzle->marks);
    logic->step.box = (ninefold_box){(uint8_t)shape.box_rows, (uint8_t)shape.box_columns};
    logic->step.grid = logic->position.grid;
    logic->step.marks = logic->position.marks;
    Chains *chains = &logic->chains;
    chains->kept_count = chains->ceiling = 0;
    chains->graph_is_current = chains->stopped = chains->out_of_memory = false;
    chains->wants_links = wants_links;
}

bool nf_find_step(Logic *logic, int hardest) {
    ChainSink sink = {{&logic->position, &logic->step}, &logic->chains};
    if (logic->chains.block_count) nf_forget_links(&logic->chains);
    if (logic->position.size != 9 && hardest > nf_base_rating(NINEFOLD_XYZ_WING))
        hardest = nf_base_rating(NINEFOLD_XYZ_WING);
    bool found = false;
    for (int rung = 0; rung < RUNGS && !found && nf_base_rating(ladder[rung].technique) <= hardest;
         rung++)
        found = ladder[rung].find(&sink.sink, ladder[rung].degree);
    if (logic->chains.out_of_memory) nf_run_out_of_memory(logic->worker);
    return found && !logic->chains.stopped;
}

void nf_find_every_step(Logic *logic, ninefold_technique technique, void (*collect)(Sink *sink)) {
    ChainSink sink = {{&logic->position, &logic->step, collect, true}, &logic->chains};
    int rung = RUNGS - 1;
    while (ladder[rung].technique > technique) rung--;
    ladder[rung].find(&sink.sink, ladder[rung].degree);
}

static void take_step(Logic *logic) {
    const Step *step = &logic->step;
    for (size_t k = 0; k < step->removal_count; k++)
        remove_candidate(&logic->position, step->removals[k].cell, step->removals[k].digit - 1);
    if (step->placement.digit)
        nf_place(&logic->position, step->placement.cell, step->placement.digit - 1);
    logic->chains.graph_is_current = false;
}

ninefold_rating nf_follow_path(Logic *logic, int hardest, ninefold_step_callback *callback,
                               void *user) {
    ninefold_rating rating = {NINEFOLD_UNIQUE};
    const Step *step = &logic->step;
    while (logic->position.empty_cells) {
        if (!nf_find_step(logic, hardest) || step->rating > hardest ||
            (callback && !callback(user, step)))
            return rating.verdict = NINEFOLD_UNKNOWN, rating;
        if (step->rating > rating.hardest)
            logic->chains.ceiling = rating.hardest = step->rating,
            rating.technique = step->technique;
        if (!rating.diamond) rating.diamond = rating.hardest;
        if (!rating.pearl && step->placement.digit) rating.pearl = rating.hardest;
        rating.techniques |= 1ULL << step->technique;
        take_step(logic);
    }
    return rating;
}
