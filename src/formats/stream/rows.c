/* Keeps the lines that may be rows, and finds their width. */
#include "formats/stream/rows.h"

bool nf_line_is_row(const Reader *reader) {
    size_t before = row_count(&reader->blocks);
    return nf_is_row(&reader->cells, before ? rows_of(&reader->blocks)[before - 1].width : 0);
}

bool nf_awaits_placed_row(const Reader *reader) {
    const Blocks *blocks = &reader->blocks;
    for (const Row *row = rows_of(blocks);
         !blocks->by_place && row < rows_of(blocks) + row_count(blocks); row++)
        if (!row->placing && !row->dashes && !row->empty) return false;
    return true;
}

/* 3, C and r3 are all 3. */
INLINE int coordinate_of(Span cell) {
    if (cell.length == 1 && is_letter(*cell.at)) return to_upper(*cell.at) - 'A' + 1;
    return span_number(cell.length > 1 && is_letter(*cell.at) ? span_from(cell, 1) : cell);
}

/* Whether the cells count up from 0 or 1, perhaps after an empty corner. */
static bool are_coordinates(const Cells *cells) {
    Span rest = cells_text(cells);
    if (cells->count < 4) return false;
    if (cells->starts_empty) take_cell(&rest);
    /* Most rows fail this one test, which is so easier to predict than the loop. */
    if (cells->length == 2 * (size_t)cells->count && (rest.at[4] ^ rest.at[0]) % 16 != 2)
        return false;
    int next = coordinate_of(take_cell(&rest));
    bool counting = next == 0 || next == 1;
    while (counting && rest.length) counting = coordinate_of(take_cell(&rest)) == ++next;
    return counting;
}

static void add_reading(Blocks *blocks, Buffer *rows, const Cells *cells, uint64_t line,
                        Placing placing, Gap gap) {
    Span text = cells_text(cells);
    size_t start = blocks->text.length;
    buffer_add(&blocks->text, text.at, text.length);
    Row *row = blocks->text.failed ? NULL : buffer_room(rows, sizeof *row);
    if (!row) return;
    bool coordinates = are_coordinates(cells);
    *row = (Row){.line = line,
                 .start = start,
                 .length = cells->length,
                 .gap = gap,
                 .width = cells->count,
                 .label = cells->starts_empty ? EMPTY_LABEL : coordinate_of(take_cell(&text)),
                 .blanks = cells->classes & (DASH | UNDERSCORE),
                 .placing = placing,
                 .ends_empty = cells->ends_empty,
                 .in_fields = cells->delimiter,
                 .dashes = cells->only_dashes || !cells->count,
                 .empty = cells->all_empty || coordinates,
                 .coordinates = coordinates,
                 .is_row = true};
    rows->length += sizeof *row;
    blocks->has_doubts |= row->dashes || row->empty;
}

static void swap_readings(Blocks *blocks) {
    Buffer rows = blocks->rows;
    blocks->rows = blocks->other_rows;
    blocks->other_rows = rows;
    blocks->by_place = !blocks->by_place;
}

/* Spaces are blanks if nearly all the rows agree. A row of a table or of candidates can line up by
 * chance, and a line of bars alone may only be spacing, unless there is a whole grid of them. */
static void choose_reading(Blocks *blocks) {
    if (blocks->other_rows.length != blocks->rows.length) return;
    const Row *rows = rows_of(blocks), *placed = (const Row *)blocks->other_rows.bytes;
    size_t count = row_count(blocks), agree = 0, differ = 0, empty = 0, width = 0;
    for (size_t k = 0; k < count; k++) {
        agree += rows[k].placing == PLACED_WITH_BLANKS && !rows[k].in_fields;
        differ += rows[k].placing == UNPLACED && !rows[k].dashes && !rows[k].empty;
        if (rows[k].placing == PLACED_EMPTY && !rows[k].in_fields)
            empty++, width = (size_t)placed[k].width;
    }
    if (agree > 3 * differ || (empty && empty == width && !differ)) swap_readings(blocks);
}

