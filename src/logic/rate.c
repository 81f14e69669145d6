/* The public calls that rate, explain and hint. */
#include "logic/logic.h"

typedef struct {
    const ninefold_puzzles *puzzles;
    ninefold_rating *ratings;
    ninefold_step_callback *callback;
    void *user;
    Worker *worker;
} Request;

static ninefold_verdict verdict_of(Worker *worker, const ninefold_puzzle *puzzle,
                                   uint8_t *solution) {
    return nf_puzzle_in_range(puzzle) ? nf_solve_one(worker, puzzle, 2, solution)
                                      : NINEFOLD_INVALID;
}

static bool pass_on_step(void *user, const Step *step) {
    Request *request = user;
    if (!request->callback(request->user, step)) request->worker->crew->stopped = true;
    return !request->worker->crew->stopped;
}

static void rate_one(Worker *worker, size_t index, void *user) {
    Request request = *(Request *)user;
    ninefold_puzzle puzzle = ninefold_puzzle_at(request.puzzles, index);
    ninefold_verdict verdict = verdict_of(worker, &puzzle, NULL);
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

typedef struct {
    const ninefold_puzzle *game;
    ninefold_hint *hint;
} Question;

static bool find_mistake(const ninefold_puzzle *game, const uint8_t *solution,
                         ninefold_hint *hint) {
    for (int cell = 0; game->marks && cell < shape_of(game->box).cells; cell++) {
        uint32_t marks = game->marks[cell];
        if (marks >> (solution[cell] - 1) & 1) continue;
        if (is_single(marks))
            return hint->kind = NINEFOLD_HINT_WRONG_DIGIT,
                   hint->mistake = candidate_of(cell, __builtin_ctz(marks)), true;
        if (!hint->kind)
            hint->kind = NINEFOLD_HINT_ERASED,
            hint->mistake = candidate_of(cell, solution[cell] - 1);
    }
    return hint->kind != NINEFOLD_HINT_NONE;
}

static void advise(Worker *worker, size_t index, void *user) {
    (void)index;
    const ninefold_puzzle *game = ((Question *)user)->game;
    ninefold_hint *hint = ((Question *)user)->hint;
    uint8_t solution[MAX_CELLS], grid[MAX_CELLS];
    hint->verdict =
        !nf_puzzle_in_range(game) ? NINEFOLD_INVALID
        : !game->givens
            ? NINEFOLD_MULTIPLE
            : verdict_of(worker, &(ninefold_puzzle){game->box, game->givens, NULL}, solution);
    if (hint->verdict == NINEFOLD_MULTIPLE && game->marks)
        hint->verdict = verdict_of(worker, game, solution);
    if (hint->verdict != NINEFOLD_UNIQUE || find_mistake(game, solution, hint)) return;
    for (int cell = 0; cell < shape_of(game->box).cells; cell++)
        grid[cell] =
            (game->givens && game->givens[cell]) || (game->marks && is_single(game->marks[cell]))
                ? solution[cell]
                : 0;
    Logic *logic = nf_logic_of(worker);
    if (logic) nf_begin_puzzle(logic, &(ninefold_puzzle){game->box, grid, game->marks}, true);
    if (logic && !logic->position.empty_cells)
        hint->kind = NINEFOLD_HINT_SOLVED;
    else if (logic && nf_find_step(logic, ANY_RATING))
        hint->kind = NINEFOLD_HINT_STEP, hint->step = &logic->step;
    else
        hint->verdict = NINEFOLD_UNKNOWN;
}

ninefold_status ninefold_find_hint(ninefold_context *context, const ninefold_puzzle *game,
                                   ninefold_hint *hint) {
    if (!context || !game || !hint ||
        !nf_are_puzzles(&(ninefold_puzzles){1, game->givens, game->marks, game->box}))
        return NINEFOLD_BAD_ARGUMENT;
    *hint = (ninefold_hint){.verdict = NINEFOLD_UNKNOWN, .box = game->box};
    return nf_for_each(context, 1, advise, &(Question){game, hint});
}
