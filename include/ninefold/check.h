/* What is wrong with a puzzle or an answer. */
#ifndef NINEFOLD_CHECK_H
#define NINEFOLD_CHECK_H

#include "solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The ways in which the places of the clues can be symmetric, as flags. */
typedef enum {
    NINEFOLD_ROTATE180 = 1,
    NINEFOLD_ROTATE90 = 2,
    NINEFOLD_MIRROR = 4,        /* left to right */
    NINEFOLD_FLIP = 8,          /* top to bottom */
    NINEFOLD_DIAGONAL = 16,     /* in the line from the top left corner */
    NINEFOLD_ANTIDIAGONAL = 32, /* in the line from the top right corner */
} ninefold_symmetry;

/* One flag's name in lower case, such as "rotate180"; "none" for any other value. */
NINEFOLD_API const char *ninefold_symmetry_name(unsigned symmetry);

/* What is wrong with a puzzle, or what is notable about a proper one. Arrays have an entry for
 * each cell, and the parts for other verdicts are zero. */
typedef struct {
    ninefold_verdict verdict;
    unsigned clues;
    unsigned symmetries; /* ninefold_symmetry flags */

    /* NINEFOLD_NONE. If `clash`, the culprits are the givens that repeat a digit in a row, column
     * or box. Otherwise they have no solution together, but do without any one of them; there are
     * none if the pencil marks alone are at fault. */
    bool clash;
    bool culprits[NINEFOLD_MAX_CELLS];
    /* Every change to one clue that makes the puzzle proper: bit d for changing it to digit d, and
     * bit 0 for removing it. */
    uint32_t repairs[NINEFOLD_MAX_CELLS];

    /* NINEFOLD_UNIQUE has the first of these, and NINEFOLD_MULTIPLE both. */
    uint8_t solutions[2][NINEFOLD_MAX_CELLS];

    /* NINEFOLD_MULTIPLE: a new clue that only one of those two has, and whether the puzzle is
     * proper with it. One that makes it so is preferred. */
    unsigned hint_cell, hint_digit;
    bool hint_suffices;

    /* NINEFOLD_UNIQUE: the clues of which any one can go. */
    bool redundant[NINEFOLD_MAX_CELLS];
} ninefold_diagnosis;

/* The verdict is NINEFOLD_UNKNOWN if any of its searches was given up. */
NINEFOLD_API ninefold_status ninefold_diagnose(ninefold_context *context,
                                               const ninefold_puzzle *puzzle,
                                               ninefold_diagnosis *diagnosis);

/* The same for each of many, and quicker from a few dozen 9x9 puzzles up. Statuses are as for
 * ninefold_solve_batch. */
NINEFOLD_API ninefold_status ninefold_diagnose_batch(ninefold_context *context,
                                                     const ninefold_puzzles *puzzles,
                                                     ninefold_diagnosis *diagnoses);

typedef enum {
    NINEFOLD_ANSWER_VALID = 0,
    NINEFOLD_ANSWER_CHANGES_GIVEN = 1, /* at cells[0] */
    NINEFOLD_ANSWER_REPEATS_DIGIT = 2, /* at cells[0] and cells[1] */
    NINEFOLD_ANSWER_NOT_IN_MARKS = 3,  /* at cells[0] */
    NINEFOLD_ANSWER_INCOMPLETE = 4,    /* cells[0] is blank */
    NINEFOLD_ANSWER_NO_GRID = 5,       /* a pointer is missing, or a box or digit out of range */
} ninefold_answer_fault;

/* Accepts any valid completion, and else returns the first of those faults that it has. */
NINEFOLD_API ninefold_answer_fault ninefold_check_answer(const ninefold_puzzle *puzzle,
                                                         const uint8_t *answer, size_t cells[2]);

#ifdef __cplusplus
}
#endif

#endif
