/* Splits a line, however it is ruled and spaced, into its cells. */
#ifndef NF_FORMATS_CELLS_H
#define NF_FORMATS_CELLS_H

#include <stddef.h>

#include "formats/ascii.h"

typedef struct {
    int count;
    uint32_t classes; /* of the line, once plain */
    char delimiter;   /* if each cell is a field */
    bool starts_empty;
    bool ends_empty;  /* with a delimiter and nothing after it */
    bool all_empty;   /* nothing but delimiters */
    bool only_dashes; /* so that it may be a rule, or a row of blanks */
    size_t length;
    char text[2 * NINEFOLD_MAX_TEXT + 2]; /* each cell, and a space after it */
} Cells;

/* A rule between rows has no cells. Returns false if the line is too long to be a grid. */
bool nf_split_cells(Line line, Cells *cells);

/* Whether the cells could be one row of a grid, as against words. `width_before` is that of the row
 * above, or 0. */
bool nf_is_row(const Cells *cells, int width_before);

typedef enum { UNPLACED, PLACED_FULL, PLACED_WITH_BLANKS, PLACED_EMPTY } Placing;

/* The other way to read a row: where a space is a blank, a symbol's distance from the bars between
 * the boxes tells its cell. Only the rows around it can show which way is meant. */
Placing nf_place_cells(Line line, Cells *cells);

INLINE bool may_be_placed(uint32_t classes) { return (classes & ~(DIGIT | LETTER | SPACE)) == BAR; }

/* Takes the first cell off a text in the form of Cells.text. */
INLINE Span take_cell(Span *rest) {
    Span cell = {rest->at, 0};
    while (cell.length < rest->length && cell.at[cell.length] != ' ') cell.length++;
    *rest = span_from(*rest, cell.length + (cell.length < rest->length));
    return cell;
}

INLINE Span cells_text(const Cells *cells) { return (Span){cells->text, cells->length}; }

INLINE void clear_cells(Cells *cells, uint32_t classes) {
    memset(cells, 0, offsetof(Cells, text));
    cells->classes = classes;
}

INLINE void add_symbol(Cells *cells, char symbol) {
    cells->text[cells->length++] = symbol;
    cells->text[cells->length++] = ' ';
    cells->count++;
}

/* Whether some box makes rows of this many cells. */
INLINE bool is_size(int width) {
    uint32_t sizes = 0;
    UNROLLED_FOR (rows, MAX_BOX_SIDE + 1)
        UNROLLED_FOR (columns, MAX_BOX_SIDE + 1)
            sizes |= (uint32_t)(rows >= MIN_BOX_SIDE && columns >= MIN_BOX_SIDE) << rows * columns;
    return (unsigned)width <= MAX_SIZE && sizes >> width & 1;
}

#endif
