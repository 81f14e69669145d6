/* Ninefold: a Sudoku engine.
 *
 * The library keeps no mutable global state, never prints, and never exits or aborts on a
 * caller's input. Every function may be called from any thread; an object such as a context
 * serves one thread at a time, except where a function says otherwise. Results are the same on
 * every CPU, engine and thread count.
 *
 * A grid is one byte for each cell in reading order: 0 for a blank, else the digit. Pencil marks
 * are one word for each cell, in which bit d - 1 allows digit d. */
#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NINEFOLD_API __attribute__((visibility("default")))

#define NINEFOLD_VERSION "0.1.0"

/* The version of the library that is linked, in the form of NINEFOLD_VERSION. */
NINEFOLD_API const char *ninefold_version(void);

/* ---- Results ------------------------------------------------------------------------------ */

/* How a call went. The numbers never change. */
typedef enum {
    NINEFOLD_OK = 0,
    NINEFOLD_CANCELLED = 1,    /* by ninefold_cancel or a callback */
    NINEFOLD_BAD_ARGUMENT = 2, /* a missing pointer, or a value outside its range */
    NINEFOLD_OUT_OF_MEMORY = 3,
    NINEFOLD_UNSUPPORTED_ISA = 4, /* this CPU lacks the instruction set */
    NINEFOLD_BAD_ENVIRONMENT = 5, /* NINEFOLD_ISA or NINEFOLD_ENGINE has an unknown value */
    NINEFOLD_READ_FAILED = 6,     /* the system refused a read */
    NINEFOLD_BAD_INPUT = 7,       /* the rest of an input cannot be understood */
    NINEFOLD_GAVE_UP = 8,         /* the work allowed was not enough */
} ninefold_status;

/* A static sentence that describes any status. */
NINEFOLD_API const char *ninefold_status_message(ninefold_status status);

/* What is known about one puzzle. The numbers never change. */
typedef enum {
    NINEFOLD_NONE = 0,     /* it has no solution */
    NINEFOLD_UNIQUE = 1,   /* exactly one */
    NINEFOLD_MULTIPLE = 2, /* two or more */
    NINEFOLD_SOLVABLE = 3, /* one was found, and no second was sought */
    NINEFOLD_UNKNOWN = 4,  /* the search was cancelled, or reached its limit of guesses */
    NINEFOLD_INVALID = 5,  /* not a puzzle: a digit or a mark is out of range */
} ninefold_verdict;

/* "none", "unique", "multiple", "solvable", "unknown" or "invalid". */
NINEFOLD_API const char *ninefold_verdict_name(ninefold_verdict verdict);

/* ---- One puzzle --------------------------------------------------------------------------- */

/* Solves a 9x9 puzzle and proves whether its solution is unique. It allocates nothing, starts no
 * thread, reads no environment variable and needs under 80 KiB of stack.
 *
 * `solution` gets the solution for NINEFOLD_UNIQUE, and zeros for NINEFOLD_NONE, NINEFOLD_MULTIPLE
 * and NINEFOLD_INVALID. It may be NULL, and must not overlap `givens`. */
NINEFOLD_API ninefold_verdict ninefold_solve(const uint8_t givens[81], uint8_t solution[81]);

/* ---- Contexts ----------------------------------------------------------------------------- */

/* Holds settings and working memory for the calls that take many puzzles or may run long. Any
 * threads that a call starts have ended when it returns, so a process may fork between calls and
 * go on using the context on both sides. */
typedef struct ninefold_context ninefold_context;

/* Makes a context with the fastest instruction set, the automatic choice of engine, one thread
 * for each CPU available and no limit of guesses. The environment variables NINEFOLD_ISA
 * (baseline, avx2, avx512) and NINEFOLD_ENGINE (single, batch) override the first two.
 * On failure *context is NULL. */
NINEFOLD_API ninefold_status ninefold_context_new(ninefold_context **context);

/* Frees a context, or does nothing with NULL. */
NINEFOLD_API void ninefold_context_free(ninefold_context *context);

enum { NINEFOLD_MAX_THREADS = 1024 };

/* Sets the most threads that a call may use, the caller's included: 1 to NINEFOLD_MAX_THREADS, or
 * 0 for one for each CPU available. A call starts them only once its work has proved large, and
 * manages with fewer if the system refuses. The progress callback may call this. */
