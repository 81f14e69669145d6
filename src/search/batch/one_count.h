/* Spreads one puzzle's count over all the lanes. batch.h describes each function. */
#ifndef NF_SEARCH_BATCH_ONE_COUNT_H
#define NF_SEARCH_BATCH_ONE_COUNT_H

#include "search/batch/batch.h"
#include "search/batch/lanes.h"

enum {
    ROUNDS_AT_A_TIME = 8,
    /* After this many without a solution, the puzzle is hard enough for all the rules. */
    BARREN_ROUNDS = 4,
};

static void begin_count(void *memory, Puzzle puzzle) {
    Lanes *lanes = memory;
    reset_lanes(lanes, puzzle.marks != NULL);
    if (!puzzle.marks) return;
    Node packed[MARK_NODES];
    pack_marks(packed, puzzle);
    for (size_t lane = 0; lane < LANES; lane++) set_marks(lanes, lane, packed);
}

static void add_frontier(void *memory, const Triads *nodes, int count) {
    Lanes *lanes = memory;
    Slice idle = ~lanes->busy;
    FOR_EACH_LANE (lane, idle) {
        start_lane(lanes, lane, 0);
        lanes->busy[word_] |= bit_of(lane);
        int top = count - 1;
        for (int k = 0; k < top; k++) lanes->stack[k][lane] = node_from_triads(&nodes[k]);
        lanes->top[lane] = (uint8_t)top;
        Node current = node_from_triads(&nodes[top]);
        write_lane(&lanes->sheet, lane, &current);
        return;
    }
}

static bool shed_nodes(void *memory, Frontier *offer) {
    Lanes *lanes = memory;
    for (size_t k = 0; k < LANES && offer->count < FEWEST_LANES; k++) {
        size_t lane = lanes->next_victim++ % LANES;
        if (lanes->busy[lane / 64] & bit_of(lane) && lanes->top[lane] > lanes->bottom[lane])
            offer->nodes[offer->count++] =
                triads_from_node(&lanes->stack[lanes->bottom[lane]++][lane]);
    }
    return offer->count;
}

/* The more triads its oldest node has left, the larger a lane's work is likely to be. */
static int promise_of(const Lanes *lanes, size_t lane) {
    int triads = 0;
    if (lanes->top[lane] > lanes->bottom[lane])
        UNROLLED_FOR (k, 2 * PIECES)
            triads += __builtin_popcountll(lanes->stack[lanes->bottom[lane]][lane].word[k]);
    return triads;
}

static bool take_frontier(void *memory, Frontier *frontier) {
    Lanes *lanes = memory;
    size_t best = 0;
    int best_promise = -1;
    FOR_EACH_LANE (lane, lanes->busy) {
        int promise = promise_of(lanes, lane);
        if (promise > best_promise) best = lane, best_promise = promise;
    }
    if (best_promise < 0) return false;
    Node current;
    read_lane(&current, &lanes->sheet, best);
    frontier->count = 0;
    for (int k = lanes->bottom[best]; k < lanes->top[best]; k++)
        frontier->nodes[frontier->count++] = triads_from_node(&lanes->stack[k][best]);
    frontier->nodes[frontier->count++] = triads_from_node(&current);
    lanes->busy[best / 64] &= ~bit_of(best);
    return true;
}

static void read_first_solution(Lanes *lanes, Slice solved, uint8_t *solution) {
    FOR_EACH_LANE (lane, solved) {
        Node node;
        read_lane(&node, &lanes->sheet, lane);
        Triads triads = triads_from_node(&node);
        for (int k = 0; k < CELLS; k++) {
            const uint16_t *box = triads.digits[k / 9];
            solution[cell_in_box(k / 9, k % 9)] =
                (uint8_t)(1 + __builtin_ctz(box[k % 9 / 3] & box[3 + k % 3]));
        }
        return;
    }
}

static bool count_some(void *memory, Effort *effort, uint8_t *solution) {
    Lanes *lanes = memory;
    for (int k = 0; k < ROUNDS_AT_A_TIME && any_lane(lanes->busy); k++) {
        share_work(lanes);
        Round round =
            play_round(lanes, lanes->barren_rounds < BARREN_ROUNDS ? PACE_COUNTING : PACE_QUICK);
        lanes->barren_rounds = any_lane(round.solved) ? 0 : lanes->barren_rounds + 1;
        if (!effort->solutions) read_first_solution(lanes, round.solved, solution);
        FOR_EACH_LANE (lane, round.solved) {
            Node node;
            read_lane(&node, &lanes->sheet, lane);
            effort->solutions += 1U << doublings_of(&node);
        }
        effort->guesses += (uint64_t)count_lanes(round.split);
        advance_stacks(lanes, &round);
    }
    return any_lane(lanes->busy);
}

#endif
