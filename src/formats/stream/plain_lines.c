/* Plain 9x9 lines, without all that the others need. */
#include "formats/stream/reader.h"

/* Takes a puzzle that is followed by words of no concern, and sets the width of its line. */
static bool take_with_tail(Reader *reader, size_t at, uint8_t *givens, size_t *width) {
    const char *line = source_text(&reader->source).at + at;
    bool has_blank = false;
    size_t next = 0;
    Span rest;
    if (!decode_plain_9x9(line, givens, &has_blank) || !has_blank || !ends_token(line[CELLS]) ||
        !nf_source_line(&reader->source, at + CELLS, &rest, &next))
        return false;
    *width = next - at;
    return !(rest.length && reader->options.keep_fields) && rest.length <= SHORT_LINE &&
           !nf_has_other_puzzle(rest, (Span){line, CELLS}, &reader->expected, &reader->parsed);
}

bool nf_read_plain_lines(Reader *reader) {
    Source *source = &reader->source;
    if (reader->layout != LAYOUT_LINES || reader->expected.usual_size != 9 ||
        reader->last.symbols[0] != '1' || reader->last.has_marks || reader->held_line ||
        reader->blocks.rows.length || reader->records.columns || reader->table.header_line.length ||
        reader->skip_next_grid || reader->options.column || reader->options.answers ||
        source_text(source).length < CELLS + 2 || !ends_token(source_text(source).at[CELLS]))
        return false;
    Batch *batch = nf_plain_batch(&reader->records);
    if (!batch) return false;
    Span text = source_text(source);
    uint8_t *givens = (uint8_t *)batch->givens.bytes + batch->givens.length;
    uint64_t *lines = (uint64_t *)batch->lines.bytes + batch->count, first_line = source->line;
    size_t count = 0, room = reader->records.batch_size - batch->count, at = 0;
    const PlainLines *kernel = best_plain_lines();
    while (count < room && at + CELLS + 2 <= text.length) {
        const char *line = text.at + at;
        size_t width = line[CELLS] == '\n'                              ? CELLS + 1
                       : line[CELLS] == '\r' && line[CELLS + 1] == '\n' ? CELLS + 2
                                                                        : 0;
        size_t whole = width ? (text.length - at) / width : 0, left = room - count;
        size_t taken =
            width ? kernel->decode(line, width, whole < left ? whole : left, givens + count * CELLS)
                  : take_with_tail(reader, at, givens + count * CELLS, &width);
        if (taken == 0) break;
        count += taken, at += taken * width;
    }
    for (size_t k = 0; k < count; k++) lines[k] = first_line + k;
    if (count == 0) return false;
    batch->count += count;
    batch->givens.length += count * CELLS;
    batch->lines.length += count * sizeof *lines;
    nf_source_skip_lines(source, at, count);
    reader->record_count += count;
    reader->after_gap = false;
    reader->last.problem[0] = '\0';
    memcpy(reader->last.givens, givens + (count - 1) * CELLS, CELLS);
    return true;
}
