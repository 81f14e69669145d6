/* Makes records, and holds back a full grid until it is clear that it is no stored solution. */
#include "formats/stream/reader.h"

void nf_release_held(Reader *reader) {
    uint64_t line = reader->held_line;
    reader->held_line = 0;
    if (line) nf_emit(reader, &reader->held, line, span_of(""));
}

/* Copies only the cells in use. */
static void remember(ninefold_parsed *copy, const ninefold_parsed *parsed) {
    copy->problem[0] = '\0';
    copy->box = parsed->box;
    copy->has_marks = false;
    memcpy(copy->symbols, parsed->symbols, sizeof copy->symbols);
    memcpy(copy->givens, parsed->givens, (size_t)shape_of(parsed->box).cells);
}

void nf_emit(Reader *reader, const ninefold_parsed *parsed, uint64_t line, Span text) {
    nf_release_held(reader);
    if (reader->records.too_many_columns)
        nf_reject(&reader->parsed, "more columns than the limit of %d", MAX_COLUMNS);
    reader->records.too_many_columns = false;
    nf_add_record(&reader->records, parsed, line, text);
    reader->record_count++;
    reader->after_gap = false;
    reader->table.header_line.length = 0;
    reader->last.problem[0] = parsed->problem[0];
    if (parsed->problem[0]) return;
    remember(&reader->last, parsed);
    reader->expected.usual_size = shape_of(parsed->box).size;
    reader->expected.symbols = reader->last.symbols;
}

bool nf_solves_last(const Reader *reader) {
    const ninefold_parsed *last = &reader->last, *grid = &reader->parsed;
    if (grid->problem[0] || grid->has_marks || last->problem[0] || !nf_is_full(grid) ||
        reader->expected.usual_size != shape_of(grid->box).size || nf_is_full(last))
        return false;
    for (int cell = 0; cell < shape_of(grid->box).cells; cell++)
        if (last->givens[cell] && last->givens[cell] != grid->givens[cell]) return false;
    return true;
}

void nf_emit_bare(Reader *reader, uint64_t line, Span text) {
    nf_release_held(reader);
    bool skip = reader->skip_next_grid;
    reader->skip_next_grid = false;
    if (skip) return;
    if (!nf_solves_last(reader)) {
        nf_emit(reader, &reader->parsed, line, text);
        return;
    }
    remember(&reader->held, &reader->parsed);
    reader->held_line = line;
}
