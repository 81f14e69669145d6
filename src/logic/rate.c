/* The public calls that rate and explain. */
#include "logic/logic.h"

typedef struct {
    const ninefold_puzzles *puzzles;
    ninefold_rating *ratings;
    ninefold_step_callback *callback;
    void *user;
    Worker *worker;
} Request;

static bool pass_on_step(void *user, const Step *step) {
    Request *request = user;
    if (!request->callback(request->user, step)) request->worker->crew->stopped = true;
    return !request->worker->crew->stopped;
}

static void rate_one(Worker *worker, size_t index, void *user) {
    Request request = *(Request *)user;
    ninefold_puzzle puzzle = ninefold_puzzle_at(request.puzzles, index);
    ninefold_verdict verdict =
        nf_puzzle_in_range(&puzzle) ? nf_solve_one(worker, &puzzle, 2, NULL) : NINEFOLD_INVALID;
    Logic *logic = verdict == NINEFOLD_UNIQUE ? nf_logic_of(worker) : NULL;
    if (verdict != NINEFOLD_UNIQUE) request.ratings[index].verdict = (uint8_t)verdict;
    if (!logic) return;
    request.worker = worker;
    nf_begin_puzzle(logic, &puzzle, request.callback != NULL);
    ninefold_rating rating =
        nf_follow_path(logic, ANY_RATING, request.callback ? pass_on_step : NULL, &request);
    if (rating.verdict == NINEFOLD_UNIQUE) request.ratings[index] = rating;
}

static ninefold_status run(ninefold_context *context, Request request) {
    if (!context || !nf_are_puzzles(request.puzzles) ||
        (request.puzzles->count && !request.ratings))
        return NINEFOLD_BAD_ARGUMENT;
    for (size_t k = 0; k < request.puzzles->count; k++)
        request.ratings[k] = (ninefold_rating){NINEFOLD_UNKNOWN};
    return nf_for_each(context, request.puzzles->count, rate_one, &request);
}

ninefold_status ninefold_rate(ninefold_context *context, const ninefold_puzzles *puzzles,
                              ninefold_rating *ratings) {
    return run(context, (Request){puzzles, ratings});
}

ninefold_status ninefold_explain(ninefold_context *context, const ninefold_puzzle *puzzle,
                                 ninefold_step_callback *callback, void *user,
                                 ninefold_rating *rating) {
    ninefold_rating unused;
    if (!puzzle || !callback) return NINEFOLD_BAD_ARGUMENT;
    return run(context,
               (Request){&(ninefold_puzzles){1, puzzle->givens, puzzle->marks, puzzle->box},
                         rating ? rating : &unused, callback, user});
}
