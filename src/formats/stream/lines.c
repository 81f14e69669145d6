/* Decides what each line is, and reads those that hold a whole puzzle. */
#include "formats/stream/labels.h"
#include "formats/stream/reader.h"
#include "formats/write.h"

static Span next_token(Span *rest) {
    while (rest->length && ends_token(*rest->at)) rest->at++, rest->length--;
    Span token = {rest->at, 0};
    while (token.length < rest->length && !ends_token(rest->at[token.length])) token.length++;
    *rest = span_from(*rest, token.length);
    return token;
}

static size_t longest_attempt(Span line) {
    size_t longest = 0;
    for (Span token; (token = next_token(&line)).length;)
        if (token.length > longest && token.length >= 16 && nf_resembles_grid(token))
            longest = token.length;
    return longest;
}

static bool has_many_blanks(Span token) {
    return count_byte(token, '.') > 1 ||
           5 * (count_byte(token, '0') + count_byte(token, '_')) >= token.length;
}

/* The word that is the puzzle, among ids, ratings and perhaps its solution; or an empty span. A
 * spoiled puzzle still wins over a sound solution beside it. */
static Span find_puzzle_token(Reader *reader, Span line) {
    size_t longest = longest_attempt(line);
    Span fallback = {line.at, 0};
    bool fallback_valid = false;
    for (Span token; longest && (token = next_token(&line)).length;) {
        if ((token.length < CELLS && 3 * token.length < longest) || !nf_resembles_grid(token))
            continue;
        bool valid = nf_decode_text(token, &reader->expected, &reader->parsed);
        bool full = valid ? nf_is_full(&reader->parsed) : !has_many_blanks(token);
        if (full == reader->options.answers && (valid || !full || token.length == longest))
            return token;
        if (valid ? !fallback_valid : !fallback_valid && token.length > fallback.length)
            fallback = token, fallback_valid = valid;
    }
    return fallback;
}

static char delimiter_beside(Span line, Span token) {
    size_t start = (size_t)(token.at - line.at), end = start + token.length;
    while (end < line.length && (line.at[end] == '"' || line.at[end] == ' ')) end++;
    while (start && (line.at[start - 1] == '"' || line.at[start - 1] == ' ')) start--;
    if (end < line.length && is_one_of(",;\t", line.at[end])) return line.at[end];
    return (char)(start && is_one_of(",;\t", line.at[start - 1]) ? line.at[start - 1] : ' ');
}