NINEFOLD_API ninefold_status ninefold_set_threads(ninefold_context *context, unsigned threads);
NINEFOLD_API unsigned ninefold_threads(const ninefold_context *context);

#define NINEFOLD_UNLIMITED UINT64_MAX

/* Gives a puzzle up as NINEFOLD_UNKNOWN where it needs more than `guesses` guesses. The engines
 * search differently, so one that is near the limit may be finished by only some of them. */
NINEFOLD_API void ninefold_set_guess_limit(ninefold_context *context, uint64_t guesses);

/* Chooses an instruction set ("baseline", "avx2", "avx512") or an engine ("single", "batch") by
 * name; "auto" restores the default. Only speed depends on them. */
NINEFOLD_API ninefold_status ninefold_set_isa(ninefold_context *context, const char *name);
NINEFOLD_API ninefold_status ninefold_set_engine(ninefold_context *context, const char *name);

/* The static names of the choices in force. The engine's may be "auto". */
NINEFOLD_API const char *ninefold_isa(const ninefold_context *context);
NINEFOLD_API const char *ninefold_engine(const ninefold_context *context);

typedef struct {
    size_t started;     /* puzzles taken up so far: the measure for a progress bar */
    uint64_t solutions; /* found so far by a long count or an enumeration */
    /* Long counts, and very hard searches, are left until last, and then taken one at a time on all
     * threads. During one, the results before it are final and may be read, and `finished` is its
     * index. */
    bool long_count;
    size_t finished;
} ninefold_progress;

/* Returns false to cancel the call. */
typedef bool ninefold_progress_callback(void *user, const ninefold_progress *progress);

/* Has `callback` called on the calling thread about every 20 ms of a call, and before each long
 * count. NULL removes it. */
NINEFOLD_API void ninefold_set_progress(ninefold_context *context,
                                        ninefold_progress_callback *callback, void *user);

/* Makes the running call return NINEFOLD_CANCELLED within a few milliseconds or, if none is
 * running, the next one. Safe from any thread and from a signal handler. */
NINEFOLD_API void ninefold_cancel(ninefold_context *context);

/* ---- Batches ------------------------------------------------------------------------------ */

/* The rows and columns of one box. A grid has rows * columns digits, and {0, 0} means 3x3.
 * Hard puzzles of sizes other than 9 go to CaDiCaL, which ends the process if memory runs out. */
typedef struct {
    uint8_t rows;
    uint8_t columns;
} ninefold_box;

/* Puzzles of one size, stored back to back. They have givens, pencil marks or both. */
typedef struct {
    size_t count;
    const uint8_t *givens;
    const uint32_t *marks;
    ninefold_box box;
} ninefold_puzzles;

/* The next three calls give each puzzle a ninefold_verdict in `verdicts`. One that is
 * NINEFOLD_INVALID does not affect the others or the status. After NINEFOLD_CANCELLED, the
 * unfinished puzzles are NINEFOLD_UNKNOWN and the other results hold. After any other failure no
 * result holds. Results must not overlap the puzzles. */

/* Proves each puzzle NINEFOLD_NONE, NINEFOLD_UNIQUE or NINEFOLD_MULTIPLE. `solutions` may be NULL,
 * or gets a grid for each puzzle: its solution where that is unique, else zeros. */
NINEFOLD_API ninefold_status ninefold_solve_batch(ninefold_context *context,
                                                  const ninefold_puzzles *puzzles,
                                                  uint8_t *verdicts, uint8_t *solutions);

/* Like ninefold_solve_batch, but stops at each puzzle's first solution and calls that
 * NINEFOLD_SOLVABLE. It is the one that ninefold_enumerate gives first. */
NINEFOLD_API ninefold_status ninefold_solve_any(ninefold_context *context,
                                                const ninefold_puzzles *puzzles, uint8_t *verdicts,
                                                uint8_t *solutions);

/* Counts each puzzle's solutions, stopping at `limit`, which is at least 1 and may be
 * NINEFOLD_UNLIMITED. The count is 0 for an unknown or invalid puzzle. */
NINEFOLD_API ninefold_status ninefold_count(ninefold_context *context,
                                            const ninefold_puzzles *puzzles, uint64_t limit,
                                            uint8_t *verdicts, uint64_t *counts);

