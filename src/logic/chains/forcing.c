/* Nishio, and multiple, dynamic and nested forcing chains. An assumption is refuted, or all the
 * ways to fill a cell, to place a digit in a unit or to decide a candidate agree on something. */
#include <stdlib.h>

#include "logic/chains/chains.h"

typedef struct {
    Chains *chains;
    Depth *depth;
    bool keeps;
    uint32_t bound; /* no proof above this complexity is of use */
    int best;       /* the conclusion with the simplest proof, or -1 */
} Search;

void nf_forget_trials(Chains *chains) {
    for (int literal = 0; literal < 2 * chains->depths[0].graph.count; literal++)
        if (chains->trials[literal]) free(chains->trials[literal]), chains->trials[literal] = NULL;
    chains->kept_count = 0;
}

void nf_prepare_graph(Chains *chains, const Position *position) {
    if (chains->graph_is_current) return;
    nf_forget_trials(chains);
    nf_copy_position(&chains->searched, position);
    nf_build_graph(&chains->depths[0].graph, &chains->searched, false);
    nf_find_reach(&chains->depths[0].graph, chains->depths[0].reach);
    chains->graph_is_current = true;
}

/* NULL if the search has been stopped. */
static Trial *trial_for(Chains *chains, int literal) {
    if (chains->trials[literal] || chains->stopped) return chains->trials[literal];
    chains->trials[literal] = nf_keep_trial(nf_try(chains->depths, literal, chains->rules));
    chains->out_of_memory |= !chains->trials[literal];
    chains->stopped =
        chains->out_of_memory || (chains->rules.level > 1 && chains->should_stop(chains->user));
    return chains->trials[literal];
}

/* The greatest complexity that a rating allows. */
static uint32_t complexity_limit(int surcharge) {
    return surcharge < 0 ? 0 : ((surcharge % 2 ? 6U : 4U) << surcharge / 2) + 2;
}

static bool is_simpler(Proof a, Proof b) {
    return a.complexity < b.complexity || (a.complexity == b.complexity && a.kind < b.kind);
}

static void consider(Search *search, int conclusion, Proof proof) {
    Chains *chains = search->chains;
    Proof *known = &chains->proofs[conclusion];
    if (proof.complexity > search->bound || (known->complexity && !is_simpler(proof, *known)))
        return;
    bool best = search->best < 0 || is_simpler(proof, chains->proofs[search->best]);
    *known = proof;
    if (!best) return;
    search->best = conclusion;
    int surcharge = length_surcharge(proof.complexity),
        allowed = chains->ceiling - chains->base_rating;
    search->bound = search->keeps ? complexity_limit(surcharge > allowed ? surcharge : allowed)
                                  : proof.complexity;
}

static void try_refutation(Search *search, int literal) {
    Chains *chains = search->chains;
    /* Most of Nishio's trials lead nowhere, and need not be kept. */
    Trial *trial = chains->rules.cells || nf_try(search->depth, literal, chains->rules)->end_count
                       ? trial_for(chains, literal)
                       : NULL;
    if (trial && trial->end_count)
        consider(search, literal ^ 1,
                 (Proof){nf_complexity(trial, trial->ends, 2), REFUTATION, literal});
}

/* Lists a proof's assumptions, and returns how many. */
static int assumptions_of(const Graph *graph, Proof proof, int literals[9]) {
    if (proof.kind == REFUTATION) return literals[0] = proof.source, 1;
    if (proof.kind == BOTH_WAYS)
        return literals[0] = on(proof.source), literals[1] = off(proof.source), 2;
    for (int m = 0; m < house_size(graph, proof.source); m++)
        literals[m] = on(graph->members[proof.source][m]);
    return house_size(graph, proof.source);
}

static void try_agreement(Search *search, Proof proof) {
    Chains *chains = search->chains;
    Set common;
    if (!chains->rules.dynamic &&
        !nf_common_reach(&search->depth->graph, search->depth->reach, proof.source, &common))
        return;
    int literals[9], count = assumptions_of(&search->depth->graph, proof, literals);
    Trial *trials[9], *shortest = NULL;
    for (int k = 0; k < count; k++) {
        if (!(trials[k] = trial_for(chains, literals[k]))) return;
        if (!shortest || trials[k]->fact_count < shortest->fact_count) shortest = trials[k];
    }
    for (int fact = 0; shortest && fact < shortest->fact_count; fact++) {
        int literal = shortest->facts[fact].literal, k = 0;
        uint16_t ends[9];
        uint32_t least = 0;
        for (; k < count && trials[k]->found[literal]; k++)
            least += trials[k]->facts[ends[k] = (uint16_t)fact_for(trials[k], literal)].length;
        uint32_t known = chains->proofs[literal].complexity;
        if (k < count || least > search->bound || (known && least > known)) continue;
        proof.complexity = 0;
        for (k = 0; k < count && proof.complexity <= search->bound; k++)
            proof.complexity += nf_complexity(trials[k], &ends[k], 1);
        consider(search, literal, proof);
    }
}

