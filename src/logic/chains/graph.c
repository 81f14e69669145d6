#include "logic/chains/graph.h"

static void list_rivals(Graph *graph, int index) {
    Candidate *candidate = &graph->candidates[index];
    int count = 0, box = candidate->houses[1];
    UNROLLED_FOR (k, 4) {
        int house = candidate->houses[k];
        for (int m = 0, size = house_size(graph, house); m < size; m++) {
            int rival = candidate->rivals[count] = graph->members[house][m];
            count += k < 2 ? rival != index : graph->candidates[rival].houses[1] != box;
        }
        if (k == 0) candidate->cell_rivals = (uint8_t)count;
    }
    candidate->rival_count = (uint8_t)count;
}

void nf_build_graph(Graph *graph, const Position *position, bool skip_singles) {
    int count = 0;
    graph->position = position;
    memset(graph->state, 0, sizeof graph->state);
    memset(graph->number, -1, sizeof graph->number);
    for (int cell = 0; cell < CELLS; cell++) {
        const uint8_t *units = position->geometry->units[cell];
        FOR_EACH_BIT (
            digit, skip_singles && is_single(position->marks[cell]) ? 0 : position->marks[cell]) {
            Candidate *candidate = &graph->candidates[count];
            candidate->cell = (uint8_t)cell, candidate->digit = (uint8_t)digit;
            UNROLLED_FOR (k, 4) {
                int house = k ? CELLS + 9 * units[(k + 1) % 3] + digit : cell;
                candidate->houses[k] = (uint16_t)house;
                graph->members[house][house_size(graph, house)] = (uint16_t)count;
                graph->state[house] = (uint16_t)((graph->state[house] ^ count) + ONE_MEMBER);
            }
            graph->number[cell][digit] = (int16_t)count++;
        }
    }
    graph->count = count;
    graph->words = (count + 63) / 64;
    for (int index = 0; index < count; index++) list_rivals(graph, index);
}

/* Only a candidate in a house of two can be turned on, so the closure is iterated on those alone.
 */
INLINE void find_reach(const Graph *graph, uint64_t *restrict reach, int words) {
    uint16_t partners[MAX_CANDIDATES][4], order[MAX_CANDIDATES], next[MAX_CANDIDATES * 16];
    uint8_t partner_count[MAX_CANDIDATES];
    int first_next[MAX_CANDIDATES + 1], strong = 0, weak = graph->count, edges = 0;
    memset(reach, 0, (size_t)(graph->count * words) * sizeof *reach);
    for (int index = 0; index < graph->count; index++) {
        int count = 0;
        UNROLLED_FOR (k, 4) {
            int house = graph->candidates[index].houses[k];
            partners[index][count] = (uint16_t)partner_in(graph, house, index);
            count += house_size(graph, house) == 2;
        }
        partner_count[index] = (uint8_t)count;
        order[count ? strong++ : --weak] = (uint16_t)index;
    }
    for (int k = 0; k < graph->count; k++) {
        const Candidate *candidate = &graph->candidates[order[k]];
        first_next[k] = edges;
        for (int r = 0; r < candidate->rival_count; r++) {
            int rival = candidate->rivals[r];
            set_add(reach + order[k] * words, rival);
            /* The list has room to spare in any real position; past that, chains are missed. */
            if (edges > MAX_CANDIDATES * 16 - 4) continue;
            memcpy(next + edges, partners[rival], sizeof partners[rival]);
            edges += partner_count[rival];
        }
    }
    first_next[graph->count] = edges;
    for (int end = strong, begin = 0; begin < graph->count;) {
        uint64_t changed = 0;
        for (int k = begin; k < end; k++) {
            uint64_t merged[SET_WORDS], *own = reach + order[k] * words;
            for (int w = 0; w < words; w++) merged[w] = own[w];
            for (int e = first_next[k]; e < first_next[k + 1]; e++)
                for (int w = 0; w < words; w++) merged[w] |= reach[next[e] * words + w];
            for (int w = 0; w < words; w++) changed |= merged[w] ^ own[w], own[w] = merged[w];
        }
        if (!changed || begin == strong) begin = end, end = graph->count;
    }
}

void nf_find_reach(const Graph *graph, uint64_t *reach) {
    /* The usual widths get unrolled loops. */
    if (graph->words == 2)
        find_reach(graph, reach, 2);
    else if (graph->words == 3)
        find_reach(graph, reach, 3);
    else if (graph->words == 4)
        find_reach(graph, reach, 4);
    else
        find_reach(graph, reach, graph->words);
}

bool nf_common_reach(const Graph *graph, const uint64_t *reach, int house, Set *common) {
    uint64_t any = 0;
    for (int w = 0; w < graph->words; w++) {
        uint64_t word = house_size(graph, house) ? ~0ULL : 0;
        for (int m = 0; m < house_size(graph, house); m++)
            word &= reach[graph->members[house][m] * graph->words + w];
        any |= common->word[w] = word;
    }
    return any != 0;
}
