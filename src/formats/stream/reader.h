/* A reader's state, and the five general readers that share it.
 *
 * lines.c looks at each line and decides what it is. It passes a one-line puzzle to one_line.c,
 * rows of a grid to blocks.c, a header to table.c, and the start of a document to json.c or xml.c.
 */
#ifndef NF_FORMATS_READER_H
#define NF_FORMATS_READER_H

#include <csv.h>
#include <expat.h>

#include "formats/decode.h"
#include "formats/stream/records.h"
#include "formats/stream/source.h"
#include "formats/words.h"

/* A step uses up some text, or can do nothing before there is more. */
typedef enum { STEP_DONE, STEP_NEEDS_TEXT } Step;

/* What lies between two rows. */
typedef struct {
    int empty_lines, rules;
    bool words;
} Gap;

enum { SIZE_UNKNOWN = -1 };

/* Consecutive rows that have not yet been made into grids. */
typedef struct {
    Buffer rows, text;
    /* Once a row may have spaces for blanks, all are kept in both readings. */
    Buffer other_rows;
    bool by_place;     /* `rows` has that reading */
    bool has_doubts;   /* some line may be no row */
    int size;          /* the rows' likely width, or SIZE_UNKNOWN */
    size_t segment;    /* the first row since the last gap */
    Gap gap, band_gap; /* since the last row, and between the first two bands */
} Blocks;

/* One record's fields, as libcsv gives them. */
typedef struct {
    Buffer text, ends;
    bool complete;
} Fields;

typedef struct {
    struct csv_parser parser;
    Buffer header_line; /* the latest line that could be a header */
    bool active;
    bool between_rows; /* the parser ended a row, and can take the next as it stands */
    char delimiter;
    Fields header, row;
    int row_lines;
    size_t column;
} Table;

typedef struct {
    enum { JSON_OFF, JSON_IN_LIST, JSON_RECOVERING } state;
    bool in_list;
    size_t indent;   /* of the value in hand */
    size_t retry_at; /* a value is parsed again only once there is this much of it */
} Json;

typedef struct {
    XML_Parser parser;
    uint64_t first_line;
    int depth;
    size_t since_element;
    XML_Index fed, end; /* bytes given to the parser, and up to the end of the root */
} Xml;

struct ninefold_reader {
    ninefold_read_options options;
    Source source;
    Records records;
    uint64_t record_count;
    bool finished;

    Expectation expected;
    enum { LAYOUT_UNKNOWN, LAYOUT_LINES, LAYOUT_BLOCKS } layout;
    ninefold_parsed last; /* the latest record */
    ninefold_parsed held; /* a solution of `last`, until the next line shows if it is a record */
    uint64_t held_line;   /* 0 for none */
    bool after_json, after_gap, skip_next_grid, derived_marks;
    int last_number; /* of a line with only a number */
    uint64_t announced_line;
    int announced_count;
    uint64_t skipped_bytes; /* of a line past the limit */

    Blocks blocks;
    Table table;
    Json json;
    Xml xml;

    /* Scratch. */
    Cells cells, placed;
    Buffer joined; /* a grid's rows, or a JSON value, as one text */
    ninefold_parsed parsed;
};

typedef struct ninefold_reader Reader;

/* emit.c */

/* Adds a record, which must be reader->parsed or reader->held. */
void nf_emit(Reader *reader, const ninefold_parsed *parsed, uint64_t line, Span text);

/* The same for a grid that stands alone, and so may be the solution of the one before. */
void nf_emit_bare(Reader *reader, uint64_t line, Span text);

/* Whether reader->parsed completes the latest record. */
bool nf_solves_last(const Reader *reader);

/* Makes a record of the grid that was held back, if there is one. */
void nf_release_held(Reader *reader);

/* reader.c */

/* Skips a line, or the `bytes` of it that have come so far. */
void nf_skip_line(Reader *reader, bool complete, size_t bytes);

/* lines.c */

enum { SHORT_LINE = 4096 };

Step nf_read_line(Reader *reader);

/* plain_lines.c: reads any that come next, and returns whether there were some. */
bool nf_read_plain_lines(Reader *reader);

/* one_line.c */

/* Makes a record of one word, or of the whole line. */
void nf_emit_line(Reader *reader, uint64_t number, Span line, Span word);

/* The same for the field that options.column gives by its number. `word` is some grid in the line.
 */
void nf_emit_numbered_column(Reader *reader, uint64_t number, Span line, Span word);

/* rows.c */

/* Whether reader->cells looks like one row of a grid, and not like words. */
bool nf_line_is_row(const Reader *reader);

/* Whether a line of bars alone could be a row, as it cannot below rows that spell out their blanks.
 */
bool nf_awaits_placed_row(const Reader *reader);

/* blocks.c */

/* Takes reader->cells as a row, or reader->placed if that proves the better reading. */
void nf_add_row(Reader *reader, uint64_t line, Placing placing);

typedef enum {
    GAP,   /* an empty line or a rule, which may also lie within a grid */
    PAUSE, /* no more input for the moment */
    BREAK, /* something that cannot lie within a grid */
} Boundary;

void nf_end_rows(Reader *reader, Boundary boundary);

/* table.c */

/* If the text begins with a first row for table.header_line, makes the table active. */
Step nf_try_table(Reader *reader);
Step nf_read_table_rows(Reader *reader);

/* Splits one line. Bad quoting is taken as text. */
void nf_split_fields(Reader *reader, Span line, char delimiter, Fields *fields);

INLINE size_t field_count(const Fields *fields) { return fields->ends.length / sizeof(size_t); }

static inline Span field_at(const Fields *fields, size_t index) {
    if (index >= field_count(fields)) return span_of("");
    const size_t *ends = (const size_t *)fields->ends.bytes;
    size_t start = index ? ends[index - 1] : 0;
    return (Span){buffer_span(&fields->text).at + start, ends[index] - start};
}

/* columns.c: which of a record's named values is the puzzle. */

/* How likely a value is to be the puzzle. With options.column, only its own has a rank. */
typedef enum {
    RANK_NONE,
    RANK_RESEMBLES,    /* a try at a grid */
    RANK_VALID,        /* a grid, but full where one with blanks is wanted, or the reverse */
    RANK_NAMED,        /* nothing like a grid, but under a puzzle's name */
    RANK_WANTED,       /* a grid of the wanted kind */
    RANK_NAMED_GRID,   /* at least a try at one, under a puzzle's name */
    RANK_NAMED_WANTED, /* a grid of the wanted kind, under that name */
} Rank;

typedef struct {
    Rank best_rank;
    int position;
    Span name, rival; /* a rival is as likely as the best */
} Choice;

bool nf_names_answer(Span name);
bool nf_names_puzzle(const Reader *reader, Span name, size_t position);

/* `parsed` is the value as decoded, and `resembles` tells if it is at least a try at a grid. */
void nf_consider_column(const Reader *reader, Choice *choice, Span name, size_t position,
                        const ninefold_parsed *parsed, bool resembles);

/* Fails the input if there is a rival, and then returns false. */
bool nf_confirm_choice(Reader *reader, const Choice *choice, uint64_t line);

/* json.c */
Step nf_read_json(Reader *reader);

/* xml.c */
Step nf_begin_xml(Reader *reader);
Step nf_read_xml(Reader *reader);
void nf_end_xml(Reader *reader);

#endif
