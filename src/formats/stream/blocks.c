/* Makes grids from rows.
 *
 * Gaps lie both between grids and within them, so rows are gathered until a gap falls after a whole
 * number of grids. If a stretch of rows runs past that point instead, a grid has too few or too
 * many, and the rows up to the nearer gap become one invalid record. No row joins a neighbour. */
#include <limits.h>

#include "formats/stream/rows.h"

/* With no gap at all, the first grid is let go after this many rows. */
enum { MOST_ROWS = 1024 };

static void drop_derived_marks(Reader *reader) {
    ninefold_parsed *parsed = &reader->parsed;
    uint32_t derived[MAX_CELLS];
    if (reader->derived_marks && !parsed->problem[0] && parsed->has_marks &&
        ninefold_candidates(parsed->box, parsed->givens, derived))
        parsed->has_marks = memcmp(derived, parsed->marks,
                                   (size_t)shape_of(parsed->box).cells * sizeof *derived) != 0;
    reader->derived_marks = false;
}

/* Some of the waiting lines, of which `rows` are rows. */
typedef struct {
    const Row *first, *end;
    size_t rows;
} Grid;

/* Up to `wanted` rows from `row`, or up to a divider that is known to end them. */
static Grid next_grid(const Row *row, const Row *end, size_t wanted) {
    while (row < end && !row->is_row) row++;
    Grid grid = {row, row, 0};
    while (grid.end < end && grid.rows < wanted) {
        grid.rows += grid.end->is_row;
        if (grid.end++->ends_grid) break;
    }
    return grid;
}

/* Joins the rows' cells in reader->joined. Sets *misfit to the first that has another width. */
static Span join_rows(Reader *reader, Grid grid, int size, const Row **misfit) {
    Buffer *cells = &reader->joined;
    cells->length = 0;
    bool margin = nf_has_margin(&reader->blocks, grid.first, size);
    for (const Row *row = grid.first; row < grid.end; row++) {
        if (!row->is_row) continue;
        Span text = text_of(&reader->blocks, row);
        if (row->width == size + 1 && margin)
            take_cell(&text);
        else if (row->width == size + 1 && row->ends_empty)
            text.length -= 2;
        else if (row->width != size && !*misfit)
            *misfit = row;
        buffer_add(cells, text.at, text.length);
    }
    return buffer_span(cells);
}

/* Rules may lie anywhere in a grid, and empty lines after every row or every band. Returns the rows
 * above the first empty line that does not, or 0. */
static int rows_above_stray_gap(Grid grid, int size) {
    uint32_t parted = 0, ruled = 0; /* a bit for the place above each row */
    int place = 0;
    for (const Row *row = grid.first; row < grid.end; place += row++->is_row) {
        bool divider = !row->is_row && row->empty && !row->coordinates;
        parted |= (uint32_t)(row->gap.empty_lines || row->gap.words || divider) << place;
        ruled |= (uint32_t)(row->gap.rules > 0) << place;
    }
    parted &= (1U << size) - 2;
    for (int band = 1; parted && band <= MAX_BOX_SIDE; band++) {
        uint32_t between = 0;
        for (int k = band; k < size; k += band) between |= 1U << k;
        if (size % band == 0 && !(parted & ~between) && !(between & ~(parted | ruled))) return 0;
    }
    return parted ? __builtin_ctz(parted) : 0;
}

static bool has_clash(const ninefold_parsed *parsed) {
    size_t cells[2];
    return ninefold_find_clash(parsed->box, parsed->givens, cells);
}

/* A stray gap is harmless within a grid, but a clash suggests that it parts two faulty ones. */
static void doubt_stray_gap(ninefold_parsed *parsed, Grid grid, int size) {
    int above = rows_above_stray_gap(grid, size);
    if (above && has_clash(parsed))
        nf_reject(parsed,
                  "the rows have a gap after row %d, and clash; close it if they are one grid",
                  above);
}

/* `in_run` is the number of rows that it shares a fault with, if nothing parts them. */
static void emit_grid(Reader *reader, Grid grid, size_t in_run, int size) {
    const Row *misfit = NULL;
    Span cells = join_rows(reader, grid, size, &misfit);
    uint64_t line = grid.first->line;
    if (!size || in_run % (size_t)size || grid.rows != (size_t)size)
        nf_reject(&reader->parsed, "%zu row%s of %d cells: %s", in_run, in_run == 1 ? "" : "s",
                  size ? size : grid.first->width,
                  grid.rows < in_run ? "put an empty line between the grids to find the faulty one"
                                     : "not a square grid");
    else if (misfit)
        line = misfit->line,
        nf_reject(&reader->parsed, "a row has %d cells, where the grid has %d rows", misfit->width,
                  size);
    else if (!reader->joined.failed &&
             nf_decode_cells(cells, size * size, &reader->expected, &reader->parsed))
        doubt_stray_gap(&reader->parsed, grid, size);
    drop_derived_marks(reader);
    reader->layout = LAYOUT_BLOCKS;
    nf_emit_bare(reader, line, cells);
}

