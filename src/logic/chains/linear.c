/* Linear chains and cycles, in which each link follows from the one before alone. */
#include "logic/chains/chains.h"

typedef struct {
    ninefold_technique technique;
    int rating, length;
    int literal; /* assumed */
    /* For a cycle, the last literal that is on, and the candidate that is off after it. */
    int last, closing;
} Chain;

typedef struct {
    ChainSink *sink;
    Depth *depth;
    Chain best;
    Set failed; /* candidates that some linear chain refutes */
    CellSet with_digit[9];
} Search;

static Rules rules_for(ninefold_technique technique) {
    return (Rules){.cells = technique != NINEFOLD_X_CYCLE && technique != NINEFOLD_X_CHAIN,
                   .units = technique != NINEFOLD_Y_CYCLE,
                   .go_on = true};
}

static bool is_cycle(ninefold_technique technique) {
    return technique != NINEFOLD_X_CHAIN && technique != NINEFOLD_FORCING_CHAIN;
}

static Chain rated(ninefold_technique technique, int length, int literal) {
    return (Chain){technique, nf_base_rating(technique) + length_surcharge((uint32_t)length),
                   length, literal};
}

/* The scale's order: rating, length, kind of link, starting candidate, and cycles first. */
static uint64_t rank(Chain chain) {
    Rules rules = rules_for(chain.technique);
    uint64_t kind = 2 * rules.cells + rules.units,
             start = is_cycle(chain.technique) ? 0 : 2 - is_on(chain.literal);
    return (uint64_t)chain.rating << 40 | (uint64_t)chain.length << 24 | kind << 16 |
           (uint64_t)chain.literal / 2 << 2 | start;
}

/* The most facts that a chain may have and still be of use, or 0 if none can be. */
static int useful_length(const Search *search, ninefold_technique technique) {
    if (!search->best.length || search->sink->sink.collect) return MAX_FACTS;
    int length = 2;
    while (rank(rated(technique, length + 2, 1)) < rank(search->best)) length += 2;
    return length < 4 ? 0 : length;
}

/* A cycle has either all its facts or all their opposites. So a digit goes from any other cell that
 * sees it both where it is on and where it is off. */
static bool cycle_removals(const Search *search, const Trial *trial, Chain cycle,
                           CellSet removed[9]) {
    const Graph *graph = trial->graph;
    CellSet seen[2][9] = {0}, own = 0, any = 0;
    for (int fact = -1;; fact = fact < 0 ? fact_for(trial, cycle.last) : trial->facts[fact].cause) {
        int literal = fact < 0 ? off(cycle.closing) : trial->facts[fact].literal;
        if (fact >= 0 && literal == off(cycle.closing)) return false;
        const Candidate *candidate = &graph->candidates[literal / 2];
        seen[is_on(literal)][candidate->digit] |= graph->position->geometry->peers[candidate->cell];
        own |= cell_set(candidate->cell);
        if (fact == 0) break;
    }
    for (int digit = 0; digit < 9; digit++)
        any |= removed[digit] = seen[0][digit] & seen[1][digit] & search->with_digit[digit] & ~own;
    return any != 0;
}

static bool offer_chain(Search *search, Trial *trial, Chain chain) {
    Sink *sink = &search->sink->sink;
    Chains *chains = search->sink->chains;
    Step *step = begin_step(sink, chain.technique);
    step->rating = (uint8_t)chain.rating;
    step->argument = is_cycle(chain.technique) ? NINEFOLD_CYCLE : NINEFOLD_CONTRADICTION;
    uint16_t end = (uint16_t)trial->fact_count;
    if (is_cycle(chain.technique)) {
        CellSet removed[9];
        cycle_removals(search, trial, chain, removed);
        for (int digit = 0; digit < 9; digit++)
            FOR_EACH_CELL (cell, removed[digit]) add_removals(sink, cell, 1U << digit);
        trial->facts[end] =
            (Fact){(uint16_t)off(chain.closing), (uint16_t)fact_for(trial, chain.last), NO_HOUSE};
    } else {
        conclude_literal(sink, trial->graph, chain.literal ^ 1);
        end = (uint16_t)fact_for(trial, chain.literal ^ 1);
    }
    trial->fact_count++;
    nf_add_branch(chains, step, trial, &end, 1);
    trial->fact_count--;
    return offer(sink);
}

