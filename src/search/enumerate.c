/* One puzzle's solutions in turn, in the canonical order. */
#include "search/search.h"

typedef struct {
    Crew crew;
    ninefold_solution_callback *callback;
    void *user;
} Enumeration;

static bool pass_on_solution(Walk *walk) {
    Enumeration *enumeration = walk->user;
    Crew *crew = &enumeration->crew;
    if (!enumeration->callback(enumeration->user, walk->solution) || crew->context->cancelled)
        crew->stopped = true;
    return !crew->stopped;
}

static bool enumeration_should_stop(Walk *walk) {
    Enumeration *enumeration = walk->user;
    enumeration->crew.solutions = walk->solutions;
    return nf_should_stop(&enumeration->crew.context->workers[0]);
}

ninefold_status nf_enumerate_some(ninefold_context *context, const ninefold_puzzles *puzzles,
                                  size_t index, uint64_t limit,
                                  ninefold_solution_callback *callback, void *user,
                                  ninefold_verdict *verdict) {
    if (!context || !nf_are_puzzles(puzzles) || index >= puzzles->count || !callback)
        return NINEFOLD_BAD_ARGUMENT;
    uint8_t solution[MAX_CELLS];
    Enumeration enumeration = {.callback = callback, .user = user};
    Walk walk = {.puzzle = puzzle_at(puzzles, index),
                 .box = puzzles->box,
                 .solution_limit = limit,
                 .guess_limit = context->guess_limit,
                 .solution = solution,
                 .visit = pass_on_solution,
                 .should_stop = enumeration_should_stop,
                 .user = &enumeration};
    nf_crew_open(&enumeration.crew, context);
    ninefold_verdict found = NINEFOLD_UNKNOWN;
    if (!puzzle_in_range(walk.puzzle, walk.box))
        found = NINEFOLD_INVALID;
    else if (!enumeration.crew.stopped && nf_walk(&enumeration.crew, &walk) != WALK_GAVE_UP)
        found = verdict_for(walk.solutions, walk.solution_limit);
    if (verdict) *verdict = found;
    return nf_crew_close(&enumeration.crew);
}

ninefold_status ninefold_enumerate(ninefold_context *context, const ninefold_puzzles *puzzles,
                                   size_t index, ninefold_solution_callback *callback, void *user,
                                   ninefold_verdict *verdict) {
    return nf_enumerate_some(context, puzzles, index, NINEFOLD_UNLIMITED, callback, user, verdict);
}
