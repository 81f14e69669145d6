/* Makes the record of a puzzle on one line, with the words beside it as its fields. */
#include "formats/labels.h"
#include "formats/stream/reader.h"

static char delimiter_beside(Span line, Span word) {
    size_t start = (size_t)(word.at - line.at), end = start + word.length;
    while (end < line.length && (line.at[end] == '"' || line.at[end] == ' ')) end++;
    while (start && (line.at[start - 1] == '"' || line.at[start - 1] == ' ')) start--;
    if (end < line.length && is_one_of(",;\t", line.at[end])) return line.at[end];
    return (char)(start && is_one_of(",;\t", line.at[start - 1]) ? line.at[start - 1] : ' ');
}

static void keep_other_fields(Reader *reader, Span line, Span word) {
    Fields *fields = &reader->table.row;
    nf_split_fields(reader, line, delimiter_beside(line, word), fields);
    bool passed = false;
    for (size_t k = 0, position = 0; k < field_count(fields); k++) {
        Span field = field_at(fields, k);
        if (!field.length && delimiter_beside(line, word) == ' ') continue;
        if (!passed && field.length >= word.length && memcmp(field.at, word.at, word.length) == 0) {
            passed = true;
            field = span_from(field, word.length + (field.length > word.length));
            position++;
            if (!field.length) continue;
        }
        nf_add_field(&reader->records, span_of(""), position++, field, false);
    }
}

/* A line that is too short or too long can have just the length of another grid. */
static void doubt_other_size(Reader *reader) {
    ninefold_parsed *parsed = &reader->parsed;
    size_t cells[2];
    int usual = reader->expected.usual_size, count = shape_of(parsed->box).cells;
    if (!parsed->problem[0] && count != usual * usual && count < 2 * usual * usual &&
        !parsed->has_marks && ninefold_find_clash(parsed->box, parsed->givens, cells))
        nf_reject(parsed, "%d cells, where a %dx%d grid has %d", count, usual, usual,
                  usual * usual);
}

void nf_emit_line(Reader *reader, uint64_t number, Span line, Span word) {
    nf_end_rows(reader, BREAK);
    Span after = span_from(line, (size_t)(word.at - line.at) + word.length);
    bool shared = nf_has_other_puzzle(after, word, &reader->expected, &reader->parsed);
    if (nf_decode_text(word, &reader->expected, &reader->parsed) && shared)
        nf_reject(&reader->parsed,
                  "more than one puzzle on the line; give each its own, or choose with --column");
    doubt_other_size(reader);
    reader->layout = LAYOUT_LINES;
    if (word.length == line.length) {
        nf_emit_bare(reader, number, word);
        return;
    }
    nf_release_held(reader);
    if (nf_label(trimmed((Span){line.at, (size_t)(word.at - line.at)})) == LABEL_SOLUTION &&
        nf_solves_last(reader))
        return;
    if (reader->options.keep_fields) keep_other_fields(reader, line, word);
    nf_emit(reader, &reader->parsed, number, word);
    reader->skip_next_grid = false;
}

/* A bar or a colon parts columns only where it touches the grid, as both also occur in remarks. */
static char column_delimiter(Span line, Span word) {
    const char *after = word.at + word.length;
    char delimiter = delimiter_beside(line, word);
    if (delimiter != ' ') return delimiter;
    if (after < line.at + line.length && is_one_of("|:", *after)) return *after;
    return (char)(word.at > line.at && is_one_of("|:", word.at[-1]) ? word.at[-1] : ' ');
}

void nf_emit_numbered_column(Reader *reader, uint64_t number, Span line, Span word) {
    int position = span_number(span_of(reader->options.column));
    if (position < 1) {
        nf_source_fail(&reader->source, NINEFOLD_BAD_INPUT, number,
                       "no header has a column called '%.60s'", reader->options.column);
        reader->finished = true;
        return;
    }
    Fields *fields = &reader->table.row;
    char delimiter = column_delimiter(line, word);
    nf_split_fields(reader, line, delimiter, fields);
    Span chosen = span_of("");
    for (size_t k = 0, place = 0; k < field_count(fields); k++) {
        if (delimiter == ' ' && !field_at(fields, k).length) continue;
        if (++place == (size_t)position)
            chosen = field_at(fields, k);
        else
            nf_add_field(&reader->records, span_of(""), place - 1, field_at(fields, k), false);
    }
    nf_decode_text(chosen, &reader->expected, &reader->parsed);
    reader->layout = LAYOUT_LINES;
    nf_emit(reader, &reader->parsed, number, chosen);
}
