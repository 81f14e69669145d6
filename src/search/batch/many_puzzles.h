/* Feeds a supply of puzzles through the lanes, and records their results. */
#ifndef NF_SEARCH_BATCH_MANY_PUZZLES_H
#define NF_SEARCH_BATCH_MANY_PUZZLES_H

#include "search/batch/roots.h"
#include "search/single/single.h"

enum {
    ROUNDS_BETWEEN_REVIEWS = 16,
    /* A task has stalled once its guesses pass an allowance, which each solution adds to. */
    PLAIN_ALLOWANCE = 4 * PATIENCE,
    MARKED_ALLOWANCE = 32 * PATIENCE,
    ALLOWANCE_PER_SOLUTION = 16,
    /* A long count starts afresh, so it is best told early: by a stack that is still deep. */
    LONG_COUNT_GUESSES = 1 << 16,
    EARLY_GUESSES = 2048,
    LONG_COUNT_DEPTH = 16,
    /* A task that is spread over so many lanes has shallower stacks in each. */
    SPREAD_LANES = 8,
    SPREAD_COUNT_DEPTH = 13,
    /* A task with so many solutions is rich. Where one lane in so many finds a solution of such a
     * task in a round, the next goes at the pace of a long count. */
    RICH_SOLUTIONS = 16,
    LANES_PER_RICH_SOLUTION = 32,
};

/* A puzzle in progress. Tasks begin in the lane of their number and spread to others only when
 * the supply has ended, so a number is never needed again while in use. */
typedef struct {
    size_t puzzle;
    uint64_t solutions;
    uint32_t lanes;
} Task;

typedef struct {
    Roots roots;
    Sheet found; /* solutions that wait to be turned into grids */
    Sheet grids;
    Node solution[LANES]; /* each task's latest; it is shown only if it is also the first */
    Task tasks[LANES];
    size_t found_puzzle[LANES];
    size_t found_count;
    Job job;
    Supply *supply;
    Lanes lanes;
} Batch;

static void refill_lanes(Batch *restrict batch) {
    Lanes *lanes = &batch->lanes;
    Slice idle = ~lanes->busy;
    Roots *roots = &batch->roots;
    uint64_t started[WORDS] = {0};
    FOR_EACH_LANE (lane, idle) {
        while (roots->used == roots->count && !roots->supply_ended)
            claim_roots(roots, &batch->grids, batch->supply);
        if (roots->used == roots->count) break;
        started[word_] |= bit_of(lane);
        size_t root = roots->waiting[roots->used++], index = roots->puzzle[root];
        copy_lane(&lanes->sheet, lane, &roots->sheet, root);
        start_lane(lanes, lane, lane);
        prefetch_givens(&batch->job, index + roots->to_next_sheet);
        prefetch_solution(&batch->job, index);
        lanes->guesses[lane] = 0;
        batch->tasks[lane] = (Task){.puzzle = index, .lanes = 1};
        if (lanes->marked) {
            Node packed[MARK_NODES];
            pack_marks(packed, puzzle_at(&batch->job.puzzles, index));
            set_marks(lanes, lane, packed);
        }
    }
    lanes->busy |= slice_of(started);
}

static void flush_solutions(Batch *restrict batch) {
    if (batch->found_count == 0) return;
    transpose(&batch->found, &batch->found, PIECES);
    grids_from_slices(&batch->grids, &batch->found);
    for (size_t k = 0; k < batch->found_count; k++)
        read_grid(batch->job.solutions + batch->found_puzzle[k] * CELLS, &batch->grids, k);
    batch->found_count = 0;
}

INLINE void finish_task(Batch *restrict batch, size_t number) {
    const Job *job = &batch->job;
    const Task *task = &batch->tasks[number];
    if (batch->lanes.guesses[number] > job->guess_limit) {
        batch->supply->hand_over(batch->supply, task->puzzle);
        return;
    }
    ninefold_verdict verdict = verdict_for(task->solutions, job->solution_limit);
    record_result(job, task->puzzle, verdict, task->solutions);
    if (!job->solutions || !shows_solution(verdict)) return;
    write_lane(&batch->found, batch->found_count, &batch->solution[number]);
    batch->found_puzzle[batch->found_count++] = task->puzzle;
    if (batch->found_count == LANES) flush_solutions(batch);
}

/* Idles the lanes of every task that has been ended by setting its `lanes` to 0. */
static void idle_ended_tasks(Batch *batch) {
    Slice busy = batch->lanes.busy;
    uint64_t ended[WORDS] = {0};
    FOR_EACH_LANE (lane, busy)
        ended[word_] |= (uint64_t)(batch->tasks[batch->lanes.owner[lane]].lanes == 0) << lane % 64;
    batch->lanes.busy = busy & ~slice_of(ended);
}

