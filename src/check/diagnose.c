/* Why a puzzle is not proper, found by solving it with one clue changed at a time.
 *
 * One puzzle has too few such trials for the batch engine, so those of many puzzles are pooled. */
#include <stdlib.h>

#include "search/search.h"

enum { MOST_TRIALS = 2048, POOL_CELLS = MOST_TRIALS * CELLS };

/* A puzzle, which always has givens, and its diagnosis so far. */
typedef struct {
    ninefold_puzzle puzzle;
    ninefold_diagnosis *diagnosis;
    int solution_count;
} Case;

typedef struct {
    ninefold_diagnosis *diagnosis;
    uint16_t cell;
    uint8_t digit; /* 0 removes the clue */
} Change;

typedef struct {
    ninefold_context *context;
    Shape shape;
    ninefold_status status;
    size_t started; /* puzzles, for progress reports */
    uint64_t report_due;
    ninefold_puzzles trials; /* those that wait for a verdict */
    Change changes[MOST_TRIALS];
    uint64_t counts[MOST_TRIALS];
    uint8_t verdicts[MOST_TRIALS];
    uint8_t givens[POOL_CELLS];
    uint32_t marks[POOL_CELLS];
} Pool;

static void give_up(ninefold_diagnosis *diagnosis) {
    *diagnosis = (ninefold_diagnosis){NINEFOLD_UNKNOWN, diagnosis->clues, diagnosis->symmetries};
}

static void copy_puzzle(Shape shape, const ninefold_puzzle *puzzle, uint8_t *givens,
                        uint32_t *marks) {
    memcpy(givens, puzzle->givens, (size_t)shape.cells);
    if (puzzle->marks) memcpy(marks, puzzle->marks, (size_t)shape.cells * sizeof *marks);
}

/* A clue's pencil mark is the clue itself, and goes with it. */
static void apply(Shape shape, Change change, uint8_t *givens, uint32_t *marks) {
    if (marks && givens[change.cell]) marks[change.cell] = all_digits(shape);
    givens[change.cell] = change.digit;
}

/* What a change shows depends on the verdict of the puzzle without it. */
static void conclude(Change change, ninefold_verdict verdict) {
    ninefold_diagnosis *diagnosis = change.diagnosis;
    bool proper = verdict == NINEFOLD_UNIQUE;
    if (verdict == NINEFOLD_UNKNOWN) give_up(diagnosis);
    if (diagnosis->verdict == NINEFOLD_UNIQUE) diagnosis->redundant[change.cell] = proper;
    if (diagnosis->verdict == NINEFOLD_NONE && proper)
        diagnosis->repairs[change.cell] |= 1U << change.digit;
    if (diagnosis->verdict == NINEFOLD_MULTIPLE && !diagnosis->hint_suffices &&
        (proper || !diagnosis->hint_digit)) {
        diagnosis->hint_cell = change.cell;
        diagnosis->hint_digit = change.digit;
        diagnosis->hint_suffices = proper;
    }
}

/* False once a search has failed or the progress callback has cancelled. */
static bool may_search(Pool *pool) {
    if (pool->status == NINEFOLD_OK)
        pool->status = nf_report_between_calls(pool->context, &pool->report_due, pool->started);
    return pool->status == NINEFOLD_OK;
}

/* Counts up to `limit` solutions. */
static void search(Pool *pool, const ninefold_puzzles *puzzles, uint64_t limit) {
    memset(pool->verdicts, NINEFOLD_UNKNOWN, puzzles->count);
    if (puzzles->count && may_search(pool))
        pool->status = ninefold_count(pool->context, puzzles, limit, pool->verdicts, pool->counts);
}

static void run_trials(Pool *pool) {
    search(pool, &pool->trials, 2);
    for (size_t k = 0; k < pool->trials.count; k++) conclude(pool->changes[k], pool->verdicts[k]);
    pool->trials.count = 0;
}

static void propose(Pool *pool, const Case *study, int cell, int digit) {
    size_t cells = (size_t)pool->shape.cells;
    if (pool->trials.count == MOST_TRIALS || (pool->trials.count + 1) * cells > POOL_CELLS)
        run_trials(pool);
    size_t index = pool->trials.count++;
    uint8_t *givens = pool->givens + index * cells;
    uint32_t *marks = study->puzzle.marks ? pool->marks + index * cells : NULL;
    pool->changes[index] = (Change){study->diagnosis, (uint16_t)cell, (uint8_t)digit};
    copy_puzzle(pool->shape, &study->puzzle, givens, marks);
    apply(pool->shape, pool->changes[index], givens, marks);
}

static void find_clashes(Shape shape, const Case *study) {
    const uint8_t *givens = study->puzzle.givens;
    for (int first = 0; first < shape.cells; first++)
        for (int second = 0; givens[first] && second < first; second++)
            if (givens[first] == givens[second] && are_peers(shape, first, second))
                study->diagnosis->clash = study->diagnosis->culprits[first] =
                    study->diagnosis->culprits[second] = true;
}

/* Drops each clue in turn for good, if the rest still have no solution. */
static void find_conflict(Pool *pool, const Case *study) {
    const ninefold_puzzle *puzzle = &study->puzzle;
    uint8_t givens[MAX_CELLS];
    uint32_t all_marks[MAX_CELLS], *marks = puzzle->marks ? all_marks : NULL;
    copy_puzzle(pool->shape, puzzle, givens, marks);
    for (int cell = 0; cell < pool->shape.cells; cell++) {
        if (!givens[cell]) continue;
        apply(pool->shape, (Change){.cell = (uint16_t)cell}, givens, marks);
        search(pool, &(ninefold_puzzles){1, givens, marks, puzzle->box}, 1);
        if (pool->verdicts[0] == NINEFOLD_UNKNOWN) return give_up(study->diagnosis);
        if (pool->verdicts[0] == NINEFOLD_NONE) continue;
        study->diagnosis->culprits[cell] = true;
        givens[cell] = puzzle->givens[cell];
        if (marks) marks[cell] = puzzle->marks[cell];
    }
}

