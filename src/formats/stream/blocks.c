/* Makes grids from rows.
 *
 * Gaps lie both between grids and within them, so rows are gathered until a gap falls after a whole
 * number of grids. If a stretch of rows runs past that point instead, a grid has too few or too
 * many, and the rows up to the nearer gap become one invalid record. No row joins a neighbour. */
#include "formats/stream/reader.h"

/* With no gap at all, the first grid is let go after this many rows. */
enum { MOST_ROWS = 1024 };

enum { NO_LABEL = -1, EMPTY_LABEL = -2 };

typedef struct {
    uint64_t line;
    size_t start, length; /* of its cells in the text */
    int width;
    bool ends_empty;
    int label; /* the first cell as a row's coordinate, or NO_LABEL or EMPTY_LABEL */

    /* A line of dashes or of delimiters alone may be a row of blanks, or only a divider. */
    bool dashes, empty; /* the second also for what may be the columns' coordinates */
    bool coordinates;
    bool is_row;
} Row;

static Row *rows_of(const Blocks *blocks) { return (Row *)blocks->rows.bytes; }
static size_t row_count(const Blocks *blocks) { return blocks->rows.length / sizeof(Row); }
static Span text_of(const Blocks *blocks, const Row *row) {
    return (Span){buffer_span(&blocks->text).at + row->start, row->length};
}
static bool is_size(int width) { return ninefold_usual_box((unsigned)width).rows; }

bool nf_is_row(const Reader *reader) {
    const Cells *cells = &reader->cells;
    if (cells->count > MAX_SIZE + 1) return false;
    /* Letters count if they could all be one row's symbols, which few words could. */
    int plain = 0, letters = 0, others = 0, repeats = 0, lower = 0;
    uint32_t seen = 0;
    bool lists = cells->length > 2 * (size_t)cells->count;
    for (size_t k = 0; k < cells->length; k++) {
        char c = cells->text[k];
        int index = to_upper(c) - 'A';
        /* Candidates are listed in order. */
        lists &=
            !is_letter(c) || k == 0 || !is_letter(cells->text[k - 1]) || c > cells->text[k - 1];
        if (is_digit(c) || is_blank_sign(c) || c == '+' || c == EMPTY_SET ||
            (index == 'X' - 'A' && cells->count < 24)) {
            plain++;
        } else if (is_letter(c) && index <= cells->count) {
            letters++, lower += c != to_upper(c), repeats += (int)(seen >> index & 1);
            seen |= 1U << index;
        } else {
            others += c != ' ';
        }
    }
    /* A title in a spreadsheet is followed by empty cells. */
    if (cells->delimited && letters + others > 2) plain -= (int)count_byte(cells_text(cells), '.');
    size_t before = row_count(&reader->blocks);
    if (before && rows_of(&reader->blocks)[before - 1].width == cells->count && !others)
        return true;
    bool symbols =
        (lower == 0 || lower == letters) && (repeats <= 1 || lists) && (plain || !others);
    return 10 * (plain + (symbols && cells->count >= 4 ? letters : 0)) >=
           7 * (plain + letters + others);
}

/* 3, C and r3 are all 3. */
static int coordinate_of(Span cell) {
    if (cell.length == 1 && is_letter(*cell.at)) return to_upper(*cell.at) - 'A' + 1;
    return span_number(cell.length > 1 && is_letter(*cell.at) ? span_from(cell, 1) : cell);
}

/* Whether the cells count up from 0 or 1, perhaps after an empty corner. */
static bool are_coordinates(const Cells *cells) {
    Span rest = cells_text(cells);
    if (cells->starts_empty) take_until(&rest, ' ');
    int next = coordinate_of(take_until(&rest, ' '));
    bool counting = cells->count >= 4 && (next == 0 || next == 1);
    while (counting && rest.length) counting = coordinate_of(take_until(&rest, ' ')) == ++next;
    return counting;
}

/* Whether the first cell of every row is empty, or counts the rows of a grid of `size`. */
static bool has_margin(const Blocks *blocks, int size) {
    int seen = 0, first = NO_LABEL;
    for (const Row *row = rows_of(blocks); row < rows_of(blocks) + row_count(blocks); row++) {
        if (row->dashes || row->empty) continue;
        if (seen == 0) first = row->label;
        /* Some skip the letter I. */
        int expected = first == EMPTY_LABEL ? first : first + seen++ % size;
        if (first == NO_LABEL || first > 1 ||
            (row->label != expected && !(expected == 9 && row->label == 10)))
            return false;
        seen += first == EMPTY_LABEL;
    }
    return seen > 1;
}

static bool all_end_empty(const Blocks *blocks) {
    for (const Row *row = rows_of(blocks); row < rows_of(blocks) + row_count(blocks); row++)
        if (!row->ends_empty && !row->dashes) return false;
    return true;
}

