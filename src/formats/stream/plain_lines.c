/* Plain 9x9 lines, without all that the others need. */
#include "formats/stream/reader.h"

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
    for (bool has_blank = false; count < room && at + CELLS + 2 <= text.length; count++) {
        if (!decode_plain_9x9(text.at + at, givens + count * CELLS, &has_blank) || !has_blank)
            break;
        size_t next = at + CELLS + 1;
        Span rest;
        if (text.at[at + CELLS] != '\n' &&
            (!ends_token(text.at[at + CELLS]) ||
             !nf_source_line(source, at + CELLS, &rest, &next) ||
             (rest.length && reader->options.keep_fields) || rest.length > SHORT_LINE ||
             nf_has_other_puzzle(reader, rest, (Span){text.at + at, CELLS})))
            break;
        lines[count] = first_line + count;
        at = next;
    }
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
