/* The public calls that solve and count. */

#include "search/general/general.h"
#include "search/plain.h"
#include "search/schedule.h"
#include "search/search.h"

ninefold_verdict ninefold_solve(const uint8_t givens[81], uint8_t solution[81]) {
    Walk walk;
    prepare_plain_walk(&walk, NINEFOLD_UNLIMITED);
    return solve_plainly(nf_best_isa(), &walk, givens, solution);
}

bool nf_are_puzzles(const ninefold_puzzles *puzzles) {
    if (!puzzles || (puzzles->count && !puzzles->givens && !puzzles->marks)) return false;
    unsigned size = size_of(puzzles->box);
    return HAS_GENERAL_ENGINE ? size != 0 : size == 9;
}

static ninefold_status run(ninefold_context *context, const ninefold_puzzles *puzzles, Job job,
                           Sample before) {
    if (!context || !nf_are_puzzles(puzzles) || (puzzles->count && !job.verdicts))
        return NINEFOLD_BAD_ARGUMENT;
    job.puzzles = *puzzles;
    job.cells = (size_t)shape_of(puzzles->box).cells;
    job.guess_limit = context->guess_limit;
    return nf_run_job(context, &job, before);
}

ninefold_status ninefold_solve_batch(ninefold_context *context, const ninefold_puzzles *puzzles,
                                     uint8_t *verdicts, uint8_t *solutions) {
    Sample first = {0};
    if (context && puzzles && verdicts && puzzles->givens && !puzzles->marks &&
        size_of(puzzles->box) == 9) {
        first = solve_few(context, puzzles->givens, puzzles->count, verdicts, solutions);
        if (first.puzzles && first.puzzles == puzzles->count) return NINEFOLD_OK;
    }
    return run(context, puzzles,
               (Job){.solution_limit = 2, .verdicts = verdicts, .solutions = solutions}, first);
}

ninefold_status ninefold_solve_any(ninefold_context *context, const ninefold_puzzles *puzzles,
                                   uint8_t *verdicts, uint8_t *solutions) {
    return run(context, puzzles,
               (Job){.solution_limit = 1, .verdicts = verdicts, .solutions = solutions},
               (Sample){0});
}

ninefold_status ninefold_count(ninefold_context *context, const ninefold_puzzles *puzzles,
                               uint64_t limit, uint8_t *verdicts, uint64_t *counts) {
    if (limit == 0 || (puzzles && puzzles->count && !counts)) return NINEFOLD_BAD_ARGUMENT;
    return run(context, puzzles,
               (Job){.solution_limit = limit, .verdicts = verdicts, .counts = counts}, (Sample){0});
}