/* The width that most of the rows agree on, or 0. */
static int likely_size(const Reader *reader) {
    if (reader->expected.box.rows) return shape_of(reader->expected.box).size;
    int votes[MAX_SIZE + 2] = {0}, best = 0;
    size_t count = row_count(&reader->blocks), real = 0, sure = 0;
    bool trailing = all_end_empty(&reader->blocks);
    const Row *rows = rows_of(&reader->blocks);
    for (size_t k = 0; k < count; k++)
        real += !rows[k].dashes, sure += !rows[k].dashes && !rows[k].empty;
    for (size_t k = 0; k < count; k++) {
        /* A delimiter after every row's last cell makes no column of its own. */
        int width = rows[k].width;
        if (trailing && is_size(width - 1) &&
            (!is_size(width) || (real % (size_t)width && real >= (size_t)width - 1)))
            width--;
        else if (k < 3 && width > 4 && is_size(width - 1) &&
                 (!is_size(width) || sure % (size_t)(width - 1) == 0) && !rows[k].dashes &&
                 !rows[k].empty && has_margin(&reader->blocks, width - 1))
            return width - 1;
        votes[width] += !rows[k].dashes && is_size(width);
    }
    for (int width = 1; width <= MAX_SIZE; width++)
        if (votes[width] > votes[best] || (votes[width] && votes[width] == votes[best] &&
                                           best != reader->expected.usual_size && best != 9))
            best = width;
    return best;
}

static bool undecided(const Row *row) { return row->is_row && (row->dashes || row->empty); }

/* Tries to take the doubtful lines within grids as rows, and those between grids as dividers. */
static bool place_doubtful_rows(Row *rows, size_t count, size_t size) {
    for (size_t at = 0; at < count;) {
        size_t first = at, ways = 0, start = 0;
        while (first < count && undecided(&rows[first])) first++;
        /* After a grid, at least one such line is a divider. */
        for (size_t k = at + (at && first > at); k <= first && first < count; k++)
            if (k + size > first && k + size <= count &&
                (k + size == count || undecided(&rows[k + size])))
                ways++, start = k;
        if (first == count)
            start = at == 0 && count == size ? 0 : count;
        else if (ways != 1)
            return false;
        for (; at < start; at++) rows[at].is_row = false;
        at += size;
    }
    return true;
}

/* Decides which of the first `count` lines are rows, and returns how many. */
static size_t settle_rows(const Blocks *blocks, size_t count, int size) {
    Row *rows = rows_of(blocks);
    bool dash_blanks = false, stroke_blanks = false;
    for (size_t k = 0; k < count; k++) {
        dash_blanks |=
            !rows[k].dashes && memmem(text_of(blocks, &rows[k]).at, rows[k].length, "- ", 2);
        stroke_blanks |= !rows[k].dashes && count_byte(text_of(blocks, &rows[k]), '_');
    }
    size_t sure = 0, possible = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t k = 0; k < count; k++) {
            bool blanks = blocks->text.bytes[rows[k].start] == '_' ? stroke_blanks : dash_blanks;
            rows[k].is_row = rows[k].dashes ? blanks && rows[k].width == size
                                            : !(rows[k].coordinates &&
                                                (rows[k].label == EMPTY_LABEL ||
                                                 rows[k].width != rows[k + (k + 1 < count)].width));
            if (pass == 0)
                sure += rows[k].is_row && !undecided(&rows[k]), possible += rows[k].is_row;
        }
        if (pass == 0 && sure < possible && size && place_doubtful_rows(rows, count, (size_t)size))
            break;
        if (pass == 1 && size && sure % (size_t)size == 0 &&
            (possible % (size_t)size || !sure || rows[0].empty || rows[count - 1].empty))
            for (size_t k = 0; k < count; k++) rows[k].is_row &= !undecided(&rows[k]);
    }
    size_t kept = 0;
    for (size_t k = 0; k < count; k++) kept += rows[k].is_row;
    /* One line too many, at the top and of another width, is a title such as a date. */
    if (size && kept > 1 && kept % (size_t)size == 1 && rows[0].is_row &&
        rows[0].width != rows[1].width && rows[0].width != size)
        rows[0].is_row = false, kept--;
    return kept;
}

static void drop_derived_marks(Reader *reader) {
    ninefold_parsed *parsed = &reader->parsed;
    uint32_t derived[MAX_CELLS];
    if (reader->derived_marks && !parsed->problem[0] && parsed->has_marks &&
        ninefold_candidates(parsed->box, parsed->givens, derived))
        parsed->has_marks = memcmp(derived, parsed->marks,
                                   (size_t)shape_of(parsed->box).cells * sizeof *derived) != 0;
    reader->derived_marks = false;
}

