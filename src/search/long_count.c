#include "search/long_count.h"

enum {
    SOLUTIONS_PER_WALK = 1024,
    SOLUTIONS_PER_HELPER = 1 << 15,
    /* Calls of count_some with no solution, after which the lanes are taken to be trapped. */
    BARREN_LIMIT = 32,
};

typedef struct {
    const Job *job;
    Puzzle puzzle;
    atomic_uint_fast64_t guesses;
    atomic_bool ended; /* at a limit, or with no work left anywhere */
    atomic_bool gave_up;
    atomic_uint hungry; /* threads that wait for work */
    /* Under the crew's lock: */
    Frontier offered;
    unsigned working;
} Count;

/* Adds to the totals, and returns whether the count goes on. */
static bool publish(Worker *worker, Effort effort) {
    Count *count = worker->crew->task;
    uint64_t solutions = atomic_fetch_add(&worker->crew->solutions, effort.solutions);
    uint64_t guesses = atomic_fetch_add(&count->guesses, effort.guesses);
    if (guesses + effort.guesses > count->job->guess_limit || nf_should_stop(worker))
        count->gave_up = true;
    if (count->gave_up || solutions + effort.solutions >= count->job->solution_limit)
        count->ended = true;
    return !count->ended;
}

static bool walk_should_stop(Walk *walk) {
    Worker *worker = walk->user;
    Count *count = worker->crew->task;
    if (count->guesses + walk->guesses > count->job->guess_limit) count->gave_up = true;
    return !publish(worker, (Effort){0});
}

/* Searches part of a frontier with the one-puzzle engine; returns whether the count goes on. */
static bool walk_some(Worker *worker, Frontier *frontier, Lessons *lessons) {
    Count *count = worker->crew->task;
    Walk walk = {.puzzle = count->puzzle,
                 .solution_limit = SOLUTIONS_PER_WALK,
                 .guess_limit = NINEFOLD_UNLIMITED,
                 .should_stop = walk_should_stop,
                 .user = worker,
                 .frontier = frontier,
                 .lessons = lessons};
    worker->crew->context->isa->single(&walk);
    return publish(worker, (Effort){walk.solutions, walk.guesses});
}

/* Waits for work; false once the count has ended. */
static bool take_work(Worker *worker, Frontier *frontier) {
    Crew *crew = worker->crew;
    Count *count = crew->task;
    pthread_mutex_lock(&crew->lock);
    count->hungry++;
    while (!count->offered.count && count->working && !count->ended) nf_crew_wait(worker);
    count->hungry--;
    bool found = count->offered.count && !count->ended;
    if (found) {
        frontier->count = count->offered.count;
        memcpy(frontier->nodes, count->offered.nodes, (size_t)frontier->count * sizeof(Triads));
        count->offered.count = 0;
        count->working++;
    } else {
        pthread_cond_broadcast(&crew->changed);
    }
    pthread_mutex_unlock(&crew->lock);
    return found;
}

/* If another thread is waiting, lets `give` move some of this one's work to the offer. */
static void offer_work(Crew *crew, bool (*give)(void *, Frontier *), void *source) {
    Count *count = crew->task;
    if (!count->hungry) return;
    pthread_mutex_lock(&crew->lock);
    if (!count->offered.count && give(source, &count->offered)) pthread_cond_signal(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
}

static bool give_oldest_node(void *source, Frontier *offer) {
    Frontier *own = source;
    if (own->count < 2) return false;
    offer->nodes[offer->count++] = own->nodes[0];
    memmove(own->nodes, own->nodes + 1, (size_t)--own->count * sizeof(Triads));
    return true;
}

static void count_by_walking(Worker *worker, Frontier *frontier) {
    while (frontier->count && walk_some(worker, frontier, NULL))
        offer_work(worker->crew, give_oldest_node, frontier);
}

/* The batch engine cannot learn from failure, so trapped lanes go one by one to the engine that
 * can, until one of them turns out to be rich in solutions. */
static void rescue_lanes(Worker *worker, void *memory, Frontier *frontier) {
    const BatchEngine *engine = worker->crew->context->isa->batch;
    Lessons lessons = {0};
    while (engine->take_lane(memory, frontier) && walk_some(worker, frontier, &lessons)) {
        if (frontier->count == 0) continue;
        engine->add_lane(memory, frontier);
        return;
    }
}

static void count_in_lanes(Worker *worker, void *memory, Frontier *frontier) {
    const BatchEngine *engine = worker->crew->context->isa->batch;
    engine->add_lane(memory, frontier);
    for (int barren = 0;;) {
        Effort effort = {0};
        bool more = engine->count_some(memory, &effort);
        if (!publish(worker, effort) || !more) return;
        offer_work(worker->crew, engine->take_lane, memory);
        barren = effort.solutions ? 0 : barren + 1;
        if (barren == BARREN_LIMIT) rescue_lanes(worker, memory, frontier), barren = 0;
    }
}

static void work_on_count(Worker *worker) {
    Crew *crew = worker->crew;
    Count *count = crew->task;
    const ninefold_context *context = crew->context;
    void *memory = context->engine == ENGINE_SINGLE ? NULL : nf_batch_memory(context, worker);
    if (memory) context->isa->batch->begin_count(memory, count->puzzle);
    for (Frontier frontier; take_work(worker, &frontier);) {
        if (memory)
            count_in_lanes(worker, memory, &frontier);
        else
            count_by_walking(worker, &frontier);
        pthread_mutex_lock(&crew->lock);
        count->working--;
        pthread_mutex_unlock(&crew->lock);
    }
}

/* Helpers come with the work done, so that a count of a millisecond does not start dozens. */
static unsigned helpers_for_count(const Crew *crew) {
    const Count *count = crew->task;
    uint64_t wanted = crew->solutions / SOLUTIONS_PER_HELPER;
    return count->ended                    ? 0
           : wanted < NINEFOLD_MAX_THREADS ? (unsigned)wanted
                                           : NINEFOLD_MAX_THREADS;
}

void nf_count_long(Crew *crew, const Job *job, size_t index) {
    Count count = {.job = job, .puzzle = puzzle_at(&job->puzzles, index)};
    crew->task = &count;
    crew->work = work_on_count;
    /* An empty frontier stands for the whole puzzle. */
    if (walk_some(&crew->context->workers[0], &count.offered, NULL) && count.offered.count) {
        crew->helpers_wanted = helpers_for_count;
        nf_crew_run(crew);
    }
    uint64_t solutions = atomic_exchange(&crew->solutions, 0);
    if (solutions >= job->solution_limit)
        record_result(job, index, NINEFOLD_MULTIPLE, job->solution_limit);
    else if (count.gave_up)
        record_result(job, index, NINEFOLD_UNKNOWN, 0);
    else
        record_result(job, index, verdict_for(solutions, job->solution_limit), solutions);
    crew->task = NULL;
}