/* Gets one solution, which lasts until it returns. Returns false to stop. */
typedef bool ninefold_solution_callback(void *user, const uint8_t *solution);

/* Calls `callback` with each solution of puzzle number `index`, on the calling thread and in a
 * fixed order. *verdict, unless NULL, is NINEFOLD_UNKNOWN where some may have been left out. The
 * status is NINEFOLD_CANCELLED if the callback stopped it. The callback must not search with the
 * same context. */
NINEFOLD_API ninefold_status ninefold_enumerate(ninefold_context *context,
                                                const ninefold_puzzles *puzzles, size_t index,
                                                ninefold_solution_callback *callback, void *user,
                                                ninefold_verdict *verdict);

/* ---- Grids -------------------------------------------------------------------------------- */

enum { NINEFOLD_MAX_SIZE = 25, NINEFOLD_MAX_CELLS = 625 };

/* The number of digits, or 0 unless each side of the box is 2 to 5. */
NINEFOLD_API unsigned ninefold_size(ninefold_box box);

/* The box for a size: as square as possible, and wider than tall. {0, 0} if there is none. */
NINEFOLD_API ninefold_box ninefold_usual_box(unsigned size);

/* Looks for two givens with the same digit in a row, column or box. If there are any, it stores
 * the positions of the first such pair in reading order and returns true. */
NINEFOLD_API bool ninefold_find_clash(ninefold_box box, const uint8_t *givens, size_t cells[2]);

/* Fills `marks` with each given's digit, and for each blank the digits that no given rules out.
 * False for a box or a digit out of range. */
NINEFOLD_API bool ninefold_candidates(ninefold_box box, const uint8_t *givens, uint32_t *marks);

/* One puzzle, in memory that belongs to someone else. `marks` may be NULL. In a game in progress,
 * a blank with a single mark stands for a digit that the player has entered. */
typedef struct {
    ninefold_box box;
    const uint8_t *givens;
    const uint32_t *marks;
} ninefold_puzzle;

/* One of many, whose index must be below their count. */
NINEFOLD_API ninefold_puzzle ninefold_puzzle_at(const ninefold_puzzles *puzzles, size_t index);

/* ---- Checking ----------------------------------------------------------------------------- */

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

/* ---- Solving as a person would ------------------------------------------------------------ */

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

/* ---- Making puzzles ----------------------------------------------------------------------- */

/* What to make. Zeros ask for a minimal 9x9 of any kind. */
typedef struct {
    ninefold_box box; /* of size 4 to 16 */
    /* Clues are removed while the solution stays unique, but not below the fewest; and above 9x9,
     * not past the hardest rating. `minimal` rejects puzzles where either kept a clue. */
    bool minimal;
    unsigned fewest_clues, most_clues;
    unsigned easiest, hardest;    /* ratings; 0 for no bound */
    ninefold_technique technique; /* that the path must take */
    unsigned symmetry;            /* one ninefold_symmetry */
    /* The work allowed for each puzzle, in percent of the usual, which is up to about a minute. */
    unsigned effort;
    uint64_t seed;
    /* Grids in which a nonzero cell is the place of a clue. Puzzle k takes pattern k modulo their
     * count, and need not be minimal. */
    const uint8_t *patterns;
    size_t pattern_count;
} ninefold_recipe;

/* A static sentence that says why no puzzle can meet the recipe, or NULL if one may. */
NINEFOLD_API const char *ninefold_recipe_problem(const ninefold_recipe *recipe);

/* Makes puzzles number `first` to first + count - 1, each with exactly one solution and depending
 * only on the recipe and its number. *made is the number of leading grids in `givens` that are
 * complete, which is less than `count` after NINEFOLD_GAVE_UP or NINEFOLD_CANCELLED. */
NINEFOLD_API ninefold_status ninefold_generate(ninefold_context *context,
                                               const ninefold_recipe *recipe, uint64_t first,
                                               size_t count, uint8_t *givens, size_t *made);

/* Removes from each proper puzzle, in sets that keep `symmetry`, every clue that it does not need.
 * They are tried in reading order if `seed` is NULL, and else in an order that depends only on it
 * and on the puzzle's number, counted from `first`. The puzzles must have no marks. `minimized`
 * gets zeros unless the verdict is NINEFOLD_UNIQUE. */
