/* The chain techniques, for 9x9. */
#ifndef NF_LOGIC_CHAINS_H
#define NF_LOGIC_CHAINS_H

#include "logic/chains/trial.h"
#include "logic/step.h"

enum { DEPTHS = 3 };

/* A way to reach a conclusion from the trials that have been kept. */
typedef struct {
    uint32_t complexity; /* 0 for none */
    /* In the order that breaks ties. */
    enum { BOTH_WAYS, FROM_CELL, FROM_UNIT, REFUTATION } kind;
    int source; /* the candidate, the house, or for a refutation the literal assumed */
} Proof;

typedef struct {
    Depth depths[DEPTHS];
    bool graph_is_current; /* depths[0] has the graph and the reach of the position */
    bool (*should_stop)(void *user);
    void *user;
    bool stopped, out_of_memory;

    /* The hardest rating so far. A costly search keeps all that it proves within this, since those
     * steps cannot raise the rating, and the search would only be repeated to find them. */
    int ceiling;
    Rules rules;
    ninefold_technique technique;
    int base_rating;
    Trial *trials[2 * MAX_CANDIDATES]; /* by literal assumed */
    Proof proofs[2 * MAX_CANDIDATES];  /* by literal concluded */
    int kept_count;
    uint16_t kept[2 * MAX_CANDIDATES]; /* conclusions yet to be used, the simplest last */
    Position searched;                 /* the position that they were proved in */

    bool wants_links;
    void **blocks; /* the memory of the last step's links */
    size_t block_count, block_capacity;
} Chains;

/* These finders take a ChainSink. */
typedef struct {
    Sink sink;
    Chains *chains;
} ChainSink;

Finder nf_find_linear_chain;

/* The degree is one of these, or above them a level of the Rules. */
enum { NISHIO = -2, MULTIPLE = -1, DYNAMIC = 0 };
Finder nf_find_forcing_chains;

/* Offers the simplest kept proof whose conclusion is still open. */
Finder nf_find_kept_step;

/* Builds depths[0]'s graph and reach, unless they are current. That drops the kept steps. */
void nf_prepare_graph(Chains *chains, const Position *position);

void nf_forget_trials(Chains *chains);

/* links.c: a step's chains as data. */

/* Adds a branch: the ends' facts and all that they rest on. */
void nf_add_branch(Chains *chains, Step *step, const Trial *trial, const uint16_t *ends, int count);

void nf_forget_links(Chains *chains);

/* Adds a house to a step's pattern: a cell, or a digit and its unit. */
INLINE void add_house(Step *step, int house) {
    if (house < CELLS) return add_cell(step, house);
    step->units[step->unit_count++] = (uint8_t)unit_of_house(house);
    step->digits = 1U << house % 9;
}

/* Concludes a literal: a placement if it is on, and else a removal. */
INLINE void conclude_literal(Sink *sink, const Graph *graph, int literal) {
    const Candidate *candidate = &graph->candidates[literal / 2];
    if (is_on(literal))
        sink->step->placement = candidate_of(candidate->cell, candidate->digit);
    else
        add_removals(sink, candidate->cell, 1U << candidate->digit);
}

#endif
