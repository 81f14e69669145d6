/* A nested chain is always a refutation here: the candidate is assumed, and leads to a
 * contradiction. The scale also nests chains that branch from a cell or a unit, but each of those
 * is such a refutation read backwards, or nearly so, and looking only for these is far quicker. */
#include "logic/chains/nested.h"

#include "logic/patterns/patterns.h"

typedef struct {
    Sink sink; /* first, for the callback */
    Depth *depth;
    int known; /* the facts before this stall */
    bool found;
} Stall;

static Deduction *begin_deduction(Stall *stall, ninefold_technique technique) {
    Trial *trial = &stall->depth->room.trial;
    if (trial->cause_count > MAX_CAUSES - MAX_CANDIDATES ||
        trial->deduction_count == MAX_CANDIDATES)
        return NULL;
    Deduction *deduction = &trial->deductions[trial->deduction_count];
    *deduction =
        (Deduction){(uint8_t)technique, (uint16_t)stall->known, (uint32_t)trial->cause_count};
    return deduction;
}

/* The deduction needs the members of a house to be off that are, except in the `spared` cells. */
static void rely_on(Stall *stall, Deduction *deduction, int house, CellSet spared,
                    uint32_t spared_digits) {
    Trial *trial = &stall->depth->room.trial;
    uint16_t *causes = trial->causes + deduction->first_cause;
    set_add(deduction->houses, house);
    for (int m = 0; m < house_size(trial->graph, house); m++) {
        const Candidate *member = &trial->graph->candidates[trial->graph->members[house][m]];
        int fact = fact_for(trial, off(trial->graph->members[house][m]));
        if (fact < 0 || fact >= stall->known ||
            (spared >> member->cell & spared_digits >> member->digit & 1))
            continue;
        uint32_t k = 0;
        while (k < deduction->cause_count && causes[k] != fact) k++;
        if (k == deduction->cause_count) causes[deduction->cause_count++] = (uint16_t)fact;
    }
}

static void conclude(Stall *stall, const Deduction *deduction, int cell, int digit) {
    Trial *trial = &stall->depth->room.trial;
    int candidate = trial->graph->number[cell][digit];
    if (candidate < 0 || trial->found[off(candidate)]) return;
    int length =
        deduction->cause_count ? trial->facts[trial->causes[deduction->first_cause]].length : 0;
    trial->facts[trial->fact_count++] =
        (Fact){(uint16_t)off(candidate), (uint16_t)(deduction - trial->deductions), DEDUCTION,
               (uint16_t)(length + 1)};
    trial->found[off(candidate)] = (uint16_t)trial->fact_count;
    trial->deduction_count = (int)(deduction - trial->deductions) + 1;
    trial->cause_count = (int)(deduction->first_cause + deduction->cause_count);
    stall->found = true;
}

static void collect_pattern(Sink *sink) {
    Stall *stall = (Stall *)sink;
    const Step *step = sink->step;
    Deduction *deduction = begin_deduction(stall, step->technique);
    if (!deduction) return;
    /* It makes no difference whether the pattern's own digits are left in its own cells. */
    CellSet own = 0;
    for (int k = 0; k < step->cell_count; k++) own |= cell_set(step->cells[k]);
    for (int k = 0; k < 9 * step->other_unit_count; k++)
        own |= cell_set(cell_at(sink->position, step->other_units[k / 9], k % 9));
    bool naked = step->technique == NINEFOLD_NAKED_PAIR;
    for (int k = 0; naked && k < step->cell_count; k++)
        rely_on(stall, deduction, step->cells[k], own, step->digits);
    for (int k = 0; !naked && k < step->unit_count; k++)
        FOR_EACH_BIT (digit, step->digits)
            rely_on(stall, deduction, CELLS + 9 * step->units[k] + digit, own, step->digits);
    for (size_t k = 0; k < step->removal_count; k++)
        conclude(stall, deduction, step->removals[k].cell, step->removals[k].digit - 1);
}

void nf_find_simple_patterns(Sink *sink, const bool *found) {
    static Finder *const finders[] = {nf_find_locked, nf_find_hidden_subset, nf_find_naked_subset,
                                      nf_find_fish};
    for (size_t k = 0; k < sizeof finders / sizeof *finders && !*found; k++) finders[k](sink, 2);
}

/* The house that the trial has emptied by the shortest chains becomes its failure. */
static bool find_emptied_house(Trial *trial) {
    const Graph *graph = trial->graph;
    uint16_t total[HOUSES] = {0};
    uint8_t gone[HOUSES] = {0};
    for (int k = 0; k < trial->fact_count; k++) {
        if (is_on(trial->facts[k].literal)) continue;
        UNROLLED_FOR (h, 4) {
            int house = graph->candidates[trial->facts[k].literal / 2].houses[h];
            total[house] += trial->facts[k].length;
            if (++gone[house] == house_size(graph, house) &&
                (trial->emptied == NO_HOUSE || total[house] < total[trial->emptied]))
                trial->emptied = house;
        }
    }
    if (trial->emptied == NO_HOUSE) return false;
    trial->end_count = house_size(graph, trial->emptied);
    for (int m = 0; m < trial->end_count; m++)
        trial->ends[m] = (uint16_t)fact_for(trial, off(graph->members[trial->emptied][m]));
    return true;
}

