/* The commonest search, with nothing around it: 9x9 givens, and a proof of uniqueness. */
#ifndef NF_SEARCH_PLAIN_H
#define NF_SEARCH_PLAIN_H

#include "search/sample.h"

/* Without a crew nothing can cancel a call, so it must have one soon. */
enum { WORK_BEFORE_CREW = 800 };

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

/* Proves the first of some 9x9 puzzles, at no more cost than one call for each, until the rest
 * call for nf_run_job. Most small batches end here. */
INLINE Sample solve_few(const ninefold_context *context, const uint8_t *givens, size_t count,
                        uint8_t *verdicts, uint8_t *solutions) {
    Sample sample = {0};
    if (context->guess_limit != NINEFOLD_UNLIMITED || context->cancelled) return sample;
    Walk walk;
    prepare_plain_walk(&walk, LONG_SEARCH_GUESSES);
    for (size_t k = 0; k < count && sample.work < WORK_BEFORE_CREW &&
                       !worth_a_sheet(context->engine, count - k, sample);
         k++) {
        ninefold_verdict verdict = solve_plainly(context->isa, &walk, givens + k * CELLS,
                                                 solutions ? solutions + k * CELLS : NULL);
        if (verdict == NINEFOLD_UNKNOWN) break;
        verdicts[k] = (uint8_t)verdict;
        sample = (Sample){k + 1, sample.work + work_of(&walk)};
    }
    return sample;
}

#endif
