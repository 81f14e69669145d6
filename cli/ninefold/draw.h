/* Grids drawn for people. */
#ifndef CLI_DRAW_H
#define CLI_DRAW_H

#include "ninefold.h"
#include "ninefold/text.h"

/* Draws `grid` in a frame. If `givens` is not NULL they stand out: in bold, or without colour in
 * brackets. Likewise the `notable` cells: in red, or in parentheses. */
void draw_grid(Text *text, ninefold_box box, const uint8_t *grid, const uint8_t *givens,
               const bool *notable, const char *symbols);

/* Draws the candidates before a step, and highlights those that it uses, places and removes. */
void draw_step(Text *text, const ninefold_step *step, const char *symbols);

#endif