/* Makes a record of the next `wanted` rows, out of `kept`, and returns the line after them. */
static const Row *emit_grid(Reader *reader, const Row *row, size_t wanted, size_t kept, int size) {
    Buffer *cells = &reader->table.row.text;
    cells->length = 0;
    while (!row->is_row) row++;
    const Row *first = row, *misfit = NULL;
    bool margin = size && row->width == size + 1 && has_margin(&reader->blocks, size) &&
                  !(row->label == EMPTY_LABEL && all_end_empty(&reader->blocks));
    for (size_t taken = 0; taken < wanted; row++) {
        if (!row->is_row) continue;
        Span text = text_of(&reader->blocks, row);
        if (row->width == size + 1 && margin)
            take_until(&text, ' ');
        else if (row->width == size + 1 && row->ends_empty)
            text.length -= 2;
        else if (row->width != size && !misfit)
            misfit = row;
        buffer_add(cells, text.at, text.length);
        taken++;
    }
    if (!size || kept % (size_t)size)
        nf_reject(&reader->parsed, "%zu row%s of %d cells: %s", kept, kept == 1 ? "" : "s",
                  size ? size : first->width,
                  wanted < kept ? "put an empty line between the grids to find the faulty one"
                                : "not a square grid");
    else if (misfit)
        nf_reject(&reader->parsed, "a row has %d cells, where the grid has %d rows",
                  (first = misfit)->width, size);
    else if (!cells->failed)
        nf_decode_cells(buffer_span(cells), size * size, &reader->expected, &reader->parsed);
    drop_derived_marks(reader);
    reader->layout = LAYOUT_BLOCKS;
    nf_emit_bare(reader, first->line, buffer_span(cells));
    return row;
}

static void forget_rows(Blocks *blocks, size_t count) {
    size_t left = row_count(blocks) - count,
           bytes = left ? rows_of(blocks)[count].start : blocks->text.length;
    memmove(blocks->rows.bytes, rows_of(blocks) + count, left * sizeof(Row));
    memmove(blocks->text.bytes, blocks->text.bytes + bytes, blocks->text.length - bytes);
    blocks->rows.length = left * sizeof(Row);
    blocks->text.length -= bytes;
    for (size_t k = 0; k < left; k++) rows_of(blocks)[k].start -= bytes;
    blocks->segment = 0;
    blocks->band_gap = (struct Gap){0};
}

/* Sixteen cells are a row of a 16x16 grid, or a whole 4x4. A row repeats no digit. */
typedef enum { NOT_4X4, MAYBE_4X4, SURELY_4X4 } Likeness;

static Likeness likeness_to_4x4(Reader *reader, Span cells, int width) {
    if (width != 16 || reader->options.format == NINEFOLD_GRID ||
        !nf_decode_cells(cells, width, &reader->expected, &reader->parsed))
        return NOT_4X4;
    unsigned seen = 0, repeated = 0;
    for (int cell = 0; cell < 16; cell++)
        repeated |= seen & 1U << reader->parsed.givens[cell],
            seen |= 1U << reader->parsed.givens[cell];
    bool usual = reader->expected.box.rows ||
                 (reader->expected.usual_size == 4 && reader->layout == LAYOUT_LINES);
    return usual || repeated > 1 ? SURELY_4X4 : MAYBE_4X4;
}

/* Whether the rows are better read as a record each: they are in a list, or are all 4x4 puzzles. */
static bool are_single_lines(Reader *reader, size_t count, size_t kept, int size) {
    Blocks *blocks = &reader->blocks;
    size_t small = 0;
    for (size_t k = 0; k < count; k++)
        small +=
            rows_of(blocks)[k].is_row &&
            likeness_to_4x4(reader, text_of(blocks, &rows_of(blocks)[k]), rows_of(blocks)[k].width);
    if (small == kept && kept % 16 == 0 && kept) {
        if (blocks->segment) return false;
        nf_source_fail(
            &reader->source, NINEFOLD_BAD_INPUT, rows_of(blocks)->line,
            "these lines could be 4x4 puzzles or the rows of a 16x16; give --box 2x2 or --box 4x4");
        reader->finished = true;
    }
    return small == kept || (small && kept < 4) ||
           (reader->layout != LAYOUT_BLOCKS && (!size || 2 * kept < (size_t)size));
}

