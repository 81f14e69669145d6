/* LANES depth-first searches in lockstep, each with its own stack. */
#ifndef NF_SEARCH_BATCH_LANES_H
#define NF_SEARCH_BATCH_LANES_H

#include "search/batch/convert.h"
#include "search/batch/sweep.h"
#include "search/batch/twins.h"

typedef struct {
    Sheet sheet; /* each lane's current node, by lane between rounds */
    Slice busy;
    /* A lane's stack is stack[bottom] to stack[top - 1]. Idle lanes take from the bottom. */
    uint8_t bottom[LANES], top[LANES];
    uint16_t owner[LANES];   /* the task that a lane works on: the lane in which it began */
    uint32_t guesses[LANES]; /* by task */
    size_t next_victim, barren_rounds;
    bool marked, marks_changed;
    /* Nearly all lanes keep their marks from round to round, so these stay in both forms. */
    Sheet marks_by_lane[MARK_NODES];
    Slice marks[MARK_NODES * PIECES * SQUARE];
    /* Depth comes first, so that the rarely reached levels stay untouched pages. */
    Node stack[MAX_DEPTH][LANES];
} Lanes;

/* What became of the busy lanes in one round. The rest go on propagating. */
typedef struct {
    Slice dead, solved, split;
} Round;

static void reset_lanes(Lanes *lanes, bool marked) {
    lanes->busy = NO_LANES;
    lanes->next_victim = lanes->barren_rounds = 0;
    lanes->marked = marked;
    memset(lanes->owner, 0xFF, sizeof lanes->owner);
}

INLINE void start_lane(Lanes *lanes, size_t lane, size_t owner) {
    lanes->bottom[lane] = lanes->top[lane] = 0;
    lanes->owner[lane] = (uint16_t)owner;
}

static void set_marks(Lanes *lanes, size_t lane, const Node packed[MARK_NODES]) {
    UNROLLED_FOR (k, MARK_NODES) write_lane(&lanes->marks_by_lane[k], lane, &packed[k]);
    lanes->marks_changed = true;
}

static __attribute__((noinline)) void sweep_lightly(Sheet *sheet, Status *status) {
    sweep(sheet, NULL, LONE_CANDIDATES | THREE_POSSIBLE, status);
    sweep(sheet, NULL, NOTE_FIXES, status);
}

static __attribute__((noinline)) void sweep_quickly(Sheet *sheet, Status *status) {
    sweep(sheet, NULL, LONE_CANDIDATES | THREE_CERTAIN, status);
    sweep(sheet, NULL, LONE_CANDIDATES, status);
    sweep(sheet, NULL, THREE_POSSIBLE | NOTE_FIXES, status);
}

static __attribute__((noinline)) void sweep_exactly(Sheet *sheet, Status *status) {
    for (int k = 0; k < 2; k++) sweep(sheet, NULL, EVERY_RULE | EXACT, status);
}

static __attribute__((noinline)) void sweep_with_marks(Lanes *lanes, Status *status) {
    if (lanes->marks_changed) {
        transpose((Sheet *)lanes->marks, &lanes->marks_by_lane[0], PIECES);
        transpose((Sheet *)lanes->marks + 1, &lanes->marks_by_lane[1], MARK_PIECES - PIECES);
        lanes->marks_changed = false;
    }
    for (int k = 0; k < 2; k++) sweep(&lanes->sheet, lanes->marks, EVERY_RULE | EXACT, status);
}

/* Propagates in every lane and picks the next guesses. */
static Round play_round(Lanes *lanes, Pace pace) {
    Sheet *sheet = &lanes->sheet;
    Status status = {.alive = lanes->busy};
    transpose(sheet, sheet, PIECES);
    apply_guesses(sheet);
    if (lanes->marked)
        sweep_with_marks(lanes, &status);
    else if (pace == PACE_CANONICAL)
        sweep_exactly(sheet, &status);
    else if (pace == PACE_QUICK)
        sweep_quickly(sheet, &status);
    else
        sweep_lightly(sheet, &status);

    Slice ready = status.alive & ~status.active,
          open = choose_guesses(sheet, ready, lanes->marked ? PACE_CANONICAL : pace);
    Round round = {.dead = lanes->busy & ~status.alive, .split = ready & open};
    if (pace == PACE_COUNTING && !lanes->marked)
        round.split &= ~double_for_twins(sheet, round.split);
    /* Only a sweep that changes nothing has checked the last digits against the pencil marks. */
    Slice full = (lanes->marked ? ready : status.alive) & ~open;
    if (any_lane(full)) {
        round.solved = full & cells_are_covered(sheet);
        round.dead |= full & ~round.solved;
    }
    transpose(sheet, sheet, PIECES);
    return round;
}

/* Stacks the other side of each new guess, and backtracks in the lanes that are done with a node.
 * Returns those that had nothing to go back to, which are now idle. */
static Slice advance_stacks(Lanes *restrict lanes, const Round *round) {
    Node failed = {0};
    failed.word[GUESS_FAILED / 64] = 1ULL << GUESS_FAILED % 64;
    Slice split = round->split & lanes->busy, done = (round->dead | round->solved) & lanes->busy;
    FOR_EACH_LANE (lane, split) {
        Node *other = &lanes->stack[lanes->top[lane]++][lane];
        UNROLLED_FOR (p, PIECES)
            other->piece[p] = *piece_of(&lanes->sheet, p, lane) | failed.piece[p];
        lanes->guesses[lanes->owner[lane]]++;
    }
    uint64_t bare[WORDS] = {0};
    FOR_EACH_LANE (lane, done)
        bare[word_] |= (uint64_t)(lanes->top[lane] == lanes->bottom[lane]) << lane % 64;
    Slice emptied = slice_of(bare);
    done &= ~emptied;
    FOR_EACH_LANE (lane, done)
        write_lane(&lanes->sheet, lane, &lanes->stack[--lanes->top[lane]][lane]);
    lanes->busy &= ~emptied;
    return emptied;
}

/* Gives idle lanes the oldest nodes of busy ones, the roots of their largest unsearched subtrees.
 * Returns the lanes that took one. */
static Slice share_work(Lanes *lanes) {
    Slice idle = ~lanes->busy;
    if (!any_lane(idle)) return NO_LANES;
    uint64_t thieves[WORDS] = {0};
    uint16_t victims[LANES];
    size_t count = 0;
    FOR_EACH_LANE (lane, lanes->busy) {
        victims[count] = (uint16_t)lane;
        count += lanes->top[lane] > lanes->bottom[lane];
    }
    size_t next = count ? lanes->next_victim % count : 0, left = count;
    FOR_EACH_LANE (lane, idle) {
        if (left == 0) break;
        size_t victim = victims[next];
        left--, lanes->next_victim++;
        next = next + 1 < count ? next + 1 : 0;
        write_lane(&lanes->sheet, lane, &lanes->stack[lanes->bottom[victim]++][victim]);
        if (lanes->marked && lanes->owner[lane] != lanes->owner[victim]) {
            UNROLLED_FOR (k, MARK_NODES)
                copy_lane(&lanes->marks_by_lane[k], lane, &lanes->marks_by_lane[k], victim);
            lanes->marks_changed = true;
        }
        start_lane(lanes, lane, lanes->owner[victim]);
        thieves[word_] |= bit_of(lane);
    }
    lanes->busy |= slice_of(thieves);
    return slice_of(thieves);
}

#endif
