/* A step's chains as public data. A trial records only that a technique within it removed
 * something, so here that deduction is found again, in the position of the time. */
#include <stdlib.h>

#include "logic/chains/chains.h"
#include "logic/chains/nested.h"

/* Memory that lasts until the next step; or NULL. */
static void *allocate(Chains *chains, size_t bytes) {
    if (chains->block_count == chains->block_capacity) {
        void **grown = realloc(chains->blocks, (2 * chains->block_capacity + 16) * sizeof *grown);
        if (grown) chains->blocks = grown, chains->block_capacity = 2 * chains->block_capacity + 16;
    }
    void *block = chains->block_count < chains->block_capacity ? calloc(1, bytes + 1) : NULL;
    if (block)
        chains->blocks[chains->block_count++] = block;
    else
        chains->out_of_memory = chains->stopped = true;
    return block;
}

void nf_forget_links(Chains *chains) {
    while (chains->block_count) free(chains->blocks[--chains->block_count]);
}

typedef struct {
    Sink sink;
    ninefold_candidate wanted;
    Step *match;
    bool found;
} Replay;

static void match_pattern(Sink *sink) {
    Replay *replay = (Replay *)sink;
    for (size_t k = 0; k < sink->step->removal_count && !replay->found; k++) {
        ninefold_candidate removal = sink->step->removals[k];
        replay->found =
            removal.cell == replay->wanted.cell && removal.digit == replay->wanted.digit;
        if (replay->found) *replay->match = *sink->step;
    }
}

static void add_branch(Chains *chains, Depth *depth, Step *step, const Trial *trial,
                       const uint16_t *ends, int count);

static const Step *replay_deduction(Chains *chains, Depth *depth, const Trial *trial, Fact fact) {
    const Deduction *deduction = &trial->deductions[fact.cause];
    const Candidate *removed = &trial->graph->candidates[fact.literal / 2];
    nf_copy_position(&depth->position, trial->graph->position);
    apply_facts(&depth->position, trial, 0, deduction->known);
    Step scratch = {.box = {3, 3}}, *step = allocate(chains, sizeof *step);
    if (!step) return NULL;
    Replay replay = {{&depth->position, &scratch, match_pattern},
                     candidate_of(removed->cell, removed->digit),
                     step};
    if (deduction->technique < NINEFOLD_X_CYCLE)
        return nf_find_simple_patterns(&replay.sink, &replay.found), step;

    Depth *inner = depth->deeper;
    uint32_t complexity = 0;
    nf_build_graph(&inner->graph, &depth->position, true);
    const Trial *refutation = nf_refute(inner, inner->graph.number[removed->cell][removed->digit],
                                        deduction->technique, &complexity);
    *step = (Step){.box = {3, 3},
                   .technique = deduction->technique,
                   .removal_count = 1,
                   .removals = {replay.wanted},
                   .argument = NINEFOLD_CONTRADICTION};
    step->rating = (uint8_t)(nf_base_rating(step->technique) + length_surcharge(complexity));
    if (refutation->emptied < CELLS) step->technique = NINEFOLD_CELL_FORCING_CHAINS;
    if (refutation->emptied != NO_HOUSE) add_house(step, refutation->emptied);
    add_branch(chains, inner, step, refutation, refutation->ends, refutation->end_count);
    return step;
}

static ninefold_link link_for(const Trial *trial, int number) {
    Fact fact = trial->facts[number];
    const Candidate *candidate = &trial->graph->candidates[fact.literal / 2];
    ninefold_link link = {candidate_of(candidate->cell, candidate->digit), is_on(fact.literal),
                          .unit = NINEFOLD_NO_UNIT};
    link.reason = number == 0               ? NINEFOLD_ASSUMED
                  : fact.house == NO_HOUSE  ? NINEFOLD_EXCLUDED
                  : fact.house == DEDUCTION ? NINEFOLD_DEDUCED
                  : fact.house < CELLS      ? NINEFOLD_LAST_DIGIT
                                            : NINEFOLD_LAST_PLACE;
    if (link.reason == NINEFOLD_LAST_PLACE) link.unit = (uint8_t)unit_of_house(fact.house);
    return link;
}

static void add_branch(Chains *chains, Depth *depth, Step *step, const Trial *trial,
                       const uint16_t *ends, int count) {
    uint16_t gathered[MAX_FACTS + 1], place[MAX_FACTS + 1] = {0}, causes[MAX_CANDIDATES + 1];
    int total = nf_gather(trial, ends, count, gathered);
    ninefold_link *links = allocate(chains, (step->link_count + (size_t)total) * sizeof *links);
    if (!links) return;
    if (step->link_count) memcpy(links, step->links, step->link_count * sizeof *links);
    int branch = step->link_count ? links[step->link_count - 1].branch + 1 : 0;
    step->links = links;
    for (int k = 0; k < total; k++) place[gathered[k]] = 1;
    for (int number = 0; number < trial->fact_count; number++) {
        if (!place[number]) continue;
        ninefold_link link = link_for(trial, number);
        link.branch = (uint8_t)branch;
        link.cause_count = (uint16_t)nf_causes_of(trial, number, causes);
        uint16_t *own = allocate(chains, link.cause_count * sizeof *own);
        if (link.reason == NINEFOLD_DEDUCED)
            link.step = replay_deduction(chains, depth, trial, trial->facts[number]);
        if (chains->out_of_memory) return;
        for (int k = 0; k < link.cause_count; k++) own[k] = place[causes[k]];
        link.causes = own;
        link.technique = link.step ? link.step->technique : NINEFOLD_NO_TECHNIQUE;
        place[number] = (uint16_t)step->link_count;
        links[step->link_count++] = link;
    }
}

void nf_add_branch(Chains *chains, Step *step, const Trial *trial, const uint16_t *ends,
                   int count) {
    if (chains->wants_links) add_branch(chains, chains->depths, step, trial, ends, count);
}
