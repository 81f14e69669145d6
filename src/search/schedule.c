#include "search/schedule.h"

#include "search/postponed.h"

enum {
    /* A count that passes this many solutions on its own is postponed. */
    LONG_COUNT_SOLUTIONS = 1024,
    WORK_BETWEEN_POLLS = 256,
    /* So many repay a thread however easy they are. */
    PUZZLES_PER_HELPER = 4096,
    /* A claim leaves enough for the threads to end together. */
    CLAIMS_PER_THREAD = 16,
    MOST_SHEETS_PER_CLAIM = 16,
    /* One sheet could take all of a small job and leave the other threads idle. So it is divided,
     * if this many of its counts show them to be dear. */
    TRIAL_COUNTS = 4,
    WORK_OF_DEAR_TRIALS = 512,
};

typedef struct {
    const Job *job;
    Sample before;
    atomic_bool any_postponed;
} Schedule;

static size_t unclaimed(const Crew *crew) {
    const Schedule *schedule = crew->task;
    return schedule->job->puzzles.count - crew->started_puzzles;
}

static size_t claim_unpolled(Crew *crew, size_t most, size_t *first) {
    const Schedule *schedule = crew->task;
    size_t count = 0;
    *first = crew->started_puzzles;
    do {
        size_t left = schedule->job->puzzles.count - *first;
        count = left < most ? left : most;
    } while (count && !atomic_compare_exchange_weak(&crew->started_puzzles, first, *first + count));
    return count;
}

static bool should_stop(Supply *supply) { return nf_should_stop((Worker *)supply); }

static size_t claim(Supply *supply, size_t lanes, size_t *first) {
    if (should_stop(supply)) return 0;
    Worker *worker = (Worker *)supply;
    Crew *crew = worker->crew;
    size_t sheets = 1 + unclaimed(crew) / (lanes * CLAIMS_PER_THREAD * crew->threads);
    if (sheets > MOST_SHEETS_PER_CLAIM) sheets = MOST_SHEETS_PER_CLAIM;
    size_t count = claim_unpolled(
        crew, lanes * sheets < worker->share ? lanes * sheets : worker->share, first);
    worker->share -= count;
    return count;
}

static void postpone(Supply *supply, size_t index) {
    Schedule *schedule = ((Worker *)supply)->crew->task;
    supply->job->verdicts[index] = VERDICT_POSTPONED;
    schedule->any_postponed = true;
}

/* Returns the work that it took. */
static uint64_t solve_alone(Worker *worker, size_t index) {
    const Job *job = worker->supply.job;
    /* Such a search may also move to the lanes, where a long one is quicker. */
    bool any_order = is_9x9(job) && !order_matters(job) && job->guess_limit > LONG_SEARCH_GUESSES;
    bool may_be_long = job->solution_limit > LONG_COUNT_SOLUTIONS;
    Walk walk = {.puzzle = puzzle_at(&job->puzzles, index),
                 .box = job->puzzles.box,
                 .solution_limit = may_be_long ? LONG_COUNT_SOLUTIONS : job->solution_limit,
                 .guess_limit = any_order ? LONG_SEARCH_GUESSES : job->guess_limit,
                 .solution = job->solutions ? job->solutions + index * job->cells : NULL,
                 .should_stop = nf_walk_should_stop,
                 .any_order = any_order,
                 .user = worker};
    if (!puzzle_in_range(walk.puzzle, walk.box)) {
        record_result(job, index, NINEFOLD_INVALID, 0);
        return 1;
    }
    WalkEnd end = nf_walk(worker->crew, &walk);
    if (end == WALK_AT_LIMIT ? may_be_long : end == WALK_GAVE_UP && any_order)
        postpone(&worker->supply, index);
    else if (end == WALK_GAVE_UP)
        record_result(job, index, NINEFOLD_UNKNOWN, 0);
    else
        record_result(job, index, verdict_for(walk.solutions, job->solution_limit), walk.solutions);
    if (!is_9x9(job)) return (walk.guesses + 1) * (job->cells / 4);
    return work_of(&walk);
}

static void hand_over(Supply *supply, size_t index) {
    if (!should_stop(supply)) solve_alone((Worker *)supply, index);
}

static void work_on_puzzles(Worker *worker) {
    Crew *crew = worker->crew;
    const Schedule *schedule = crew->task;
    worker->supply = (Supply){schedule->job, claim, hand_over, postpone, should_stop};
    Sample sample = schedule->before;
    uint64_t next_poll = WORK_BETWEEN_POLLS;
    bool may_divide = crew->threads > 1 && schedule->job->solution_limit > LONG_COUNT_SOLUTIONS;
    for (size_t index = 0;; sample.puzzles++) {
        bool in_lanes = is_9x9(schedule->job) && !(may_divide && sample.puzzles < TRIAL_COUNTS) &&
                        worth_a_sheet(crew->context->engine, unclaimed(crew), sample);
        void *memory = in_lanes ? nf_batch_memory(crew->context, worker) : NULL;
        if (memory) {
            bool dear = may_divide && sample.work >= WORK_OF_DEAR_TRIALS;
            worker->share = dear ? schedule->job->puzzles.count / crew->threads + 1 : SIZE_MAX;
            crew->context->isa->batch->solve(memory, &worker->supply);
        }
        if (crew->stopped || !claim_unpolled(crew, 1, &index)) return;
        sample.work += solve_alone(worker, index);
        if (sample.work < next_poll) continue;
        next_poll = sample.work + WORK_BETWEEN_POLLS;
        nf_should_stop(worker);
    }
}

static uint64_t helpers_for_puzzles(const Crew *crew) {
    /* What is left must outlast a helper's start, going by how far the caller has got alone. */
    size_t started = crew->started_puzzles;
    return unclaimed(crew) / (started ? started / 4 + 1 : PUZZLES_PER_HELPER);
}

ninefold_status nf_run_job(ninefold_context *context, const Job *job, Sample before) {
    size_t count = job->puzzles.count;
    Schedule schedule = {.job = job, .before = before};
    Crew crew;
    nf_crew_open(&crew, context);
    if (count) memset(job->verdicts + before.puzzles, NINEFOLD_UNKNOWN, count - before.puzzles);
    crew.started_puzzles = before.puzzles;
    crew.task = &schedule;
    crew.work = work_on_puzzles;
    crew.helpers_wanted = helpers_for_puzzles;
    crew.surely_large = count >= 4 * (size_t)PUZZLES_PER_HELPER;
    nf_crew_run(&crew);

    if (schedule.any_postponed) nf_run_postponed(&crew, job);
    for (size_t index = 0; crew.stopped && index < count; index++)
        if (job->verdicts[index] == NINEFOLD_UNKNOWN || job->verdicts[index] == VERDICT_POSTPONED)
            record_result(job, index, NINEFOLD_UNKNOWN, 0);
    return nf_crew_close(&crew);
}
