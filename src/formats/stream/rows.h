/* The lines that wait to be made into grids, and which of them are rows. */
#ifndef NF_FORMATS_ROWS_H
#define NF_FORMATS_ROWS_H

#include "formats/stream/reader.h"

enum { NO_LABEL = -1, EMPTY_LABEL = -2 };

typedef struct {
    uint64_t line;
    size_t start, length; /* of its cells in the text */
    Gap gap;              /* before it */
    int width;
    int label;       /* the first cell as a row's coordinate, or NO_LABEL or EMPTY_LABEL */
    uint32_t blanks; /* DASH and UNDERSCORE, if it has them */
    Placing placing;
    bool ends_empty, in_fields;

    /* A line of dashes or of delimiters alone may be a row of blanks, or only a divider. */
    bool dashes, empty; /* the second also for what may be the columns' coordinates */
    bool coordinates;
    bool is_row;
    bool ends_grid; /* set only where dividers show that some grid has the wrong number of rows */
} Row;

/* Never NULL, to which not even zero may be added. */
INLINE Row *rows_of(const Blocks *blocks) {
    static const Row none;
    return blocks->rows.bytes ? (Row *)blocks->rows.bytes : (Row *)&none;
}
INLINE size_t row_count(const Blocks *blocks) { return blocks->rows.length / sizeof(Row); }
INLINE Span text_of(const Blocks *blocks, const Row *row) {
    return (Span){buffer_span(&blocks->text).at + row->start, row->length};
}

/* rows.c */

/* Keeps reader->cells, and reader->placed unless the line is UNPLACED. */
void nf_keep_row(Reader *reader, uint64_t line, Placing placing, Gap gap);
void nf_forget_rows(Blocks *blocks, size_t count);

/* The width that most of the rows agree on, or 0. */
int nf_likely_size(Reader *reader);

/* Whether a row that has one cell too many begins with a margin. */
bool nf_has_margin(const Blocks *blocks, const Row *row, int size);

/* dividers.c */

/* Decides which of the first `count` lines are rows, and returns how many. A faulty grid that a
 * divider has ended counts as `size`. */
size_t nf_settle_rows(const Blocks *blocks, size_t count, int size);

#endif