NINEFOLD_API ninefold_status ninefold_minimize(ninefold_context *context,
                                               const ninefold_puzzles *puzzles, unsigned symmetry,
                                               const uint64_t *seed, uint64_t first,
                                               uint8_t *verdicts, uint8_t *minimized);

/* Calls `callback` with the givens of each proper puzzle that has `removed` of the puzzle's clues
 * less and `added` others more, each number at most 3. The puzzle must have no marks. A guess limit
 * that cuts in gives NINEFOLD_GAVE_UP. As in ninefold_enumerate, the order is fixed and the
 * callback must not use the context. */
NINEFOLD_API ninefold_status ninefold_neighbors(ninefold_context *context,
                                                const ninefold_puzzle *puzzle, unsigned removed,
                                                unsigned added,
                                                ninefold_solution_callback *callback, void *user);

/* ---- Equivalent puzzles ------------------------------------------------------------------- */

/* Two grids are equivalent if one becomes the other by relabelling digits; by reordering bands,
 * stacks, or the lines within one; or, where boxes are square, by transposing. The functions that
 * return a bool return false for a missing pointer, or a box or digit out of range. */

/* A random equivalent, which depends only on the grid, `seed` and `number`. */
NINEFOLD_API bool ninefold_shuffle(ninefold_box box, const uint8_t *grid, uint64_t seed,
                                   uint64_t number, uint8_t *shuffled);

/* The least equivalent of any 9x9 grid, with blanks least. *automorphisms, unless NULL, is how many
 * of the 3,359,232 reorderings map the grid to itself, given a relabelling. */
NINEFOLD_API bool ninefold_canon(const uint8_t grid[81], uint8_t least[81],
                                 uint32_t *automorphisms);

typedef struct {
    uint64_t words[2];
} ninefold_fingerprint;

/* Equivalent grids have the same fingerprint. For 9x9 it is a 128-bit hash of the least equivalent,
 * which `least` gets unless it is NULL. In other sizes, a few unrelated grids share one too. */
NINEFOLD_API bool ninefold_fingerprint_of(ninefold_box box, const uint8_t *grid,
                                          ninefold_fingerprint *fingerprint, uint8_t *least);

/* A set of fingerprints, which takes up to 64 bytes for each. Zero it before its first use. */
typedef struct {
    size_t count;
    size_t capacity;             /* private */
    ninefold_fingerprint *slots; /* private */
} ninefold_catalog;

NINEFOLD_API bool ninefold_catalog_has(const ninefold_catalog *catalog,
                                       ninefold_fingerprint fingerprint);

/* Sets *is_new, unless NULL, to whether it was not there before. */
NINEFOLD_API ninefold_status ninefold_catalog_add(ninefold_catalog *catalog,
                                                  ninefold_fingerprint fingerprint, bool *is_new);

/* Frees what it holds, and zeroes it. */
NINEFOLD_API void ninefold_catalog_clear(ninefold_catalog *catalog);

/* ---- Writing text ------------------------------------------------------------------------- */

/* In these, digit d is symbols[d - 1], and NULL stands for 1-9 and then A-P. They write no
 * terminator, and return the length, or 0 if `capacity` is too small or a value is out of range. */

/* A grid's cells as one character each, with '.' for a blank. */
NINEFOLD_API size_t ninefold_format_line(ninefold_box box, const uint8_t *grid, const char *symbols,
                                         char *text, size_t capacity);

typedef enum {
    NINEFOLD_AUTO = 0,
    NINEFOLD_LINE = 1,  /* one line; with pencil marks, a place for each digit of each cell */
    NINEFOLD_GRID = 2,  /* a ruled grid; with pencil marks, the same as the next */
    NINEFOLD_MARKS = 3, /* a ruled grid of candidates */
    NINEFOLD_CSV = 4,
    NINEFOLD_JSON = 5,
    NINEFOLD_OPENSUDOKU = 6,
} ninefold_format;

/* Enough for any puzzle in any of the next function's forms. */
enum { NINEFOLD_MAX_TEXT = 24000 };

/* A puzzle as NINEFOLD_LINE, with no newline; as NINEFOLD_GRID or NINEFOLD_MARKS; or for
 * NINEFOLD_OPENSUDOKU as a `game` element, which can have pencil marks only in a 9x9 grid, and
 * none that are empty. */
