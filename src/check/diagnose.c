/* Why a puzzle is not proper, found by solving it with one clue changed at a time. */
#include <stdlib.h>

#include "grid/grid.h"

enum { TRIALS = 256 };

typedef struct {
    uint16_t cell;
    uint8_t digit; /* 0 removes the clue */
} Change;

typedef struct {
    ninefold_context *context;
    ninefold_box box;
    Shape shape;
    ninefold_diagnosis *diagnosis;
    ninefold_status status;
    bool gave_up, has_marks;
    uint8_t givens[MAX_CELLS];
    uint32_t marks[MAX_CELLS];

    size_t change_count;
    Change changes[MAX_CELLS * (MAX_SIZE + 1)];
    uint8_t verdicts[MAX_CELLS * (MAX_SIZE + 1)];
    uint8_t trial_givens[TRIALS * MAX_CELLS];
    uint32_t trial_marks[TRIALS * MAX_CELLS];
} Case;

static void propose(Case *study, int cell, int digit) {
    study->changes[study->change_count++] = (Change){(uint16_t)cell, (uint8_t)digit};
}

/* A clue's pencil mark is the clue itself, and goes with it. */
static void apply(const Case *study, Change change, uint8_t *givens, uint32_t *marks) {
    if (study->has_marks && givens[change.cell]) marks[change.cell] = all_digits(study->shape);
    givens[change.cell] = change.digit;
}

/* Gives each proposed change its verdict, counting up to `limit` solutions. Returns their number,
 * and leaves none proposed. */
static size_t try_changes(Case *study, uint64_t limit) {
    size_t total = study->change_count, cells = (size_t)study->shape.cells;
    study->change_count = 0;
    memset(study->verdicts, NINEFOLD_UNKNOWN, total);
    for (size_t first = 0; first < total && study->status == NINEFOLD_OK; first += TRIALS) {
        ninefold_puzzles trials = {total - first < TRIALS ? total - first : TRIALS,
                                   study->trial_givens,
                                   study->has_marks ? study->trial_marks : NULL, study->box};
        for (size_t k = 0; k < trials.count; k++) {
            memcpy(study->trial_givens + k * cells, study->givens, cells);
            if (study->has_marks)
                memcpy(study->trial_marks + k * cells, study->marks, cells * sizeof(uint32_t));
            apply(study, study->changes[first + k], study->trial_givens + k * cells,
                  study->trial_marks + k * cells);
        }
        uint64_t counts[TRIALS];
        study->status =
            ninefold_count(study->context, &trials, limit, study->verdicts + first, counts);
    }
    study->gave_up |= memchr(study->verdicts, NINEFOLD_UNKNOWN, total) != NULL;
    return total;
}

static void find_clashes(Case *study) {
    for (int first = 0; first < study->shape.cells; first++)
        for (int second = 0; study->givens[first] && second < first; second++)
            if (study->givens[first] == study->givens[second] &&
                are_peers(study->shape, first, second))
                study->diagnosis->clash = study->diagnosis->culprits[first] =
                    study->diagnosis->culprits[second] = true;
}

/* Drops each clue in turn for good, if the rest still have no solution. */
static void find_conflict(Case *study) {
    uint8_t givens[MAX_CELLS];
    uint32_t marks[MAX_CELLS];
    memcpy(givens, study->givens, sizeof givens);
    memcpy(marks, study->marks, sizeof marks);
    for (int cell = 0; cell < study->shape.cells && !study->gave_up; cell++) {
        if (!givens[cell]) continue;
        propose(study, cell, 0);
        try_changes(study, 1);
        if (study->verdicts[0] == NINEFOLD_NONE)
            apply(study, study->changes[0], study->givens, study->marks);
        else
            study->diagnosis->culprits[cell] = true;
    }
    memcpy(study->givens, givens, sizeof givens);
    memcpy(study->marks, marks, sizeof marks);
}

/* A change to any other clue would leave the culprits in place. */
static void find_repairs(Case *study) {
    for (int cell = 0; cell < study->shape.cells; cell++)
        for (int digit = 0; study->diagnosis->culprits[cell] && digit <= study->shape.size; digit++)
            if (digit != study->givens[cell]) propose(study, cell, digit);
    for (size_t k = 0, count = try_changes(study, 2); k < count; k++)
        if (study->verdicts[k] == NINEFOLD_UNIQUE)
            study->diagnosis->repairs[study->changes[k].cell] |= 1U << study->changes[k].digit;
}