/* Returns how many were of rich tasks. */
static int accept_solutions(Batch *restrict batch, Slice solved) {
    int rich = 0;
    Lanes *lanes = &batch->lanes;
    uint64_t at_limit[WORDS] = {0};
    bool others_to_idle = false;
    FOR_EACH_LANE (lane, solved) {
        size_t number = lanes->owner[lane];
        Task *task = &batch->tasks[number];
        if (task->lanes == 0) continue;
        read_lane(&batch->solution[number], &lanes->sheet, lane);
        task->solutions += 1U << doublings_of(&batch->solution[number]);
        if (task->solutions < batch->job.solution_limit) {
            rich += task->solutions >= RICH_SOLUTIONS;
            continue;
        }
        task->solutions = batch->job.solution_limit;
        others_to_idle |= task->lanes > 1;
        task->lanes = 0;
        at_limit[word_] |= bit_of(lane);
        finish_task(batch, number);
    }
    lanes->busy &= ~slice_of(at_limit);
    if (others_to_idle) idle_ended_tasks(batch);
    return rich;
}

/* Takes away the tasks that have stalled or that are better counted on their own. */
static void review_tasks(Batch *batch, bool canonical) {
    Lanes *lanes = &batch->lanes;
    Slice busy = lanes->busy;
    /* Canonical searches cannot share work, so the last few are quicker one at a time. */
    bool stragglers = canonical && batch->roots.supply_ended && count_lanes(busy) < LANES / 16;
    uint64_t allowance = canonical       ? PATIENCE - ROUNDS_BETWEEN_REVIEWS
                         : lanes->marked ? MARKED_ALLOWANCE
                                         : PLAIN_ALLOWANCE;
    bool any_ended = false;
    FOR_EACH_LANE (lane, busy) {
        Task *task = &batch->tasks[lanes->owner[lane]];
        uint64_t guesses = lanes->guesses[lanes->owner[lane]];
        bool stalled = stragglers || guesses > batch->job.guess_limit ||
                       guesses > allowance + ALLOWANCE_PER_SOLUTION * task->solutions;
        int deep = task->lanes < SPREAD_LANES ? LONG_COUNT_DEPTH : SPREAD_COUNT_DEPTH;
        bool long_count = guesses > LONG_COUNT_GUESSES ||
                          (guesses > EARLY_GUESSES && task->solutions >= RICH_SOLUTIONS &&
                           lanes->top[lane] - lanes->bottom[lane] >= deep);
        if (!(stalled || long_count) || task->lanes == 0) continue;
        (stalled ? batch->supply->hand_over : batch->supply->postpone)(batch->supply, task->puzzle);
        task->lanes = 0;
        any_ended = true;
    }
    if (any_ended) idle_ended_tasks(batch);
}

static void solve_puzzles(void *memory, Supply *supply) {
    Batch *batch = memory;
    Lanes *lanes = &batch->lanes;
    batch->job = *supply->job;
    batch->supply = supply;
    batch->found_count = 0;
    reset_roots(&batch->roots);
    reset_lanes(lanes, batch->job.puzzles.marks != NULL);
    bool canonical = order_matters(&batch->job);
    Pace usual = canonical ? PACE_CANONICAL : PACE_QUICK, pace = usual;
    for (unsigned rounds = 1;; rounds++) {
        if (!batch->roots.supply_ended) refill_lanes(batch);
        if (!any_lane(lanes->busy)) break;
        if (batch->roots.supply_ended && !canonical) {
            Slice thieves = share_work(lanes);
            FOR_EACH_LANE (lane, thieves) batch->tasks[lanes->owner[lane]].lanes++;
        }
        Round round = play_round(lanes, pace);
        int rich = accept_solutions(batch, round.solved);
        pace = rich && rich * LANES_PER_RICH_SOLUTION >= count_lanes(lanes->busy) ? PACE_COUNTING
                                                                                  : usual;
        Slice emptied = advance_stacks(lanes, &round);
        FOR_EACH_LANE (lane, emptied)
            if (--batch->tasks[lanes->owner[lane]].lanes == 0)
                finish_task(batch, lanes->owner[lane]);
        if (rounds % ROUNDS_BETWEEN_REVIEWS == 0) {
            if (supply->should_stop(supply)) break;
            review_tasks(batch, canonical);
        }
    }
    flush_solutions(batch);
}

#endif
