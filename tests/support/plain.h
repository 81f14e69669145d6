/* A plain solver for any size, which shares no code or method with the library, and seeded grids
 * to try both on. */
#ifndef TESTS_SUPPORT_PLAIN_H
#define TESTS_SUPPORT_PLAIN_H

#include "ninefold.h"
#include "support/random.h"

#define BOX_9X9 ((ninefold_box){3, 3})

/* Counts up to `limit`. `givens` or `marks` may be NULL. `solution`, unless NULL, gets the last
 * solution found. */
uint64_t plain_count(ninefold_box box, const uint8_t *givens, const uint32_t *marks, uint64_t limit,
                     uint8_t *solution);

bool plain_is_solution(ninefold_box box, const uint8_t *givens, const uint32_t *marks,
                       const uint8_t *grid);

void random_solution(uint64_t *random, ninefold_box box, uint8_t *grid);

/* Keeps `clues` cells of a random solution. */
void random_clues(uint64_t *random, ninefold_box box, int clues, uint8_t *givens);

/* A 9x9 puzzle with one solution and no redundant clue. */
void random_minimal_puzzle(uint64_t *random, uint8_t givens[81]);

/* Applies a random one of the symmetries of 9x9 Sudoku. */
void random_isomorph(uint64_t *random, const uint8_t from[81], uint8_t to[81]);

/* From 81 characters of 1-9, with anything else a blank. */
void grid_from_text(const char *text, uint8_t grid[81]);

#endif