void nf_keep_row(Reader *reader, uint64_t line, Placing placing, Gap gap) {
    Blocks *blocks = &reader->blocks;
    blocks->size = SIZE_UNKNOWN;
    if (blocks->by_place) swap_readings(blocks);
    bool both = blocks->other_rows.length || placing > PLACED_FULL;
    if (both && !blocks->other_rows.length)
        buffer_add(&blocks->other_rows, blocks->rows.bytes, blocks->rows.length);
    add_reading(blocks, &blocks->rows, &reader->cells, line, placing, gap);
    if (!both) return;
    add_reading(blocks, &blocks->other_rows, placing ? &reader->placed : &reader->cells, line,
                placing, gap);
    choose_reading(blocks);
}

static void drop_front(Buffer *buffer, size_t bytes) {
    if (bytes > buffer->length) bytes = buffer->length;
    if (bytes < buffer->length)
        memmove(buffer->bytes, buffer->bytes + bytes, buffer->length - bytes);
    buffer->length -= bytes;
}

void nf_forget_rows(Blocks *blocks, size_t count) {
    if (blocks->by_place) swap_readings(blocks);
    size_t bytes = count < row_count(blocks) ? rows_of(blocks)[count].start : blocks->text.length;
    drop_front(&blocks->text, bytes);
    blocks->has_doubts = false;
    Buffer *readings[] = {&blocks->rows, &blocks->other_rows};
    for (int k = 0; k < 2; k++) {
        drop_front(readings[k], count * sizeof(Row));
        for (size_t left = readings[k]->length / sizeof(Row); left--;) {
            Row *row = (Row *)readings[k]->bytes + left;
            row->start -= bytes;
            row->is_row = true, row->ends_grid = false;
            blocks->has_doubts |= row->dashes || row->empty;
        }
    }
    if (blocks->other_rows.length) choose_reading(blocks);
    blocks->size = SIZE_UNKNOWN;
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

bool nf_has_margin(const Blocks *blocks, const Row *row, int size) {
    return size && row->width == size + 1 && has_margin(blocks, size) &&
           !(row->label == EMPTY_LABEL && all_end_empty(blocks));
}

static int vote_on_size(const Reader *reader) {
    const Blocks *blocks = &reader->blocks;
    uint16_t votes[MAX_SIZE + 2] = {0};
    uint32_t widths = 0;
    size_t count = row_count(blocks), real = count, sure = count;
    bool trailing = all_end_empty(blocks);
    const Row *rows = rows_of(blocks);
    for (size_t k = 0; blocks->has_doubts && k < count; k++)
        real -= rows[k].dashes, sure -= rows[k].dashes || rows[k].empty;
    for (size_t k = 0; k < count; k++) {
        if (rows[k].dashes) continue;
        /* A delimiter after every row's last cell makes no column of its own. */
        int width = rows[k].width;
        if (trailing && is_size(width - 1) &&
            (!is_size(width) || (real % (size_t)width && real >= (size_t)width - 1)))
            width--;
        else if (k < 3 && width > 4 && is_size(width - 1) && !rows[k].empty &&
                 (!is_size(width) || (sure % (size_t)(width - 1) == 0 &&
                                      (rows[k].label != EMPTY_LABEL || real % (size_t)width))) &&
                 has_margin(blocks, width - 1))
            return width - 1;
        votes[width]++, widths |= 1U << width;
    }
    int best = 0;
    FOR_EACH_BIT (width, widths)
        if (is_size(width) &&
            (!best || votes[width] > votes[best] ||
             (votes[width] == votes[best] && best != reader->expected.usual_size && best != 9)))
            best = width;
    return best;
}

int nf_likely_size(Reader *reader) {
    if (reader->expected.box.rows) return shape_of(reader->expected.box).size;
    if (reader->blocks.size == SIZE_UNKNOWN) reader->blocks.size = vote_on_size(reader);
    return reader->blocks.size;
}