NINEFOLD_API size_t ninefold_format_puzzle(const ninefold_puzzle *puzzle, ninefold_format format,
                                           const char *symbols, char *text, size_t capacity);

/* ---- Reading text ------------------------------------------------------------------------- */

/* One puzzle as it was written. */
typedef struct {
    ninefold_box box;
    bool has_marks;
    char symbols[NINEFOLD_MAX_SIZE + 1]; /* in upper case */
    uint8_t givens[NINEFOLD_MAX_CELLS];
    uint32_t marks[NINEFOLD_MAX_CELLS];
    char problem[160]; /* why it is no puzzle, or empty */
} ninefold_parsed;

/* Reads a text that is one puzzle and nothing else, on one line or several. `box` is {0, 0} to take
 * the size from the text. On false, only parsed->problem is set. */
NINEFOLD_API bool ninefold_parse(const char *text, size_t length, ninefold_box box,
                                 ninefold_parsed *parsed);

/* Finds the puzzles in a stream, in any of the forms of docs/formats.md, in constant memory. */
typedef struct ninefold_reader ninefold_reader;

/* Zeros, or a NULL pointer to these, ask for the usual. */
typedef struct {
    ninefold_format format; /* settles what would be ambiguous */
    ninefold_box box;       /* every puzzle must have this box */
    const char *column;     /* the name or number of the column that has the puzzles */
    bool answers;           /* where a record has a puzzle and a full grid, take the latter */
    bool keep_fields;       /* keep the other columns, for ninefold_record_field */
    size_t batch;           /* the most records from one ninefold_read; 4096 for 0 */
} ninefold_read_options;

/* The reader borrows `fd` or `text`, and options->column, until it is freed. On failure *reader
 * is NULL. */
NINEFOLD_API ninefold_status ninefold_reader_from_fd(ninefold_reader **reader, int fd,
                                                     const ninefold_read_options *options);
NINEFOLD_API ninefold_status ninefold_reader_from_text(ninefold_reader **reader, const char *text,
                                                       size_t length,
                                                       const ninefold_read_options *options);
NINEFOLD_API void ninefold_reader_free(ninefold_reader *reader);

/* Consecutive records with the same box, symbols and columns. Zero it before its first use; it can
 * then be filled again and again, by any reader. */
typedef struct {
    /* It always has givens. A record that is no puzzle keeps its place, and any search calls it
     * invalid. */
    ninefold_puzzles puzzles;
    const uint64_t *lines; /* where each record begins, counting from 1 */
    size_t invalid;        /* how many are no puzzle */
    size_t columns;        /* besides the puzzle's, if fields are kept */
    char symbols[NINEFOLD_MAX_SIZE + 1];
    struct ninefold_record_store *store; /* private */
} ninefold_records;

/* Replaces `records` with the next ones, and with none at the end of the input. It waits for more
 * input only while it has nothing to return. Records that precede a failure come before it. An
 * input with no record at all is NINEFOLD_BAD_INPUT. */
NINEFOLD_API ninefold_status ninefold_read(ninefold_reader *reader, ninefold_records *records);

/* Why ninefold_read failed, and unless `line` is NULL on which line, or 0 for none in particular.
 * The text lasts as long as the reader. */
NINEFOLD_API const char *ninefold_reader_error(const ninefold_reader *reader, uint64_t *line);

/* The texts from the next three last until `records` changes. */

/* Why a record is no puzzle, or NULL if it is one. */
NINEFOLD_API const char *ninefold_record_problem(const ninefold_records *records, size_t index);

/* What stood in the place of the puzzle in such a record, if fields are kept; else "". */
NINEFOLD_API const char *ninefold_record_text(const ninefold_records *records, size_t index);

typedef struct {
    const char *name; /* "column2" and so on where the input gives none */
    const char *text; /* with a terminator; NULL if the record lacks this column */
    size_t length;
    bool is_json; /* the text is that of a JSON value other than a string */
} ninefold_field;

NINEFOLD_API ninefold_field ninefold_record_field(const ninefold_records *records, size_t index,
                                                  size_t column);

/* Frees what `records` holds, and zeroes it. */
NINEFOLD_API void ninefold_records_clear(ninefold_records *records);

#ifdef __cplusplus
}
#endif

#endif
