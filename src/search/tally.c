#include "search/tally.h"

enum { SOLUTIONS_PER_HELPER = 1 << 15, GUESSES_PER_HELPER = 1 << 18 };

bool nf_add_to_tally(Worker *worker, Effort effort) {
    Tally *tally = worker->crew->task;
    uint64_t solutions = atomic_fetch_add(&worker->crew->solutions, effort.solutions);
    uint64_t guesses = atomic_fetch_add(&tally->guesses, effort.guesses);
    if (guesses + effort.guesses > tally->job->guess_limit || nf_should_stop(worker))
        tally->gave_up = true;
    if (tally->gave_up || solutions + effort.solutions >= tally->job->solution_limit)
        tally->ended = true;
    return !tally->ended;
}

bool nf_tally_should_stop(Walk *walk) {
    Worker *worker = walk->user;
    Tally *tally = worker->crew->task;
    if (tally->guesses + walk->guesses > tally->job->guess_limit) tally->gave_up = true;
    return !nf_add_to_tally(worker, (Effort){0});
}

/* Helpers come with the work done, so that a count of a millisecond does not start dozens. */
uint64_t nf_helpers_for_tally(const Crew *crew) {
    const Tally *tally = crew->task;
    if (tally->ended) return 0;
    return crew->solutions / SOLUTIONS_PER_HELPER + tally->guesses / GUESSES_PER_HELPER;
}

void nf_record_tally(Crew *crew, size_t index) {
    const Tally *tally = crew->task;
    const Job *job = tally->job;
    uint64_t solutions = atomic_exchange(&crew->solutions, 0);
    if (solutions >= job->solution_limit)
        record_result(job, index, verdict_for(job->solution_limit, job->solution_limit),
                      job->solution_limit);
    else if (tally->gave_up)
        record_result(job, index, NINEFOLD_UNKNOWN, 0);
    else
        record_result(job, index, verdict_for(solutions, job->solution_limit), solutions);
    crew->task = NULL;
}