/* A change to any other clue would leave the culprits in place. */
static void propose_repairs(Pool *pool, const Case *study) {
    for (int cell = 0; cell < pool->shape.cells; cell++)
        for (int digit = 0; study->diagnosis->culprits[cell] && digit <= pool->shape.size; digit++)
            if (digit != study->puzzle.givens[cell]) propose(pool, study, cell, digit);
}

static void propose_telling_clues(Pool *pool, const Case *study) {
    const ninefold_diagnosis *diagnosis = study->diagnosis;
    for (int side = 0; side < 2; side++)
        for (int cell = 0; cell < pool->shape.cells; cell++)
            if (diagnosis->solutions[0][cell] != diagnosis->solutions[1][cell])
                propose(pool, study, cell, diagnosis->solutions[side][cell]);
}

static void propose_removals(Pool *pool, const Case *study) {
    for (int cell = 0; cell < pool->shape.cells; cell++)
        if (study->puzzle.givens[cell]) propose(pool, study, cell, 0);
}

static void describe_clues(Shape shape, const Case *study) {
    const uint8_t *givens = study->puzzle.givens;
    unsigned symmetries = 2 * NINEFOLD_ANTIDIAGONAL - 1, clues = 0;
    for (int cell = 0; cell < shape.cells; cell++) clues += givens[cell] != 0;
    for (int cell = 0; symmetries && cell < shape.cells; cell++)
        FOR_EACH_BIT (flag, givens[cell] ? symmetries : 0)
            if (!givens[nf_mirror_cell(shape.size, 1U << flag, cell)]) symmetries &= ~(1U << flag);
    study->diagnosis->clues = clues;
    study->diagnosis->symmetries = symmetries;
}

static bool keep_solution(void *user, const uint8_t *solution) {
    Case *study = user;
    memcpy(study->diagnosis->solutions[study->solution_count++], solution,
           (size_t)shape_of(study->puzzle.box).cells);
    return true;
}

static void investigate(Pool *pool, Case *study) {
    ninefold_diagnosis *diagnosis = study->diagnosis;
    ninefold_puzzles one = {1, study->puzzle.givens, study->puzzle.marks, study->puzzle.box};
    describe_clues(pool->shape, study);
    if (!may_search(pool)) return give_up(diagnosis);
    pool->status =
        nf_enumerate_some(pool->context, &one, 0, 2, keep_solution, study, &diagnosis->verdict);
    if (diagnosis->verdict == NINEFOLD_UNKNOWN) give_up(diagnosis);
    if (diagnosis->verdict == NINEFOLD_UNIQUE) propose_removals(pool, study);
    if (diagnosis->verdict == NINEFOLD_MULTIPLE) propose_telling_clues(pool, study);
    if (diagnosis->verdict == NINEFOLD_NONE) {
        find_clashes(pool->shape, study);
        if (!diagnosis->clash) find_conflict(pool, study);
        propose_repairs(pool, study);
    }
}

ninefold_status ninefold_diagnose_batch(ninefold_context *context, const ninefold_puzzles *puzzles,
                                        ninefold_diagnosis *diagnoses) {
    static const uint8_t no_givens[MAX_CELLS];
    if (!context || !nf_are_puzzles(puzzles) || (puzzles->count && !diagnoses))
        return NINEFOLD_BAD_ARGUMENT;
    Pool *pool = malloc(sizeof *pool);
    if (!pool) return NINEFOLD_OUT_OF_MEMORY;
    pool->context = context;
    pool->shape = shape_of(puzzles->box);
    pool->status = NINEFOLD_OK;
    pool->report_due = 0;
    pool->trials =
        (ninefold_puzzles){0, pool->givens, puzzles->marks ? pool->marks : NULL, puzzles->box};
    for (size_t k = 0; k < puzzles->count; k++) {
        pool->started = k + 1;
        Case study = {ninefold_puzzle_at(puzzles, k), &diagnoses[k]};
        diagnoses[k] = (ninefold_diagnosis){.verdict = NINEFOLD_INVALID};
        if (!nf_puzzle_in_range(&study.puzzle)) continue;
        if (!study.puzzle.givens) study.puzzle.givens = no_givens;
        investigate(pool, &study);
        /* These can take seconds each, and a cancellation would lose all that were waiting. */
        if (pool->shape.size != 9 || puzzles->marks) run_trials(pool);
    }
    run_trials(pool);
    ninefold_status status = pool->status;
    free(pool);
    return status;
}

ninefold_status ninefold_diagnose(ninefold_context *context, const ninefold_puzzle *puzzle,
                                  ninefold_diagnosis *diagnosis) {
    if (!context || !puzzle || !diagnosis) return NINEFOLD_BAD_ARGUMENT;
    *diagnosis = (ninefold_diagnosis){.verdict = NINEFOLD_INVALID};
    if (!nf_puzzle_in_range(puzzle)) return NINEFOLD_OK;
    return ninefold_diagnose_batch(
        context, &(ninefold_puzzles){1, puzzle->givens, puzzle->marks, puzzle->box}, diagnosis);
}