Trial *nf_refute(Depth *depth, int candidate, ninefold_technique technique, uint32_t *complexity) {
    bool multiple = technique == NINEFOLD_REGION_FORCING_CHAINS;
    Rules rules = {.cells = true,
                   .units = true,
                   .dynamic = technique >= NINEFOLD_DYNAMIC_FORCING_CHAINS,
                   .go_on = multiple,
                   .level = technique == NINEFOLD_NESTED_FORCING_CHAINS ? 2 : 0};
    Trial *trial = nf_try(depth, on(candidate), rules);
    if (multiple ? !find_emptied_house(trial) : !trial->end_count) return NULL;
    /* The two halves of a linear chain join at one fact. */
    *complexity =
        nf_complexity(trial, trial->ends, trial->end_count) - (technique == NINEFOLD_FORCING_CHAIN);
    return trial;
}

static void use_refutation(Stall *stall, ninefold_technique technique, const Trial *inner,
                           uint32_t complexity) {
    Deduction *deduction = begin_deduction(stall, technique);
    if (!deduction) return;
    deduction->weight = complexity;
    uint16_t gathered[MAX_FACTS + 1];
    uint64_t houses[HOUSE_WORDS] = {0};
    if (inner->emptied != NO_HOUSE) set_add(houses, inner->emptied);
    for (int k = nf_gather(inner, inner->ends, inner->end_count, gathered); k--;) {
        Fact fact = inner->facts[gathered[k]];
        if (fact.house < HOUSES) set_add(houses, fact.house);
        for (int w = 0; fact.house == DEDUCTION && w < HOUSE_WORDS; w++)
            houses[w] |= inner->deductions[fact.cause].houses[w];
    }
    FOR_EACH_MEMBER (house, houses, HOUSE_WORDS) rely_on(stall, deduction, house, 0, 0);
    const Candidate *refuted = &inner->graph->candidates[inner->facts[0].literal / 2];
    conclude(stall, deduction, refuted->cell, refuted->digit);
}

static void refute_all(Stall *stall, ninefold_technique technique, Set suspects) {
    Depth *inner = stall->depth->deeper;
    for (int candidate = 0; candidate < inner->graph.count; candidate++) {
        if (!set_has(suspects.word, candidate)) continue;
        uint32_t complexity = 0;
        const Trial *trial = nf_refute(inner, candidate, technique, &complexity);
        if (trial) {
            use_refutation(stall, technique, trial, complexity);
            continue;
        }
        /* What follows from a candidate that stands cannot fall either. */
        for (int k = 0; k < inner->room.trial.fact_count; k++) {
            int literal = inner->room.facts[k].literal;
            suspects.word[literal / 128] &= ~((uint64_t)is_on(literal) << literal / 2 % 64);
        }
    }
}

static void find_nested_chains(Stall *stall, int level) {
    Depth *inner = stall->depth->deeper;
    const Graph *graph = &inner->graph;
    nf_build_graph(&inner->graph, &stall->depth->position, true);
    Set suspects = {0}, common;
    if (level >= 4) {
        memset(&suspects, 0xFF, sizeof suspects);
        refute_all(stall, NINEFOLD_DYNAMIC_FORCING_CHAINS, suspects);
        if (level > 4 && !stall->found) refute_all(stall, NINEFOLD_NESTED_FORCING_CHAINS, suspects);
        return;
    }
    nf_find_reach(graph, inner->reach);
    for (int candidate = 0; candidate < graph->count; candidate++)
        if (set_has(inner->reach + candidate * graph->words, candidate))
            set_add(suspects.word, candidate);
    refute_all(stall, NINEFOLD_FORCING_CHAIN, suspects);
    if (level < 3 || stall->found) return;
    for (int house = 0; house < HOUSES; house++)
        if (house_size(graph, house) > 2 && nf_common_reach(graph, inner->reach, house, &common))
            for (int w = 0; w < graph->words; w++) suspects.word[w] |= common.word[w];
    refute_all(stall, NINEFOLD_REGION_FORCING_CHAINS, suspects);
}

bool nf_deduce(Depth *depth) {
    const Trial *trial = &depth->room.trial;
    if (depth->synced < 0)
        nf_copy_position(&depth->position, depth->graph.position), depth->synced = 0;
    apply_facts(&depth->position, trial, depth->synced, trial->fact_count);
    depth->synced = trial->fact_count;
    Step step;
    Stall stall = {{&depth->position, &step, collect_pattern}, depth, trial->fact_count};
    nf_find_simple_patterns(&stall.sink, &stall.found);
    if (!stall.found && trial->rules.level > 1) find_nested_chains(&stall, trial->rules.level);
    return stall.found;
}
