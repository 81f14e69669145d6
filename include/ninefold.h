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

#define NINEFOLD_VERSION "0.1.0"

#include "ninefold/check.h"       /* what is wrong with a puzzle or an answer */
#include "ninefold/core.h"        /* statuses, verdicts and grids */
#include "ninefold/equivalence.h" /* equivalent puzzles */
#include "ninefold/formats.h"     /* reading and writing puzzles as text */
#include "ninefold/generate.h"    /* making puzzles */
#include "ninefold/logic.h"       /* solving as a person would: ratings, steps and hints */
#include "ninefold/solve.h"       /* solving and counting, and the contexts that long calls take */

#endif
