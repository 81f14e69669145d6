/* Decides what each line is. */
#include "formats/labels.h"
#include "formats/stream/reader.h"
#include "formats/write.h"

static void emit_problem(Reader *reader, uint64_t number, Span line, const char *problem) {
    nf_end_rows(reader, BREAK);
    nf_reject(&reader->parsed, "%s", problem);
    nf_emit(reader, &reader->parsed, number, line);
}

/* A number alone is a label if it precedes or counts the grids. In a list it may also be their
 * total, which is checked at the end. */
static bool read_number(Reader *reader, uint64_t number, Span line) {
    if (reader->blocks.rows.length) return false;
    if (line.length > 1 && line.length <= 3 && is_one_of(".):", line.at[line.length - 1]))
        line.length--;
    int value = span_number(line),
        width = reader->expected.box.rows ? shape_of(reader->expected.box).size : (int)line.length;
    if (value < 0 || ((size_t)width == line.length && is_size(width))) return false;
    bool first = reader->layout == LAYOUT_UNKNOWN, counting = value == reader->last_number + 1;
    if (!first && !counting && (reader->layout == LAYOUT_LINES || line.length > 3)) return false;
    reader->announced_line = first && !counting && line.at[0] != '0' ? number : 0;
    reader->announced_count = value;
    reader->last_number = value;
    return !first || line.length < 8;
}

static void read_words(Reader *reader, uint64_t number, Span line, Label label) {
    if (label == LABEL_VERDICT ||
        (label == LABEL_NONE && reader->layout == LAYOUT_LINES &&
         (!reader->after_gap || reader->after_json || reader->options.answers) &&
         !reader->blocks.rows.length &&
         !nf_names_puzzle(reader, take_until(&(Span){line.at, line.length}, ','), SIZE_MAX))) {
        emit_problem(reader, number, line, "not a puzzle");
        return;
    }
    /* Words straight after a row may be a garbled one. */
    reader->blocks.gap.words = true;
    nf_end_rows(reader, label == LABEL_NONE && !reader->blocks.gap.empty_lines ? GAP : BREAK);
    if (label == LABEL_STATISTICS) reader->held_line = 0;
    nf_release_held(reader);
    if (label != LABEL_NONE)
        reader->skip_next_grid = label == LABEL_SOLUTION && reader->record_count &&
                                 !reader->last.problem[0] && !nf_is_full(&reader->last);
    reader->table.header_line.length = 0;
    if (label == LABEL_NONE) buffer_add(&reader->table.header_line, line.at, line.length);
}

static Line without_remark(Line whole) {
    Span line = whole.text;
    for (size_t k = 1; whole.classes & (HASH | SLASH) && k + 1 < line.length; k++)
        if (is_space(line.at[k - 1]) &&
            (starts_with(span_from(line, k), "# ") || starts_with(span_from(line, k), "//")))
            return classed((Span){line.at, k});
    return whole;
}

static bool is_whole_grid(Reader *reader) {
    const Cells *cells = &reader->cells;
    return nf_decode_cells(cells_text(cells), cells->count, &reader->expected, &reader->parsed);
}

static void read_content(Reader *reader, uint64_t number, Line whole) {
    Span line = trimmed(whole.text);
    bool only_ruling = !(whole.classes & (DIGIT | LETTER)) &&
                       (whole.classes & CORNERS || !(whole.classes & BLANK_SIGNS));
    Span token = only_ruling ? (Span){line.at, 0}
                             : nf_find_puzzle_word(line, &reader->expected, &reader->parsed);
    bool token_valid = token.length && nf_decode_text(token, &reader->expected, &reader->parsed);
    bool only_lines = reader->options.format == NINEFOLD_LINE;
    if (token_valid && (token.length > MAX_SIZE || only_lines))
        return nf_emit_line(reader, number, line, token);

    Line content = without_remark(whole);
    Span body = content.text;
    bool split = nf_split_cells(content, &reader->cells);
    Placing placing = !only_lines && may_be_placed(reader->cells.classes)
                          ? nf_place_cells(content, &reader->placed)
                          : UNPLACED;
    if (placing > PLACED_FULL && (reader->cells.count || nf_awaits_placed_row(reader)))
        return nf_add_row(reader, number, placing);
    if (split &&
        (!reader->cells.count || (reader->cells.only_dashes && reader->cells.count > MAX_SIZE &&
                                  reader->cells.count != CELLS))) {
        reader->after_gap = true;
        reader->blocks.gap.rules++;
        return nf_end_rows(reader, GAP);
    }
    Label label = token.length > MAX_SIZE || reader->cells.count > 64 ? LABEL_NONE : nf_label(line);
    if (label == LABEL_NONE && read_number(reader, number, line)) return;
    if (label == LABEL_NONE && !only_lines && nf_line_is_row(reader))
        return nf_add_row(reader, number, placing);
    if (token_valid) return nf_emit_line(reader, number, line, token);
    if ((reader->cells.count > MAX_SIZE || only_lines) && is_whole_grid(reader))
        return nf_emit_line(reader, number, trimmed(body), trimmed(body));
    if (token.length && (label == LABEL_NONE || token.length > MAX_SIZE))
        return nf_emit_line(reader, number, line, token);
    if (label == LABEL_NONE && (nf_resembles_grid(body) || (only_lines && nf_line_is_row(reader))))
        return nf_emit_line(reader, number, trimmed(body), trimmed(body));
    read_words(reader, number, line, label);
}

