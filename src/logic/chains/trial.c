#include "logic/chains/trial.h"

#include <stdlib.h>

/* The fact that contradicts another is recorded last, and not as found. */
static Trial *fail(Trial *trial, int count, Fact last) {
    trial->facts[count] = last;
    trial->fact_count = count + 1;
    trial->ends[!is_on(last.literal)] = (uint16_t)count;
    trial->ends[is_on(last.literal)] = (uint16_t)fact_for(trial, last.literal ^ 1);
    trial->end_count = 2;
    return trial;
}

INLINE Trial *run_trial(Depth *depth, int literal, Rules rules, bool dynamic) {
    const Graph *graph = &depth->graph;
    TrialRoom *room = &depth->room;
    Trial *trial = &room->trial;
    *trial = (Trial){graph,
                     rules,
                     .emptied = NO_HOUSE,
                     .found = room->found,
                     .facts = room->facts,
                     .deductions = room->deductions,
                     .causes = room->causes};
    uint16_t *restrict found =
        memset(room->found, 0, 2 * (size_t)graph->count * sizeof *room->found);
    Fact *restrict facts = room->facts;
    uint16_t own_state[HOUSES];
    const uint16_t *state =
        dynamic ? memcpy(own_state, graph->state, sizeof own_state) : graph->state;
    facts[0] = (Fact){(uint16_t)literal, 0, NO_HOUSE, 1};
    found[literal] = 1;
    depth->synced = -1;
    int count = 1, longest = rules.max_length ? rules.max_length : MAX_FACTS;
    int first_house = !rules.cells, last_house = rules.units ? 3 : 0;
    /* Facts that are on are followed at once, and those that are off in their turn. */
    for (int next_off = 0, next_on = 0;;) {
        for (int end = count; next_on < end; next_on++) {
            Fact fact = facts[next_on];
            if (!is_on(fact.literal) || fact.length >= longest) continue;
            const Candidate *candidate = &graph->candidates[fact.literal / 2];
            for (int r = rules.cells ? 0 : candidate->cell_rivals; r < candidate->rival_count;
                 r++) {
                int rival = candidate->rivals[r];
                Fact next = {(uint16_t)off(rival), (uint16_t)next_on, NO_HOUSE,
                             (uint16_t)(fact.length + 1)};
                if (found[on(rival)] && !rules.go_on) return fail(trial, count, next);
                /* Written either way, since a branch here would often be mispredicted. */
                facts[count] = next;
                bool fresh = !found[next.literal];
                count += fresh;
                found[next.literal] |= (uint16_t)(count & -fresh);
            }
        }
        int before = next_on = count;
        for (; next_off < before && count == before; next_off++) {
            Fact fact = facts[next_off];
            if (is_on(fact.literal) || fact.length >= longest) continue;
            int index = fact.literal / 2;
            UNROLLED_FOR (k, 4) {
                int house = graph->candidates[index].houses[k],
                    left = (state[house] ^ index) - ONE_MEMBER;
                if (dynamic) own_state[house] = (uint16_t)left;
                if ((unsigned)(left - ONE_MEMBER) >= ONE_MEMBER || k < first_house ||
                    k > last_house)
                    continue;
                Fact next = {(uint16_t)on(left % ONE_MEMBER), (uint16_t)next_off, (uint16_t)house,
                             (uint16_t)(fact.length + 1)};
                if (found[next.literal ^ 1] && !rules.go_on) return fail(trial, count, next);
                if (!found[next.literal])
                    facts[count++] = next, found[next.literal] = (uint16_t)count;
            }
        }
        if (count > before) continue;
        trial->fact_count = count;
        if (!rules.level || !nf_deduce(depth)) return trial;
        count = trial->fact_count;
    }
}

Trial *nf_try(Depth *depth, int literal, Rules rules) {
    return rules.dynamic ? run_trial(depth, literal, rules, true)
                         : run_trial(depth, literal, rules, false);
}

Trial *nf_keep_trial(const Trial *trial) {
    size_t sizes[] = {(size_t)trial->deduction_count * sizeof(Deduction),
                      (size_t)trial->fact_count * sizeof(Fact),
                      2 * (size_t)trial->graph->count * sizeof(uint16_t),
                      (size_t)trial->cause_count * sizeof(uint16_t)};
    Trial *copy = malloc(sizeof *copy + sizes[0] + sizes[1] + sizes[2] + sizes[3]);
    if (!copy) return NULL;
    *copy = *trial;
    copy->deductions = memcpy(copy + 1, trial->deductions, sizes[0]);
    copy->facts = memcpy((char *)copy->deductions + sizes[0], trial->facts, sizes[1]);
    copy->found = memcpy((char *)copy->facts + sizes[1], trial->found, sizes[2]);
    copy->causes = memcpy((char *)copy->found + sizes[2], trial->causes, sizes[3]);
    return copy;
}

INLINE int causes_of(const Trial *trial, int number, uint16_t *causes) {
    Fact fact = trial->facts[number];
    if (fact.house == DEDUCTION) {
        const Deduction *deduction = &trial->deductions[fact.cause];
        memcpy(causes, trial->causes + deduction->first_cause,
               deduction->cause_count * sizeof *causes);
        return (int)deduction->cause_count;
    }
    if (fact.house == NO_HOUSE) return causes[0] = fact.cause, number != 0;
    int count = 0;
    for (int m = 0, size = house_size(trial->graph, fact.house); m < size; m++) {
        int member = trial->graph->members[fact.house][m];
        causes[count] = (uint16_t)fact_for(trial, off(member));
        count += member != fact.literal / 2;
    }
    return count;
}

int nf_causes_of(const Trial *trial, int fact, uint16_t *causes) {
    return causes_of(trial, fact, causes);
}

int nf_gather(const Trial *trial, const uint16_t *ends, int end_count,
              uint16_t gathered[MAX_FACTS]) {
    uint8_t seen[MAX_FACTS + 1];
    uint16_t causes[MAX_CANDIDATES + 1];
    memset(seen, 0, (size_t)trial->fact_count);
    int count = 0;
    for (int k = 0; k < end_count; k++)
        if (!seen[ends[k]]++) gathered[count++] = ends[k];
    // NOLINTBEGIN(clang-analyzer-core.*): it cannot tell that each count covers what was written
    for (int next = 0; next < count; next++) {
        for (int k = 0, cause_count = causes_of(trial, gathered[next], causes); k < cause_count;
             k++) {
            gathered[count] = causes[k];
            count += !seen[causes[k]];
            seen[causes[k]] = 1;
        }
    }
    // NOLINTEND(clang-analyzer-core.*)
    return count;
}

uint32_t nf_complexity(Trial *trial, const uint16_t *ends, int count) {
    uint16_t gathered[MAX_FACTS + 1];
    uint32_t total = 0;
    for (int k = 0; k < count; k++) {
        Fact *fact = &trial->facts[ends[k]];
        if (!fact->size)
            fact->size = trial->rules.dynamic ? (uint16_t)nf_gather(trial, ends + k, 1, gathered)
                                              : fact->length;
        total += fact->size;
    }
    for (int k = trial->rules.level > 1 ? nf_gather(trial, ends, count, gathered) : 0; k--;)
        if (trial->facts[gathered[k]].house == DEDUCTION)
            total += trial->deductions[trial->facts[gathered[k]].cause].weight;
    return total;
}
