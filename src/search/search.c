#include "search/search.h"

typedef struct {
    size_t count;
    void (*work)(Worker *worker, size_t index, void *user);
    void *user;
} Loop;

static void work_on_loop(Worker *worker) {
    const Loop *loop = worker->crew->task;
    for (size_t index;
         !nf_should_stop(worker) && (index = worker->crew->started_puzzles++) < loop->count;)
        loop->work(worker, index, loop->user);
}

static uint64_t helpers_for_loop(const Crew *crew) {
    size_t count = ((const Loop *)crew->task)->count, started = crew->started_puzzles;
    return started < count ? (count - started) / (started / 4 + 1) : 0;
}

ninefold_status nf_for_each(ninefold_context *context, size_t count,
                            void (*work)(Worker *worker, size_t index, void *user), void *user) {
    Loop loop = {count, work, user};
    Crew crew;
    nf_crew_open(&crew, context);
    crew.task = &loop;
    crew.work = work_on_loop;
    crew.helpers_wanted = helpers_for_loop;
    nf_crew_run(&crew);
    return nf_crew_close(&crew);
}

ninefold_verdict nf_solve_one(Worker *worker, const ninefold_puzzle *puzzle, uint64_t limit,
                              uint8_t *solution) {
    uint64_t guess_limit = worker->crew->context->guess_limit;
    Walk walk = {.puzzle = {puzzle->givens, puzzle->marks},
                 .box = puzzle->box,
                 .solution_limit = limit,
                 .guess_limit = guess_limit,
                 .solution = solution,
                 .should_stop = nf_walk_should_stop,
                 .any_order = (limit > 1 || !solution) && guess_limit == NINEFOLD_UNLIMITED,
                 .user = worker};
    return nf_walk(worker->crew, &walk) == WALK_GAVE_UP ? NINEFOLD_UNKNOWN
                                                        : verdict_for(walk.solutions, limit);
}

static bool outer_goes_on(void *worker, const ninefold_progress *progress) {
    return (void)progress, !nf_should_stop(worker);
}

ninefold_context *nf_inner_context(Worker *worker) {
    const ninefold_context *outer = worker->crew->context;
    if (!worker->inner && ninefold_context_new(&worker->inner) != NINEFOLD_OK)
        return nf_run_out_of_memory(worker), NULL;
    ninefold_context *inner = worker->inner;
    ninefold_set_isa(inner, outer->isa->name);
    inner->engine = outer->engine;
    inner->threads = 1;
    inner->guess_limit = outer->guess_limit;
    inner->report_interval = outer->report_interval;
    ninefold_set_progress(inner, outer_goes_on, worker);
    return inner;
}
