/* Patterns of clues. The library's reader cannot serve, as it takes `*` and `x` for blanks. */
#ifndef CLI_PATTERNS_H
#define CLI_PATTERNS_H

#include "ninefold.h"

/* Gives the recipe, which has its box, the patterns in a file or a text. Gives up on a bad one. */
void read_patterns(const char *source, ninefold_recipe *recipe);

#endif
