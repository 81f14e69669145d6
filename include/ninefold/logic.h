/* Solving as a person would: ratings, steps and hints. */
#ifndef NINEFOLD_LOGIC_H
#define NINEFOLD_LOGIC_H

#include "solve.h"

#ifdef __cplusplus
extern "C" {
#endif

/* docs/techniques.md describes them. The numbers never change. */
typedef enum {
    NINEFOLD_NO_TECHNIQUE = 0,
    NINEFOLD_FULL_HOUSE,
    NINEFOLD_HIDDEN_SINGLE,
    NINEFOLD_DIRECT_POINTING,
    NINEFOLD_DIRECT_CLAIMING,
    NINEFOLD_DIRECT_HIDDEN_PAIR,
    NINEFOLD_NAKED_SINGLE,
    NINEFOLD_DIRECT_HIDDEN_TRIPLE,
    NINEFOLD_POINTING,
    NINEFOLD_CLAIMING,
    NINEFOLD_NAKED_PAIR,
    NINEFOLD_X_WING,
    NINEFOLD_HIDDEN_PAIR,
    NINEFOLD_NAKED_TRIPLE,
    NINEFOLD_SWORDFISH,
    NINEFOLD_HIDDEN_TRIPLE,
    NINEFOLD_XY_WING,
    NINEFOLD_XYZ_WING,
    NINEFOLD_UNIQUE_RECTANGLE,
    NINEFOLD_UNIQUE_LOOP,
    NINEFOLD_NAKED_QUAD,
    NINEFOLD_JELLYFISH,
    NINEFOLD_HIDDEN_QUAD,
    NINEFOLD_BUG,
    NINEFOLD_ALIGNED_PAIR_EXCLUSION,
    NINEFOLD_X_CYCLE,
    NINEFOLD_Y_CYCLE,
    NINEFOLD_X_CHAIN,
    NINEFOLD_XY_CYCLE,
    NINEFOLD_FORCING_CHAIN,
    NINEFOLD_ALIGNED_TRIPLE_EXCLUSION,
    NINEFOLD_NISHIO,
    NINEFOLD_CELL_FORCING_CHAINS,
    NINEFOLD_REGION_FORCING_CHAINS,
    NINEFOLD_DYNAMIC_FORCING_CHAINS,
    NINEFOLD_DYNAMIC_FORCING_CHAINS_PLUS,
    NINEFOLD_NESTED_FORCING_CHAINS,
    NINEFOLD_TECHNIQUE_COUNT
} ninefold_technique;

/* A static name such as "X-Wing"; "none" for NINEFOLD_NO_TECHNIQUE or any other value. */
NINEFOLD_API const char *ninefold_technique_name(ninefold_technique technique);

/* The reverse, ignoring case, spaces and hyphens. NINEFOLD_NO_TECHNIQUE for an unknown name. */
NINEFOLD_API ninefold_technique ninefold_technique_named(const char *name);

/* Ratings are on Sudoku Explainer's scale, in tenths: 32 is 3.2. */
typedef struct {
    /* A rating needs NINEFOLD_UNIQUE, and else the rest is zero. A puzzle that the techniques
     * cannot finish, as sizes other than 9 have only those up to 4.4, is NINEFOLD_UNKNOWN. */
    uint8_t verdict;
    uint8_t hardest;     /* ER: of any step */
    uint8_t pearl;       /* EP: of the steps up to the first digit placed */
    uint8_t diamond;     /* ED: of the first step */
    uint8_t technique;   /* the ninefold_technique of the hardest step */
    uint64_t techniques; /* bit t for each technique on the path */
} ninefold_rating;

/* "easy" up to 15, "medium" to 25, "hard" to 44, "expert" to 75, and "extreme". */
NINEFOLD_API const char *ninefold_level_name(unsigned rating);

/* The ratings of a level, whose name may be in any case; the last level has 0 for no upper bound.
 * False for an unknown name. */
NINEFOLD_API bool ninefold_level_range(const char *name, unsigned *easiest, unsigned *hardest);

/* Rates each puzzle. Statuses are as for ninefold_solve_batch. */
NINEFOLD_API ninefold_status ninefold_rate(ninefold_context *context,
                                           const ninefold_puzzles *puzzles,
                                           ninefold_rating *ratings);

typedef struct {
    uint16_t cell;
    uint8_t digit;
} ninefold_candidate;

/* With n digits, units 0 to n - 1 are the rows, the next n the columns and the last n the boxes. */
enum { NINEFOLD_NO_UNIT = 0xFF };

typedef enum {
    NINEFOLD_ASSUMED = 0,
    NINEFOLD_EXCLUDED = 1,   /* its cause takes its cell, or its digit in one of its units */
    NINEFOLD_LAST_DIGIT = 2, /* its causes leave the cell no other */
    NINEFOLD_LAST_PLACE = 3, /* its causes leave the digit no other place in `unit` */
    NINEFOLD_DEDUCED = 4,    /* its causes let `technique` remove it */
} ninefold_reason;

/* One statement in a chain: that a cell has, or has not, a digit. */
typedef struct {
    ninefold_candidate candidate;
    bool holds;
    uint8_t reason, unit, technique;
    uint8_t branch; /* each has one assumption, which is its first link */
    uint16_t cause_count;
    const uint16_t *causes;           /* earlier links, by position */
    const struct ninefold_step *step; /* for NINEFOLD_DEDUCED, the whole deduction */
} ninefold_link;

/* How a step's chains lead to its conclusion. */
typedef enum {
    NINEFOLD_NO_CHAINS = 0,
    NINEFOLD_CONTRADICTION = 1, /* the one assumption leads to something impossible */
    NINEFOLD_AGREEMENT = 2,     /* one of the assumptions must hold, and all end alike */
    NINEFOLD_CYCLE = 3,         /* either every link holds, or the opposite of every link */
} ninefold_argument;

enum { NINEFOLD_MAX_STEP_CELLS = 32, NINEFOLD_MAX_REMOVALS = 128 };

/* One deduction. docs/techniques.md says what the parts of the pattern are for each technique. */
typedef struct ninefold_step {
    ninefold_box box;
    uint8_t technique, rating;
    uint8_t type; /* 1 to 4 for unique rectangles, unique loops and BUG; else 0 */

    ninefold_candidate placement; /* its digit is 0 if there is none */
    size_t removal_count;         /* apart from those that a placement makes */
    ninefold_candidate removals[NINEFOLD_MAX_REMOVALS];

    uint32_t digits, other_digits; /* as pencil marks */
    uint8_t cell_count, other_cell_count, unit_count, other_unit_count;
    uint16_t cells[NINEFOLD_MAX_STEP_CELLS], other_cells[NINEFOLD_MAX_STEP_CELLS];
    uint8_t units[4], other_units[4];

    uint8_t argument;
    size_t link_count;
    const ninefold_link *links;

    /* The game before the step, with no marks in a filled cell. NULL in a link's step. */
    const uint8_t *grid;
    const uint32_t *marks;
} ninefold_step;

/* The step lasts until it returns. Returns false to stop. It must not use the same context. */
typedef bool ninefold_step_callback(void *user, const ninefold_step *step);

/* Calls `callback` with each step of the path that ninefold_rate takes. A puzzle without exactly
 * one solution has none. `rating` may be NULL. */
NINEFOLD_API ninefold_status ninefold_explain(ninefold_context *context,
                                              const ninefold_puzzle *puzzle,
                                              ninefold_step_callback *callback, void *user,
                                              ninefold_rating *rating);

typedef enum {
    NINEFOLD_HINT_NONE = 0,        /* see the verdict */
    NINEFOLD_HINT_WRONG_DIGIT = 1, /* `mistake` is what the player entered */
    NINEFOLD_HINT_ERASED = 2,      /* `mistake` is the solution's digit, missing from the marks */
    NINEFOLD_HINT_STEP = 3,
    NINEFOLD_HINT_SOLVED = 4,
} ninefold_hint_kind;

typedef struct {
    ninefold_verdict verdict; /* as in a ninefold_rating */
    ninefold_hint_kind kind;
    ninefold_box box;
    ninefold_candidate mistake;
    const ninefold_step *step; /* the easiest; it lasts until the context's next use */
} ninefold_hint;

/* Makes the marks of a game from what a player has: a grid of digits, pencil marks or both. The
 * puzzle's own marks, if it has any, still hold where no digit is entered. False if the two differ
 * in box or either is out of range. */
NINEFOLD_API bool ninefold_game_marks(const ninefold_puzzle *puzzle, const ninefold_puzzle *played,
                                      uint32_t *marks);

/* Advice for a game in progress, whose marks are the player's digits and pencil marks. Mistakes are
 * judged by the givens alone, if they have one solution; else the marks are part of the puzzle. */
NINEFOLD_API ninefold_status ninefold_find_hint(ninefold_context *context,
                                                const ninefold_puzzle *game, ninefold_hint *hint);

typedef enum {
    NINEFOLD_WHERE = 1,
    NINEFOLD_WHICH_TECHNIQUE = 2,
    NINEFOLD_FULL_STEP = 3
} ninefold_strength;

/* These two word a step or a hint in English. Like snprintf, they write what fits with a terminator
 * and return the whole length. A chain takes a line for each link. `symbols` may be NULL. */
NINEFOLD_API size_t ninefold_describe_step(const ninefold_step *step, ninefold_strength strength,
                                           const char *symbols, char *text, size_t capacity);
NINEFOLD_API size_t ninefold_describe_hint(const ninefold_hint *hint, ninefold_strength strength,
                                           const char *symbols, char *text, size_t capacity);

/* The step as a JSON object, which docs/techniques.md describes. It returns the length, or 0 if
 * memory runs out, and writes the text only if that fits with its terminator. */
NINEFOLD_API size_t ninefold_step_json(const ninefold_step *step, const char *symbols, char *text,
                                       size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