static void read_numbered_column(Reader *reader, uint64_t number, Span line) {
    Span token = nf_find_puzzle_word(line, &reader->expected, &reader->parsed);
    if (token.length) return nf_emit_numbered_column(reader, number, line, token);
    read_words(reader, number, line, nf_label(line));
}

static Step skip_long_line(Reader *reader, bool complete, size_t next) {
    Source *source = &reader->source;
    if (!reader->skipped_bytes)
        emit_problem(reader, source->line, span_of(""),
                     "the line is longer than the limit of 1 MiB");
    nf_skip_line(reader, complete, next);
    return STEP_DONE;
}

/* A line in brackets is left to the row reader if it is one row, as programs print them. */
static bool begins_json(Reader *reader, Span line) {
    if (starts_with(line, "{"))
        return !starts_with(trimmed(span_from(line, 1)), "{") &&
               !(line.length > 1 && is_digit(trimmed(span_from(line, 1)).at[0]));
    if (!starts_with(line, "[") ||
        (line.length > 1 && is_letter(line.at[1]) && !starts_with(line, "[null")))
        return false;
    if (line.length > SHORT_LINE || memchr(line.at, '{', line.length) ||
        memmem(line.at, line.length, "null", 4))
        return true;
    const char *end = memchr(line.at, ']', line.length);
    bool tagged = end && end + 2 < line.at + line.length && count_byte(line, '[') == 1 &&
                  end[1] != ',' && end[1] != ']';
    if (tagged || memchr(line.at, '\'', line.length)) return false;
    if (count_byte(line, '[') > 1 && count_byte(line, '[') == count_byte(line, ']')) return true;
    nf_split_cells(classed(line), &reader->cells);
    return (reader->cells.count < 4 || reader->cells.count > MAX_SIZE) &&
           !(reader->blocks.rows.length && reader->cells.count == 0);
}

/* The length of what precedes the bracket in a line such as "board = [[". */
static size_t assignment_length(Span line) {
    size_t at = 0;
    while (
        at < line.length && at < 40 &&
        (is_letter(line.at[at]) || line.at[at] == '_' || line.at[at] == ':' || line.at[at] == ' '))
        at++;
    Span rest = span_from(line, at);
    return at && (starts_with(rest, "= [[") || starts_with(rest, "=[[")) ? at + 1 : 0;
}

Step nf_read_line(Reader *reader) {
    Source *source = &reader->source;
    /* Joined files have their byte-order marks inside. */
    if (starts_with(source_text(source), "\xEF\xBB\xBF"))
        return nf_source_skip(source, 3), STEP_DONE;
    if (reader->table.active && !reader->skipped_bytes) {
        Span line;
        size_t next = 0;
        nf_source_line(source, 0, &line, &next);
        if (line.length <= MAX_LINE) return nf_read_table_rows(reader);
    }
    if (!reader->skipped_bytes && nf_read_plain_lines(reader)) return STEP_DONE;
    Span whole;
    size_t next = 0;
    bool complete = nf_source_line(source, 0, &whole, &next);
    if (reader->skipped_bytes) return skip_long_line(reader, complete, next);
    Span line = trimmed(whole);
    if (!reader->table.active && (complete || whole.length > SHORT_LINE)) {
        size_t name = assignment_length(whole);
        if (name) return nf_source_skip(source, name), STEP_DONE;
        bool xml = starts_with(line, "<?xml") || starts_with(line, "<opensudoku") ||
                   starts_with(line, "<!");
        if (xml || begins_json(reader, line)) {
            nf_end_rows(reader, BREAK);
            nf_release_held(reader);
            return xml ? nf_begin_xml(reader) : nf_read_json(reader);
        }
    }
    if (whole.length > MAX_LINE) return skip_long_line(reader, complete, next);
    if (!complete) return STEP_NEEDS_TEXT;

    /* In a grid of candidates, a # can also mark the first cell of a row. */
    bool comment = nf_is_comment(line) && !(reader->blocks.rows.length && line.length > 1 &&
                                            is_digit(line.at[1]) && count_byte(line, ' ') >= 8);
    if (line.length && reader->table.header_line.length &&
        (!comment || (is_digit(line.at[line.length > 1]) && nf_has_grid_word(line)))) {
        if (nf_try_table(reader) == STEP_NEEDS_TEXT) return STEP_NEEDS_TEXT;
        if (reader->table.active || reader->finished) return STEP_DONE;
    }
    uint64_t number = source->line;
    nf_source_skip_lines(source, next, 1);
    if (comment || (!line.length && count_byte(whole, '\t') < 3)) {
        nf_end_rows(reader, GAP);
        reader->after_gap |= !comment;
        reader->blocks.gap.empty_lines += !comment;
        reader->derived_marks |= span_is(line, DERIVED_MARKS_COMMENT);
    } else if (reader->options.column) {
        read_numbered_column(reader, number, line);
    } else {
        read_content(reader, number, classed(whole));
    }
    return STEP_DONE;
}
