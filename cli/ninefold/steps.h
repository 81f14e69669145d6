/* Steps and ratings, for people and as JSON. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "ninefold/table.h"

/* Only long chains need more room than this, and are written a second time. */
enum { USUAL_STEP_ROOM = 1 << 14 };

void add_rating(Text *text, unsigned tenths);

void add_step_words(Text *text, const ninefold_step *step, const char *symbols);

/* Whether steps come with a drawn grid: on a terminal, or with --to grid or --to marks. */
bool steps_are_drawn(void);

/* Leaves a terminator after the text. */
void add_step_json(Text *text, const ninefold_step *step, const char *symbols);

#define RATING_COLUMNS "er", "ep", "ed", "level", "technique"
enum { RATING_VALUES = 5 };

void rating_values(const ninefold_rating *rating, Value values[RATING_VALUES]);

/* The column with the list of all the puzzle's steps. */
Value steps_value(Chunk *chunk, const ninefold_puzzle *puzzle, ninefold_rating *rating);

#endif
