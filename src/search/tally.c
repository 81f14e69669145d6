#include "search/tally.h"

enum { SOLUTIONS_PER_HELPER = 1 << 15, GUESSES_PER_HELPER = 1 << 18 };

/* About how much longer either takes at the other sizes. */
enum { GENERAL_COST = 32 };

bool nf_add_to_tally(Worker *worker, Effort effort) {
    Tally *tally = worker->tally;
    uint64_t solutions = atomic_fetch_add(&tally->solutions, effort.solutions);
    uint64_t guesses = atomic_fetch_add(&tally->guesses, effort.guesses);
    if (tally->index == worker->crew->finished_puzzles)
        atomic_store_explicit(&worker->crew->solutions, solutions + effort.solutions,
                              memory_order_relaxed);
    if (guesses + effort.guesses > tally->job->guess_limit || nf_should_stop(worker))
        tally->gave_up = true;
    if (tally->gave_up || solutions + effort.solutions >= tally->job->solution_limit)
        tally->ended = true;
    return !tally->ended;
}

bool nf_tally_should_stop(Walk *walk) {
    Worker *worker = walk->user;
    Tally *tally = worker->tally;
    if (tally->guesses + walk->guesses > tally->job->guess_limit) tally->gave_up = true;
    return !nf_add_to_tally(worker, (Effort){0});
}

/* Helpers come with the work done, so that a count of a millisecond does not start dozens. */
uint64_t nf_helpers_earned(const Tally *tally) {
    if (tally->ended) return 0;
    uint64_t share = is_9x9(tally->job) ? 1 : GENERAL_COST;
    return tally->solutions / (SOLUTIONS_PER_HELPER / share) +
           tally->guesses / (GUESSES_PER_HELPER / share);
}

void nf_record_tally(const Tally *tally) {
    const Job *job = tally->job;
    size_t index = tally->index;
    uint64_t solutions = tally->solutions;
    if (solutions >= job->solution_limit)
        record_result(job, index, verdict_for(job->solution_limit, job->solution_limit),
                      job->solution_limit);
    else if (tally->gave_up)
        record_result(job, index, NINEFOLD_UNKNOWN, 0);
    else
        record_result(job, index, verdict_for(solutions, job->solution_limit), solutions);
}
