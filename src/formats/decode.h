/* One puzzle from its cells, with its size and symbols worked out from them. */
#ifndef NF_FORMATS_DECODE_H
#define NF_FORMATS_DECODE_H

#include "formats/cells.h"
#include "formats/plain/plain.h"

/* What is known from outside the record. */
typedef struct {
    ninefold_box box;    /* required, unless it is {0, 0} */
    bool as_marks;       /* what could be either is candidates, not a grid or numbers */
    bool answers;        /* of a puzzle and a full grid side by side, the latter is wanted */
    int usual_size;      /* that of the puzzles so far, or 0 */
    const char *symbols; /* likewise, or NULL */
} Expectation;

/* These set parsed->problem and return false if it is no puzzle. */

/* From cells in the form of Cells.text. */
bool nf_decode_cells(Span cells, int count, const Expectation *expected, ninefold_parsed *parsed);

/* parse.c: from a text that holds one puzzle and nothing else. */
bool nf_decode_text(Span text, const Expectation *expected, ninefold_parsed *parsed);

bool nf_reject(ninefold_parsed *parsed, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* Whether a text that may be no puzzle is at least a try at one. */
bool nf_resembles_grid(Span text);

bool nf_is_full(const ninefold_parsed *parsed);

#endif