static bool has_partner(const Graph *graph, int index) {
    bool found = false;
    UNROLLED_FOR (k, 4) found |= house_size(graph, graph->candidates[index].houses[k]) == 2;
    return found;
}

static void search_from(Search *search, int index) {
    const Graph *graph = &search->depth->graph;
    const Candidate *candidate = &graph->candidates[index];
    Rules rules = search->chains->rules;
    bool crowded = candidate->cell_rivals > 1;
    /* Turning a candidate off is worth following only where that turns another on, or starts a
     * pattern. With nested chains it costs as much again, and seldom gives the simplest proof. */
    bool both_ways = rules.dynamic && rules.level < 2 && (rules.level || has_partner(graph, index));
    if (rules.dynamic) try_refutation(search, on(index));
    if (both_ways) try_refutation(search, off(index));
    /* The scale starts multiple chains only in a cell with three candidates or more. */
    if (!rules.cells || (!rules.dynamic && !crowded)) return;
    if (both_ways && crowded) try_agreement(search, (Proof){0, BOTH_WAYS, index});
    for (int k = 1; k < 4; k++)
        if (graph->members[candidate->houses[k]][0] == index)
            try_agreement(search, (Proof){0, FROM_UNIT, candidate->houses[k]});
    if (graph->members[candidate->cell][candidate->cell_rivals] == index)
        try_agreement(search, (Proof){0, FROM_CELL, candidate->cell});
}

static bool offer_proof(Sink *sink, Chains *chains, int conclusion) {
    const Graph *graph = &chains->depths[0].graph;
    Proof proof = chains->proofs[conclusion];
    Step *step = begin_step(sink, chains->technique == NINEFOLD_CELL_FORCING_CHAINS &&
                                          proof.kind == FROM_UNIT
                                      ? NINEFOLD_REGION_FORCING_CHAINS
                                      : chains->technique);
    step->rating = (uint8_t)(chains->base_rating + length_surcharge(proof.complexity));
    step->argument = proof.kind == REFUTATION ? NINEFOLD_CONTRADICTION : NINEFOLD_AGREEMENT;
    if (proof.kind == FROM_CELL || proof.kind == FROM_UNIT) add_house(step, proof.source);
    conclude_literal(sink, graph, conclusion);
    int literals[9] = {0};
    for (int k = 0, count = assumptions_of(graph, proof, literals); k < count; k++) {
        const Trial *trial = chains->trials[literals[k]];
        uint16_t end = (uint16_t)fact_for(trial, conclusion);
        nf_add_branch(chains, step, trial, proof.kind == REFUTATION ? trial->ends : &end,
                      proof.kind == REFUTATION ? 2 : 1);
    }
    return offer(sink);
}

static void keep_proofs(const Search *search) {
    Chains *chains = search->chains;
    for (int literal = 0; literal < 2 * search->depth->graph.count; literal++) {
        Proof proof = chains->proofs[literal];
        if (!proof.complexity || proof.complexity > search->bound || literal == search->best)
            continue;
        int place = chains->kept_count++;
        for (; place && !is_simpler(proof, chains->proofs[chains->kept[place - 1]]); place--)
            chains->kept[place] = chains->kept[place - 1];
        chains->kept[place] = (uint16_t)literal;
    }
}

bool nf_find_forcing_chains(Sink *sink, int degree) {
    Chains *chains = ((ChainSink *)sink)->chains;
    if (chains->stopped || (chains->stopped = chains->should_stop(chains->user))) return false;
    nf_prepare_graph(chains, sink->position);
    nf_forget_trials(chains);
    chains->rules = (Rules){.cells = degree != NISHIO,
                            .units = true,
                            .dynamic = degree != MULTIPLE,
                            .level = degree > 0 ? degree : 0};
    chains->technique = degree == NISHIO ? NINEFOLD_NISHIO
                        : degree == MULTIPLE
                            ? NINEFOLD_CELL_FORCING_CHAINS
                            : NINEFOLD_DYNAMIC_FORCING_CHAINS + (degree < 2 ? degree : 2);
    chains->base_rating = nf_base_rating(NINEFOLD_DYNAMIC_FORCING_CHAINS) + 5 * degree;
    Search search = {chains, chains->depths, degree > DYNAMIC, UINT32_MAX, -1};
    memset(chains->proofs, 0, 2 * (size_t)search.depth->graph.count * sizeof(Proof));
    for (int index = 0; index < search.depth->graph.count; index++) search_from(&search, index);
    if (search.best < 0 || chains->stopped) return false;
    if (search.keeps) keep_proofs(&search);
    return offer_proof(sink, chains, search.best);
}

bool nf_find_kept_step(Sink *sink, int degree) {
    (void)degree;
    Chains *chains = ((ChainSink *)sink)->chains;
    while (chains->kept_count) {
        int conclusion = chains->kept[--chains->kept_count];
        const Candidate *candidate = &chains->depths[0].graph.candidates[conclusion / 2];
        if (sink->position->marks[candidate->cell] >> candidate->digit & 1)
            return offer_proof(sink, chains, conclusion);
    }
    return false;
}