static bool is_better(const Search *search, Chain chain) {
    return !search->best.length || search->sink->sink.collect || rank(chain) < rank(search->best);
}

static void accept(Search *search, Trial *trial, Chain chain) {
    search->best = chain;
    if (search->sink->sink.collect) offer_chain(search, trial, chain);
}

static Trial *try_for(Search *search, ninefold_technique technique, int literal, int longest) {
    Rules rules = rules_for(technique);
    rules.max_length = longest;
    return nf_try(search->depth, literal, rules);
}

static void find_chains(Search *search, ninefold_technique technique) {
    const Graph *graph = &search->depth->graph;
    int longest = useful_length(search, technique);
    for (int literal = 0; longest && literal < 2 * graph->count; literal++) {
        /* A candidate can be proved only where all the others of its cell can be refuted. */
        const Candidate *candidate = &graph->candidates[literal / 2];
        bool possible = !is_on(literal) || set_has(search->failed.word, literal / 2);
        for (int r = 0; !is_on(literal) && r < candidate->cell_rivals; r++)
            possible &= set_has(search->failed.word, candidate->rivals[r]);
        Trial *trial = possible ? try_for(search, technique, literal, longest) : NULL;
        if (!trial || !trial->found[literal ^ 1]) continue;
        Chain chain = rated(technique, trial->facts[fact_for(trial, literal ^ 1)].length, literal);
        if (is_better(search, chain))
            accept(search, trial, chain),
                longest = search->sink->sink.collect ? longest : chain.length;
    }
}

/* Closes the trial's chains through each partner of its assumption. */
static void close_cycles(Search *search, Trial *trial, ninefold_technique technique, int closing) {
    const Candidate *partner = &trial->graph->candidates[closing];
    for (int r = trial->rules.cells ? 0 : partner->cell_rivals; r < partner->rival_count; r++) {
        int last = fact_for(trial, on(partner->rivals[r]));
        if (last <= 0) continue;
        Chain cycle = rated(technique, trial->facts[last].length + 1, trial->facts[0].literal);
        cycle.last = on(partner->rivals[r]), cycle.closing = closing;
        CellSet removed[9];
        if (is_better(search, cycle) && cycle_removals(search, trial, cycle, removed))
            accept(search, trial, cycle);
    }
}

static void find_cycles(Search *search, ninefold_technique technique) {
    const Graph *graph = &search->depth->graph;
    Rules rules = rules_for(technique);
    for (int index = 0, longest = useful_length(search, technique); longest && index < graph->count;
         index++) {
        Trial *trial = NULL;
        for (int k = !rules.cells; k < (rules.units ? 4 : 1); k++) {
            int house = graph->candidates[index].houses[k];
            if (house_size(graph, house) != 2) continue;
            if (!trial) trial = try_for(search, technique, on(index), longest - 1);
            close_cycles(search, trial, technique, partner_in(graph, house, index));
        }
        if (trial && search->best.technique == technique && !search->sink->sink.collect)
            longest = search->best.length;
    }
}

bool nf_find_linear_chain(Sink *sink, int degree) {
    (void)degree;
    Search search = {(ChainSink *)sink, ((ChainSink *)sink)->chains->depths};
    const Graph *graph = &search.depth->graph;
    nf_prepare_graph(search.sink->chains, sink->position);
    bool any = false;
    for (int index = 0; index < graph->count; index++)
        if (set_has(search.depth->reach + index * graph->words, index))
            set_add(search.failed.word, index), any = true;
    /* What a cycle removes, a chain refutes too. */
    if (!any) return false;
    for (int digit = 0; digit < 9; digit++)
        search.with_digit[digit] = cells_with(sink->position, digit);
    find_chains(&search, NINEFOLD_X_CHAIN);
    find_chains(&search, NINEFOLD_FORCING_CHAIN);
    find_cycles(&search, NINEFOLD_X_CYCLE);
    find_cycles(&search, NINEFOLD_Y_CYCLE);
    find_cycles(&search, NINEFOLD_XY_CYCLE);
    Chain best = search.best;
    return best.length && !sink->collect &&
           offer_chain(&search, try_for(&search, best.technique, best.literal, best.length), best);
}
