/* Reading and writing puzzles as text. */
#ifndef NINEFOLD_FORMATS_H
#define NINEFOLD_FORMATS_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Writing text ------------------------------------------------------------------------- */

/* In these, digit d is symbols[d - 1], and NULL stands for 1-9 and then A-P. They write no
 * terminator, and return the length, or 0 if `capacity` is too small or a value is out of range. */

/* A grid's cells as one character each, with '.' for a blank. */
NINEFOLD_API size_t ninefold_format_line(ninefold_box box, const uint8_t *grid, const char *symbols,
                                         char *text, size_t capacity);

/* The same for `count` grids in a row, with a newline after each. The grids may lie in `text`
 * itself, if they begin at least `count` bytes and one grid into it. */
NINEFOLD_API size_t ninefold_format_lines(ninefold_box box, const uint8_t *grids, size_t count,
                                          const char *symbols, char *text, size_t capacity);

typedef enum {
    NINEFOLD_AUTO = 0,
    NINEFOLD_LINE = 1,  /* one line; with pencil marks, a place for each digit of each cell */
    NINEFOLD_GRID = 2,  /* a ruled grid; with pencil marks, the same as the next */
    NINEFOLD_MARKS = 3, /* a ruled grid of candidates */
    NINEFOLD_CSV = 4,
    NINEFOLD_JSON = 5,
    NINEFOLD_OPENSUDOKU = 6,
} ninefold_format;

/* Enough for any puzzle in any of the next function's forms. */
enum { NINEFOLD_MAX_TEXT = 24000 };

/* A puzzle as NINEFOLD_LINE, with no newline; as NINEFOLD_GRID or NINEFOLD_MARKS; or for
 * NINEFOLD_OPENSUDOKU as a `game` element, which can have pencil marks only in a 9x9 grid, and
 * none that are empty. */
NINEFOLD_API size_t ninefold_format_puzzle(const ninefold_puzzle *puzzle, ninefold_format format,
                                           const char *symbols, char *text, size_t capacity);

/* ---- Reading text ------------------------------------------------------------------------- */

/* One puzzle as it was written. */
typedef struct {
    ninefold_box box;
    bool has_marks;
    char symbols[NINEFOLD_MAX_SIZE + 1]; /* in upper case */
    uint8_t givens[NINEFOLD_MAX_CELLS];
    uint32_t marks[NINEFOLD_MAX_CELLS];
    char problem[160]; /* why it is no puzzle, or empty */
} ninefold_parsed;

/* Reads a text that is one puzzle, on one line or several, and nothing else but comment lines.
 * `box` is {0, 0} to take the size from the text. On false, only parsed->problem is set. */
NINEFOLD_API bool ninefold_parse(const char *text, size_t length, ninefold_box box,
                                 ninefold_parsed *parsed);

/* The same for a text as people paste it. Titles and comments are skipped, and a puzzle on one line
 * may have words beside it; of several such lines the first counts. */
NINEFOLD_API bool ninefold_parse_pasted(const char *text, size_t length, ninefold_box box,
                                        ninefold_parsed *parsed);

/* A game or an answer may have too few symbols to show which set they come from. If all that it
 * uses of `parsed_symbols` are among `puzzle_symbols`, this changes its digits to what they mean
 * there. `marks` may be NULL. */
NINEFOLD_API void ninefold_adopt_symbols(ninefold_box box, const char *parsed_symbols,
                                         const char *puzzle_symbols, uint8_t *givens,
                                         uint32_t *marks);

/* Finds the puzzles in a stream, in any of the forms of docs/formats.md, in constant memory. */
typedef struct ninefold_reader ninefold_reader;

/* Zeros, or a NULL pointer to these, ask for the usual. */
typedef struct {
    ninefold_format format; /* settles what would be ambiguous */
    ninefold_box box;       /* every puzzle must have this box */
    const char *column;     /* the name or number of the column that has the puzzles */
    bool answers;           /* where a record has a puzzle and a full grid, take the latter */
    bool keep_fields;       /* keep the other columns, for ninefold_record_field */
    size_t batch;           /* the most records from one ninefold_read; 4096 for 0 */
} ninefold_read_options;

/* The reader borrows `fd` or `text`, and options->column, until it is freed. On failure *reader
 * is NULL. */
NINEFOLD_API ninefold_status ninefold_reader_from_fd(ninefold_reader **reader, int fd,
                                                     const ninefold_read_options *options);
NINEFOLD_API ninefold_status ninefold_reader_from_text(ninefold_reader **reader, const char *text,
                                                       size_t length,
                                                       const ninefold_read_options *options);
NINEFOLD_API void ninefold_reader_free(ninefold_reader *reader);

/* Consecutive records with the same box, symbols and columns. Zero it before its first use; it can
 * then be filled again and again, by any reader. */
typedef struct {
    /* It always has givens. A record that is no puzzle keeps its place, and any search calls it
     * invalid. */
    ninefold_puzzles puzzles;
    const uint64_t *lines; /* where each record begins, counting from 1 */
    size_t invalid;        /* how many are no puzzle */
    size_t columns;        /* besides the puzzle's, if fields are kept */
    char symbols[NINEFOLD_MAX_SIZE + 1];
    struct ninefold_record_store *store; /* private */
} ninefold_records;

/* Replaces `records` with the next ones, and with none at the end of the input. It waits for more
 * input only while it has nothing to return. Records that precede a failure come before it. An
 * input with no record at all is NINEFOLD_BAD_INPUT. */
NINEFOLD_API ninefold_status ninefold_read(ninefold_reader *reader, ninefold_records *records);

/* Why ninefold_read failed, and unless `line` is NULL on which line, or 0 for none in particular.
 * The text lasts as long as the reader. */
NINEFOLD_API const char *ninefold_reader_error(const ninefold_reader *reader, uint64_t *line);

/* The texts from the next three last until `records` changes. */

/* Why a record is no puzzle, or NULL if it is one. */
NINEFOLD_API const char *ninefold_record_problem(const ninefold_records *records, size_t index);

/* What stood in the place of the puzzle in such a record, if fields are kept; else "". */
NINEFOLD_API const char *ninefold_record_text(const ninefold_records *records, size_t index);

typedef struct {
    const char *name; /* "column2" and so on where the input gives none */
    const char *text; /* with a terminator; NULL if the record lacks this column */
    size_t length;
    bool is_json; /* the text is that of a JSON value other than a string */
} ninefold_field;

NINEFOLD_API ninefold_field ninefold_record_field(const ninefold_records *records, size_t index,
                                                  size_t column);

/* Frees what `records` holds, and zeroes it. */
NINEFOLD_API void ninefold_records_clear(ninefold_records *records);

#ifdef __cplusplus
}
#endif

#endif
