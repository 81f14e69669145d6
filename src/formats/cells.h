/* Splits a line, however it is ruled and spaced, into its cells. */
#ifndef NF_FORMATS_CELLS_H
#define NF_FORMATS_CELLS_H

#include "formats/span.h"

/* Stand-ins for characters outside ASCII. */
enum { EMPTY_SET = '~', FOREIGN = 0x7F };

typedef struct {
    int count;
    bool delimited; /* by commas, semicolons or tabs */
    bool starts_empty;
    bool ends_empty;  /* with a delimiter and nothing after it */
    bool all_empty;   /* nothing but delimiters */
    bool only_dashes; /* so that it may be a rule, or a row of blanks */
    size_t length;
    char text[2 * NINEFOLD_MAX_TEXT + 2]; /* each cell, and a space after it */
} Cells;

/* A rule between rows has no cells. Returns false if the line is too long to be a grid. */
bool nf_split_cells(Span line, Cells *cells);

INLINE Span cells_text(const Cells *cells) { return (Span){cells->text, cells->length}; }

#endif