static void keep_other_fields(Reader *reader, Span line, Span token) {
    Fields *fields = &reader->table.row;
    nf_split_fields(reader, line, delimiter_beside(line, token), fields);
    bool passed = false;
    for (size_t k = 0, position = 0; k < field_count(fields); k++) {
        Span field = field_at(fields, k);
        if (!field.length && delimiter_beside(line, token) == ' ') continue;
        if (!passed && field.length >= token.length &&
            memcmp(field.at, token.at, token.length) == 0) {
            passed = true;
            field = span_from(field, token.length + (field.length > token.length));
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

static void emit_line(Reader *reader, uint64_t number, Span line, Span token) {
    nf_end_rows(reader, BREAK);
    nf_decode_text(token, &reader->expected, &reader->parsed);
    doubt_other_size(reader);
    reader->layout = LAYOUT_LINES;
    if (token.length == line.length) {
        nf_emit_bare(reader, number, token);
        return;
    }
    nf_release_held(reader);
    if (nf_label(trimmed((Span){line.at, (size_t)(token.at - line.at)})) == LABEL_SOLUTION &&
        nf_solves_last(reader))
        return;
    if (reader->options.keep_fields) keep_other_fields(reader, line, token);
    nf_emit(reader, &reader->parsed, number, token);
    reader->skip_next_grid = false;
}

static void emit_problem(Reader *reader, uint64_t number, Span line, const char *problem) {
    nf_end_rows(reader, BREAK);
    nf_reject(&reader->parsed, "%s", problem);
    nf_emit(reader, &reader->parsed, number, line);
}

/* A number alone is a label if it precedes or counts the grids. In a list it may also be their
 * total, which is checked at the end. */
static bool read_number(Reader *reader, uint64_t number, Span line) {
    if (line.length > 1 && is_one_of(".):", line.at[line.length - 1]) && line.length <= 3)
        line.length--;
    int value = span_number(line),
        width = reader->expected.box.rows ? shape_of(reader->expected.box).size : (int)line.length;
    if (value < 0 || reader->blocks.rows.length ||
        ((size_t)width == line.length && ninefold_usual_box((unsigned)width).rows))
        return false;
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
    nf_end_rows(reader, label == LABEL_NONE && !reader->blocks.gap.empty_lines ? GAP : BREAK);
    if (label == LABEL_STATISTICS) reader->held_line = 0;
    nf_release_held(reader);
    if (label != LABEL_NONE)
        reader->skip_next_grid = label == LABEL_SOLUTION && reader->record_count &&
                                 !reader->last.problem[0] && !nf_is_full(&reader->last);
    reader->table.header_line.length = 0;
    if (label == LABEL_NONE) buffer_add(&reader->table.header_line, line.at, line.length);
}

static Span without_remark(Span line) {
    for (size_t k = 1; k + 1 < line.length; k++)
        if (is_space(line.at[k - 1]) &&
            (starts_with(span_from(line, k), "# ") || starts_with(span_from(line, k), "//")))
            return (Span){line.at, k};
    return line;
}

static bool is_whole_grid(Reader *reader) {
    const Cells *cells = &reader->cells;
    return nf_decode_cells(cells_text(cells), cells->count, &reader->expected, &reader->parsed);
}

static void read_content(Reader *reader, uint64_t number, Span whole) {
    Span line = trimmed(whole), token = find_puzzle_token(reader, line);
    bool token_valid = token.length && nf_decode_text(token, &reader->expected, &reader->parsed);
    bool only_lines = reader->options.format == NINEFOLD_LINE;
    if (token_valid && (token.length > MAX_SIZE || only_lines))
        return emit_line(reader, number, line, token);

    Span body = without_remark(whole);
    bool split = nf_split_cells(body, &reader->cells);
    Label label = token.length > MAX_SIZE || reader->cells.count > 64 ? LABEL_NONE : nf_label(line);
    if (split &&
        (!reader->cells.count || (reader->cells.only_dashes && reader->cells.count > MAX_SIZE &&
                                  reader->cells.count != CELLS))) {
        reader->after_gap = true;
        reader->blocks.gap.rules++;
        return nf_end_rows(reader, GAP);
    }
    if (label == LABEL_NONE && read_number(reader, number, line)) return;
    if (label == LABEL_NONE && !only_lines && nf_is_row(reader)) return nf_add_row(reader, number);
    if (token_valid) return emit_line(reader, number, line, token);
    if ((reader->cells.count > MAX_SIZE || only_lines) && is_whole_grid(reader))
        return emit_line(reader, number, trimmed(body), trimmed(body));
    if (token.length && (label == LABEL_NONE || token.length > MAX_SIZE))
        return emit_line(reader, number, line, token);
    if (label == LABEL_NONE && (nf_resembles_grid(body) || (only_lines && nf_is_row(reader))))
        return emit_line(reader, number, trimmed(body), trimmed(body));
    read_words(reader, number, line, label);
}

static void read_numbered_column(Reader *reader, uint64_t number, Span line) {
    Span token = find_puzzle_token(reader, line);
    int position = span_number(span_of(reader->options.column));
    if (!token.length) return read_words(reader, number, line, nf_label(line));
    if (position < 1) {
        nf_source_fail(&reader->source, NINEFOLD_BAD_INPUT, number,
                       "no header has a column called '%.60s'", reader->options.column);
        reader->finished = true;
        return;
    }
    Fields *fields = &reader->table.row;
    char delimiter = delimiter_beside(line, token);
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
    nf_split_cells(line, &reader->cells);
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
    bool marked_row = reader->blocks.rows.length && line.length > 1 && is_digit(line.at[1]) &&
                      count_byte(line, ' ') >= 8;
    bool comment = nf_is_comment(line) && !marked_row;
    if (line.length && reader->table.header_line.length &&
        (!comment || (is_digit(line.at[line.length > 1]) && longest_attempt(line)))) {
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
        read_content(reader, number, whole);
    }
    return STEP_DONE;
}
