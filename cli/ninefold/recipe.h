/* The options that say what to make. */
#ifndef CLI_RECIPE_H
#define CLI_RECIPE_H

#include "ninefold.h"

/* --seed, or a new one for each run. */
uint64_t option_seed(void);

unsigned option_symmetry(void);

/* Gives up if no puzzle can meet it. */
ninefold_recipe option_recipe(void);

#endif