static void emit_grids(Reader *reader, size_t count, size_t kept, int size) {
    const Row *row = rows_of(&reader->blocks), *end = row + count;
    bool divided = false;
    for (size_t k = 0; reader->blocks.has_doubts && k < count; k++) divided |= row[k].ends_grid;
    /* The last grid takes up the rows that are too few for another. */
    for (size_t left = kept; reader->source.status != NINEFOLD_BAD_INPUT;) {
        bool whole = divided || !size || 2 * left < 3 * (size_t)size;
        Grid grid = next_grid(row, end, whole ? SIZE_MAX : (size_t)size);
        if (!grid.rows) break;
        emit_grid(reader, grid, divided ? grid.rows : kept, size);
        row = grid.end, left -= divided ? 0 : grid.rows;
    }
}

/* Sixteen cells are a row of a 16x16 grid, or a whole 4x4. A row repeats no digit. */
typedef enum { NOT_4X4, MAYBE_4X4, SURELY_4X4 } Likeness;

static Likeness likeness_to_4x4(Reader *reader, Span cells, int width) {
    if (width != 16 || reader->options.format == NINEFOLD_GRID ||
        !nf_decode_cells(cells, width, &reader->expected, &reader->parsed))
        return NOT_4X4;
    unsigned seen = 0, repeated = 0;
    for (int cell = 0; cell < 16; cell++) {
        unsigned digit = 1U << reader->parsed.givens[cell] >> 1;
        repeated |= seen & digit, seen |= digit;
    }
    bool usual = reader->expected.box.rows ||
                 (reader->expected.usual_size == 4 && reader->layout == LAYOUT_LINES);
    return usual || repeated ? SURELY_4X4 : MAYBE_4X4;
}