/* Makes records of the first `count` lines. */
static void flush_rows(Reader *reader, size_t count, int size) {
    Blocks *blocks = &reader->blocks;
    size_t kept = settle_rows(blocks, count, size);
    bool single_lines = are_single_lines(reader, count, kept, size);
    size_t records = single_lines ? kept : size ? (kept + (size_t)size / 2) / (size_t)size : 1;
    if (records == 0) records = 1;
    const Row *row = rows_of(blocks);
    for (size_t k = 0; kept && k < records && reader->source.status != NINEFOLD_BAD_INPUT; k++) {
        if (single_lines) {
            while (!row->is_row) row++;
            nf_decode_cells(text_of(blocks, row), row->width, &reader->expected, &reader->parsed);
            if (!reader->parsed.problem[0]) reader->layout = LAYOUT_LINES;
            nf_emit_bare(reader, row->line, text_of(blocks, row));
            row++;
        } else {
            row = emit_grid(reader, row, k + 1 < records ? (size_t)size : kept - k * (size_t)size,
                            kept, size);
        }
    }
    forget_rows(blocks, count);
}

/* A grid that lacks a whole band still ends where the gap is unlike those between its bands. */
static void end_grid_at_wider_gap(Reader *reader) {
    Blocks *blocks = &reader->blocks;
    struct Gap gap = blocks->gap, usual = blocks->band_gap;
    blocks->gap = (struct Gap){0};
    if (!row_count(blocks) || !(gap.empty_lines | gap.rules)) return;
    int size = likely_size(reader);
    size_t band = reader->expected.box.rows ? reader->expected.box.rows
                                            : ninefold_usual_box((unsigned)size).rows;
    size_t kept = settle_rows(blocks, row_count(blocks), size);
    if (!band || kept % band || kept % (size_t)size == 0) return;
    if (kept == band) blocks->band_gap = usual = gap;
    bool wider = usual.rules
                     ? gap.rules != usual.rules && (gap.rules == 0 || gap.rules == 2 * usual.rules)
                     : usual.empty_lines && gap.empty_lines > 2 * usual.empty_lines;
    if (wider) nf_end_rows(reader, BREAK);
}

void nf_add_row(Reader *reader, uint64_t line) {
    Blocks *blocks = &reader->blocks;
    const Cells *cells = &reader->cells;
    Span text = cells_text(cells);
    bool cut_short = reader->layout == LAYOUT_LINES && !row_count(blocks) &&
                     !is_size(cells->count) && !cells->ends_empty;
    bool alone = !cells->only_dashes && !cells->all_empty &&
                 (cut_short || likeness_to_4x4(reader, text, cells->count) == SURELY_4X4);
    if (alone) nf_end_rows(reader, BREAK);
    bool coordinates = are_coordinates(cells);
    if (cells->only_dashes)
        blocks->gap.rules++;
    else
        end_grid_at_wider_gap(reader);
    Row row = {line,
               blocks->text.length,
               text.length,
               cells->count,
               cells->ends_empty,
               cells->starts_empty ? EMPTY_LABEL
                                   : coordinate_of(take_until(&(Span){text.at, text.length}, ' ')),
               cells->only_dashes,
               cells->all_empty || coordinates,
               coordinates,
               true};
    buffer_add(&blocks->text, text.at, text.length);
    if (!blocks->text.failed) buffer_add(&blocks->rows, &row, sizeof row);
    if (alone) nf_end_rows(reader, BREAK);
    if (row.dashes) nf_end_rows(reader, GAP);
    if (row_count(blocks) < MOST_ROWS) return;
    /* The cut falls at a divider if there is one. */
    int size = likely_size(reader);
    for (size_t count = MOST_ROWS / 2; count < MOST_ROWS; count++) {
        const Row *next = &rows_of(blocks)[count];
        bool good_place = next->empty || count >= MOST_ROWS - 2 * MAX_SIZE;
        if (count == MOST_ROWS - 1 ||
            (good_place && (!size || settle_rows(blocks, count, size) % (size_t)size == 0)))
            return flush_rows(reader, count, size);
    }
}

void nf_end_rows(Reader *reader, Boundary boundary) {
    Blocks *blocks = &reader->blocks;
    size_t count = row_count(blocks);
    if (count == 0 || (boundary == GAP && count == blocks->segment)) return;
    int size = likely_size(reader);
    size_t side = size ? (size_t)size : 1, before = settle_rows(blocks, blocks->segment, size);
    size_t kept = settle_rows(blocks, count, size);
    if (boundary == PAUSE) {
        /* A person may be typing the rows, or a program may wait to hear about a short line. */
        bool hopeless = !size || (reader->layout == LAYOUT_LINES &&
                                  size != reader->expected.usual_size && size != 16);
        if (hopeless || kept % side == 0) flush_rows(reader, count, size);
        return;
    }
    size_t goal = (before / side + 1) * side;
    if (kept > goal && before % side && (kept % side || kept - before > side) &&
        ((kept - before) % side == 0 || goal - before <= kept - goal)) {
        flush_rows(reader, blocks->segment, size);
        return nf_end_rows(reader, boundary);
    }
    if (boundary == BREAK ||
        (size ? kept % side == 0 || kept > goal : reader->layout == LAYOUT_LINES))
        flush_rows(reader, count, size);
    else
        blocks->segment = count;
}
