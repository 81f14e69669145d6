#include "search/long_count.h"

enum {
    SOLUTIONS_PER_WALK = 1024,

    /* Calls of count_some with no solution, after which the lanes are taken to be trapped. */
    BARREN_LIMIT = 32,
    /* The guesses that the one-puzzle engine gets before the lanes take over or go on. */
    GUESSES_PER_WALK = 2048,
};

static Count *count_of(const Worker *worker) { return (Count *)worker->tally; }

/* It is shown only if it is the only one, so it does not matter which thread is first. */
static void keep_solution(Count *count, const uint8_t *solution) {
    if (count->solution && !atomic_exchange(&count->has_solution, true))
        memcpy(count->solution, solution, CELLS);
}

/* Moves the newest nodes of `from` to `to`, as far as their doublings agree: a walk knows nothing
 * of those, so its whole count is doubled afterwards. */
static void take_equal_nodes(Frontier *to, Frontier *from) {
    int end = from->count;
    while (from->count && from->nodes[from->count - 1].doublings == from->nodes[end - 1].doublings)
        from->count--;
    to->count = end - from->count;
    memcpy(to->nodes, from->nodes + from->count, (size_t)to->count * sizeof(Triads));
}

/* Searches part of a frontier with the one-puzzle engine; returns whether the count goes on. */
static bool walk_some(Worker *worker, Frontier *frontier, Lessons *lessons, uint64_t guesses) {
    Count *count = count_of(worker);
    uint8_t solution[CELLS];
    Frontier part;
    Walk walk = {.puzzle = count->puzzle,
                 .solution_limit = count->tally.job->solution_limit < SOLUTIONS_PER_WALK
                                       ? count->tally.job->solution_limit
                                       : SOLUTIONS_PER_WALK,
                 .guess_limit = guesses,
                 .solution = solution,
                 .should_stop = nf_tally_should_stop,
                 .user = worker,
                 .frontier = &part,
                 .lessons = lessons};
    do {
        take_equal_nodes(&part, frontier);
        uint8_t doublings = part.count ? part.nodes[0].doublings : 0;
        worker->crew->context->isa->single(&walk);
        for (int k = 0; k < part.count; k++) {
            part.nodes[k].doublings = doublings;
            frontier->nodes[frontier->count++] = part.nodes[k];
        }
        if (walk.solutions) keep_solution(count, solution);
        if (!nf_add_to_tally(worker, (Effort){walk.solutions << doublings, walk.guesses}))
            return false;
    } while (part.count == 0 && frontier->count);
    return true;
}

/* With the crew's lock held. */
static void end_count(Crew *crew, Count *count) {
    count->tally.ended = true;
    pthread_cond_broadcast(&crew->changed);
}

/* Waits for work, and takes up to `most` nodes of it; false once the count has ended. */
static bool take_work(Worker *worker, Frontier *frontier, int most) {
    Crew *crew = worker->crew;
    Count *count = count_of(worker);
    pthread_mutex_lock(&crew->lock);
    count->hungry++;
    while (!count->offered.count && count->working && !count->tally.ended) nf_crew_wait(worker);
    count->hungry--;
    bool found = count->offered.count && !count->tally.ended;
    if (found) {
        frontier->count = count->offered.count < most ? count->offered.count : most;
        count->offered.count -= frontier->count;
        memcpy(frontier->nodes, count->offered.nodes + count->offered.count,
               (size_t)frontier->count * sizeof(Triads));
        if (count->offered.count) pthread_cond_broadcast(&crew->changed);
        count->working++;
    } else {
        end_count(crew, count);
    }
    pthread_mutex_unlock(&crew->lock);
    return found;
}

/* If another thread is waiting, lets `give` move some of this one's work to the offer. */
static void offer_work(Worker *worker, bool (*give)(void *, Frontier *), void *source) {
    Crew *crew = worker->crew;
    Count *count = count_of(worker);
    if (!count->hungry) return;
    pthread_mutex_lock(&crew->lock);
    if (!count->offered.count && give(source, &count->offered))
        pthread_cond_broadcast(&crew->changed);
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
    while (frontier->count && walk_some(worker, frontier, NULL, NINEFOLD_UNLIMITED))
        offer_work(worker, give_oldest_node, frontier);
}

/* The batch engine cannot learn from failure, so trapped lanes go one by one to the engine that
 * can, until one of them outlasts its `guesses` or is rich in solutions. */
static void rescue_lanes(Worker *worker, void *memory, Frontier *frontier, uint64_t guesses) {
    const BatchEngine *engine = worker->crew->context->isa->batch;
    Lessons lessons = {0};
    while (engine->take_lane(memory, frontier) && walk_some(worker, frontier, &lessons, guesses)) {
        if (frontier->count == 0) continue;
        engine->add_lane(memory, frontier->nodes, frontier->count);
        return;
    }
}

static void count_in_lanes(Worker *worker, void *memory, Frontier *frontier) {
    const BatchEngine *engine = worker->crew->context->isa->batch;
    for (int k = 0; k < frontier->count; k++) engine->add_lane(memory, &frontier->nodes[k], 1);
    /* Where rescues fail the puzzle is simply hard, so they take an ever smaller share. */
    for (uint64_t barren = 0, next_rescue = BARREN_LIMIT, guesses = GUESSES_PER_WALK;;) {
        Effort effort = {0};
        uint8_t solution[CELLS];
        bool more = engine->count_some(memory, &effort, solution);
        if (effort.solutions) keep_solution(count_of(worker), solution);
        if (!nf_add_to_tally(worker, effort) || !more) return;
        offer_work(worker, engine->shed_nodes, memory);
        if (effort.solutions) barren = 0, next_rescue = BARREN_LIMIT, guesses = GUESSES_PER_WALK;
        if (++barren < next_rescue) continue;
        rescue_lanes(worker, memory, frontier, guesses);
        next_rescue *= 2;
        guesses += guesses / 2;
    }
}

void nf_help_count(Worker *worker, Count *count) {
    const ninefold_context *context = worker->crew->context;
    void *memory = context->engine == ENGINE_SINGLE ? NULL : nf_batch_memory(context, worker);
    if (memory) context->isa->batch->begin_count(memory, count->puzzle);
    worker->tally = &count->tally;
    for (Frontier frontier; take_work(worker, &frontier, memory ? FEWEST_LANES : 1);) {
        if (memory)
            count_in_lanes(worker, memory, &frontier);
        else
            count_by_walking(worker, &frontier);
        pthread_mutex_lock(&worker->crew->lock);
        count->working--;
        pthread_mutex_unlock(&worker->crew->lock);
    }
    worker->tally = NULL;
}

void nf_open_count(Count *count, const Job *job, size_t index) {
    *count = (Count){.tally = {job, index},
                     .puzzle = puzzle_at(&job->puzzles, index),
                     .solution = job->solutions ? job->solutions + index * CELLS : NULL,
                     .working = 1};
}

void nf_lead_count(Worker *worker, Count *count) {
    Frontier left;
    left.count = 0; /* which stands for the whole puzzle */
    worker->tally = &count->tally;
    bool goes_on = walk_some(worker, &left, NULL, GUESSES_PER_WALK) && left.count;
    worker->tally = NULL;
    pthread_mutex_lock(&worker->crew->lock);
    count->working--;
    if (goes_on)
        count->offered = left;
    else
        end_count(worker->crew, count);
    pthread_mutex_unlock(&worker->crew->lock);
    if (goes_on) nf_help_count(worker, count);
}
