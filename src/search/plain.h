/* The commonest search, with nothing around it: 9x9 givens, and a proof of uniqueness. */
#ifndef NF_SEARCH_PLAIN_H
#define NF_SEARCH_PLAIN_H

#include "search/isa.h"

/* Sets every field by itself, since GCC would first clear the whole with a slow instruction. */
INLINE void prepare_plain_walk(Walk *walk, uint64_t guess_limit) {
    walk->puzzle.marks = NULL;
    walk->box = (ninefold_box){3, 3};
    walk->solution_limit = 2;
    walk->guess_limit = guess_limit;
    walk->visit = walk->should_stop = NULL;
    walk->user = NULL;
    walk->any_order = true;
    walk->frontier = NULL;
    walk->lessons = NULL;
    walk->solutions = walk->guesses = 0;
}

/* `solution` is optional, and gets zeros unless the verdict is NINEFOLD_UNIQUE. */
INLINE ninefold_verdict solve_plainly(const Isa *isa, Walk *walk, const uint8_t *givens,
                                      uint8_t *solution) {
    ninefold_verdict verdict = NINEFOLD_INVALID;
    walk->puzzle.givens = givens;
    walk->solution = solution;
    if (givens && givens_in_range(givens))
        verdict =
            isa->single(walk) == WALK_GAVE_UP ? NINEFOLD_UNKNOWN : verdict_for(walk->solutions, 2);
    if (solution && verdict != NINEFOLD_UNIQUE) clear_grid(solution);
    return verdict;
}

#endif