static void find_telling_clue(Case *study) {
    ninefold_diagnosis *diagnosis = study->diagnosis;
    for (int side = 0; side < 2; side++)
        for (int cell = 0; cell < study->shape.cells; cell++)
            if (diagnosis->solutions[0][cell] != diagnosis->solutions[1][cell])
                propose(study, cell, diagnosis->solutions[side][cell]);
    size_t count = try_changes(study, 2);
    const uint8_t *proper = memchr(study->verdicts, NINEFOLD_UNIQUE, count);
    Change chosen = study->changes[proper ? proper - study->verdicts : 0];
    diagnosis->hint_cell = chosen.cell;
    diagnosis->hint_digit = chosen.digit;
    diagnosis->hint_suffices = proper != NULL;
}

static void find_redundant_clues(Case *study) {
    for (int cell = 0; cell < study->shape.cells; cell++)
        if (study->givens[cell]) propose(study, cell, 0);
    for (size_t k = 0, count = try_changes(study, 2); k < count; k++)
        study->diagnosis->redundant[study->changes[k].cell] = study->verdicts[k] == NINEFOLD_UNIQUE;
}

static void describe_clues(const Case *study) {
    unsigned symmetries = 2 * NINEFOLD_ANTIDIAGONAL - 1;
    for (int cell = 0; cell < study->shape.cells; cell++) {
        if (!study->givens[cell]) continue;
        study->diagnosis->clues++;
        for (unsigned symmetry = 1; symmetry <= NINEFOLD_ANTIDIAGONAL; symmetry <<= 1)
            if (!study->givens[nf_mirror_cell(study->shape.size, symmetry, cell)])
                symmetries &= ~symmetry;
    }
    study->diagnosis->symmetries = symmetries;
}

static bool keep_solution(void *user, const uint8_t *solution) {
    Case *study = user;
    memcpy(study->diagnosis->solutions[study->change_count++], solution,
           (size_t)study->shape.cells);
    return study->change_count < 2;
}

static void investigate(Case *study) {
    ninefold_diagnosis *diagnosis = study->diagnosis;
    ninefold_puzzles puzzle = {1, study->givens, study->has_marks ? study->marks : NULL,
                               study->box};
    describe_clues(study);
    study->status =
        ninefold_enumerate(study->context, &puzzle, 0, keep_solution, study, &diagnosis->verdict);
    if (study->change_count == 2)
        study->status = NINEFOLD_OK, diagnosis->verdict = NINEFOLD_MULTIPLE;
    study->change_count = 0;
    if (diagnosis->verdict == NINEFOLD_UNIQUE) find_redundant_clues(study);
    if (diagnosis->verdict == NINEFOLD_MULTIPLE) find_telling_clue(study);
    if (diagnosis->verdict == NINEFOLD_NONE) {
        find_clashes(study);
        if (!diagnosis->clash) find_conflict(study);
        find_repairs(study);
    }
    if (study->gave_up || diagnosis->verdict == NINEFOLD_UNKNOWN)
        *diagnosis =
            (ninefold_diagnosis){NINEFOLD_UNKNOWN, diagnosis->clues, diagnosis->symmetries};
}

ninefold_status ninefold_diagnose(ninefold_context *context, const ninefold_puzzle *puzzle,
                                  ninefold_diagnosis *diagnosis) {
    if (!context || !puzzle || !diagnosis) return NINEFOLD_BAD_ARGUMENT;
    *diagnosis = (ninefold_diagnosis){.verdict = NINEFOLD_INVALID};
    if (!nf_puzzle_in_range(puzzle)) return NINEFOLD_OK;
    Case *study = malloc(sizeof *study);
    if (!study) return NINEFOLD_OUT_OF_MEMORY;
    memset(study, 0, offsetof(Case, changes));
    study->context = context;
    study->box = puzzle->box;
    study->shape = shape_of(puzzle->box);
    study->diagnosis = diagnosis;
    study->has_marks = puzzle->marks != NULL;
    if (puzzle->givens) memcpy(study->givens, puzzle->givens, (size_t)study->shape.cells);
    if (puzzle->marks)
        memcpy(study->marks, puzzle->marks, (size_t)study->shape.cells * sizeof(uint32_t));
    investigate(study);
    ninefold_status status = study->status;
    free(study);
    return status;
}
