/* Statuses, verdicts and grids. */
#ifndef NINEFOLD_CORE_H
#define NINEFOLD_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define NINEFOLD_API __attribute__((visibility("default")))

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

/* ---- Grids -------------------------------------------------------------------------------- */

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

enum { NINEFOLD_MAX_SIZE = 25, NINEFOLD_MAX_CELLS = 625 };

/* How digits are written where no symbols are given. */
#define NINEFOLD_SYMBOLS "123456789ABCDEFGHIJKLMNOP"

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

#ifdef __cplusplus
}
#endif

#endif