/* Whether the rows are better read as a record each: they are in a list, or are all 4x4 puzzles. */
static bool are_single_lines(Reader *reader, size_t count, size_t kept, int size) {
    Blocks *blocks = &reader->blocks;
    size_t small = 0;
    for (const Row *row = rows_of(blocks); row < rows_of(blocks) + count; row++)
        small +=
            row->width == 16 && row->is_row && likeness_to_4x4(reader, text_of(blocks, row), 16);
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

/* Makes records of the first `count` lines, which were the last to be settled. */
static void flush_rows(Reader *reader, size_t count, size_t kept, int size) {
    Blocks *blocks = &reader->blocks;
    bool single_lines = are_single_lines(reader, count, kept, size);
    if (!single_lines) emit_grids(reader, count, kept, size);
    for (size_t k = 0; single_lines && k < count && reader->source.status != NINEFOLD_BAD_INPUT;
         k++) {
        const Row *row = &rows_of(blocks)[k];
        if (!row->is_row) continue;
        nf_decode_cells(text_of(blocks, row), row->width, &reader->expected, &reader->parsed);
        if (!reader->parsed.problem[0]) reader->layout = LAYOUT_LINES;
        nf_emit_bare(reader, row->line, text_of(blocks, row));
    }
    nf_forget_rows(blocks, count);
    blocks->segment = 0;
    blocks->band_gap = (Gap){0};
}

static void flush_first(Reader *reader, size_t count, int size) {
    flush_rows(reader, count, nf_settle_rows(&reader->blocks, count, size), size);
}

/* Bands may be spaced carelessly, but if they also clash, the widest gap is the end of a grid that
 * lacks some. Returns the lines above that gap, or 0. */
static size_t lines_above_widest_gap(Reader *reader, size_t count, int size) {
    const Row *rows = rows_of(&reader->blocks), *misfit = NULL;
    size_t widest = 0;
    int most = 0, fewest = INT_MAX;
    for (size_t k = 1; k < count; k++) {
        int lines = rows[k].gap.empty_lines;
        if (lines > most) most = lines, widest = k;
        if (lines && lines < fewest) fewest = lines;
    }
    if (fewest >= most) return 0;
    Span text = join_rows(reader, next_grid(rows, rows + count, (size_t)size), size, &misfit);
    ninefold_parsed *parsed = &reader->parsed;
    bool clash = !misfit && !reader->joined.failed &&
                 nf_decode_cells(text, size * size, &reader->expected, parsed) && has_clash(parsed);
    return clash ? widest : 0;
}

static size_t band_rows(const Reader *reader, int size) {
    return reader->expected.box.rows ? reader->expected.box.rows
                                     : ninefold_usual_box((unsigned)size).rows;
}

/* Whether the latest rows are one grid's last band and the next one's first, as where grids with
 * gaps between their bands are joined with none. There were `before` rows at the previous gap. */
static bool spans_two_grids(Reader *reader, size_t before, size_t kept, int size) {
    const Blocks *blocks = &reader->blocks;
    size_t band = band_rows(reader, size);
    return band && 2 * band < (size_t)size && kept - before == 2 * band &&
           (before + band) % (size_t)size == 0 &&
           rows_of(blocks)[blocks->segment - band].gap.empty_lines;
}

/* A grid that lacks a whole band still ends where the gap is unlike those between its bands. */
static void end_grid_at_wider_gap(Reader *reader) {
    Blocks *blocks = &reader->blocks;
    Gap gap = blocks->gap, usual = blocks->band_gap;
    if (!row_count(blocks) || !(gap.empty_lines | gap.rules)) return;
    int size = nf_likely_size(reader);
    size_t band = band_rows(reader, size);
    size_t kept = nf_settle_rows(blocks, row_count(blocks), size);
    if (!band || kept % band || kept % (size_t)size == 0) return;
    if (kept == band) blocks->band_gap = usual = gap;
    bool wider = usual.rules
                     ? gap.rules != usual.rules && (gap.rules == 0 || gap.rules == 2 * usual.rules)
                     : usual.empty_lines && gap.empty_lines > 2 * usual.empty_lines;
    if (wider) nf_end_rows(reader, BREAK);
}

/* With no gap to go by, lets go of the first grids. The cut falls at a divider if there is one. */
static void flush_long_run(Reader *reader) {
    Blocks *blocks = &reader->blocks;
    int size = nf_likely_size(reader);
    size_t count = MOST_ROWS / 2;
    for (; count < MOST_ROWS - 1; count++) {
        bool good_place = rows_of(blocks)[count].empty || count >= MOST_ROWS - 2 * MAX_SIZE;
        if (good_place && (!size || nf_settle_rows(blocks, count, size) % (size_t)size == 0)) break;
    }
    flush_first(reader, count, size);
}

/* Whether the latest line, which has only dashes, matches the rows so far, or is the first. */
static bool could_be_blanks(Reader *reader) {
    const Blocks *blocks = &reader->blocks;
    size_t count = row_count(blocks);
    if (count <= 1) return true;
    nf_settle_rows(blocks, count, nf_likely_size(reader));
    return rows_of(blocks)[count - 1].is_row;
}

void nf_add_row(Reader *reader, uint64_t line, Placing placing) {
    Blocks *blocks = &reader->blocks;
    const Cells *cells = &reader->cells;
    bool cut_short = reader->layout == LAYOUT_LINES && !row_count(blocks) && !placing &&
                     !is_size(cells->count) && !cells->ends_empty;
    bool alone =
        !cells->only_dashes && !cells->all_empty &&
        (cut_short || likeness_to_4x4(reader, cells_text(cells), cells->count) == SURELY_4X4);
    if (alone) nf_end_rows(reader, BREAK);
    if (!cells->only_dashes) end_grid_at_wider_gap(reader);
    nf_keep_row(reader, line, placing, blocks->gap);
    /* Dashes that are no row lie within the gap. */
    if (cells->only_dashes && !could_be_blanks(reader))
        blocks->gap.rules++;
    else
        blocks->gap = (Gap){0};
    if (cells->only_dashes) nf_end_rows(reader, GAP);
    if (alone) nf_end_rows(reader, BREAK);
    if (row_count(blocks) >= MOST_ROWS) flush_long_run(reader);
}

void nf_end_rows(Reader *reader, Boundary boundary) {
    Blocks *blocks = &reader->blocks;
    size_t count = row_count(blocks);
    if (count == 0 || (boundary == GAP && count == blocks->segment)) return;
    int size = nf_likely_size(reader);
    size_t side = size ? (size_t)size : 1, before = nf_settle_rows(blocks, blocks->segment, size);
    size_t kept = nf_settle_rows(blocks, count, size);
    if (boundary == PAUSE) {
        /* A person may be typing the rows, or a program may wait to hear about a short line. */
        bool hopeless = !size || (reader->layout == LAYOUT_LINES &&
                                  size != reader->expected.usual_size && size != 16);
        if (hopeless || kept % side == 0) flush_rows(reader, count, kept, size);
        return;
    }
    if (boundary == GAP && spans_two_grids(reader, before, kept, size)) {
        blocks->segment = count;
        return;
    }
    size_t goal = (before / side + 1) * side, cut = 0;
    if (kept > goal && before % side && (kept % side || kept - before > side) &&
        ((kept - before) % side == 0 || goal - before <= kept - goal)) {
        cut = blocks->segment;
    } else if (kept == (size_t)size) {
        cut = lines_above_widest_gap(reader, count, size);
    }
    if (cut) {
        flush_first(reader, cut, size);
        return nf_end_rows(reader, boundary);
    }
    if (boundary == BREAK ||
        (size ? kept % side == 0 || kept > goal : reader->layout == LAYOUT_LINES))
        flush_rows(reader, count, kept, size);
    else
        blocks->segment = count;
}
