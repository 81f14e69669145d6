/* Steps and ratings, for people and as JSON. */
#ifndef CLI_STEPS_H
#define CLI_STEPS_H

#include "ninefold/table.h"

void add_rating(Text *text, unsigned tenths);

/* These three leave a terminator after the text. */
void add_hint_words(Text *text, const ninefold_hint *hint, ninefold_strength strength,
                    const char *symbols);
void add_step_words(Text *text, const ninefold_step *step, const char *symbols);
void add_step_json(Text *text, const ninefold_step *step, const char *symbols);

/* Whether steps come with a drawn grid: on a terminal, or with --to grid or --to marks. */
bool steps_are_drawn(void);

#define RATING_COLUMNS "er", "ep", "ed", "level", "technique"
enum { RATING_VALUES = 5 };

void rating_values(const ninefold_rating *rating, Value values[RATING_VALUES]);

/* The column with the list of all the puzzle's steps. */
Value steps_value(Chunk *chunk, const ninefold_puzzle *puzzle, ninefold_rating *rating);

#endif
