/* CSV and its kin, with a header. */
#include "formats/labels.h"
#include "formats/stream/reader.h"

enum { MOST_LINES_IN_A_ROW = 256 };

static void on_field(void *text, size_t length, void *user) {
    Fields *fields = user;
    buffer_add(&fields->text, text, length);
    buffer_add(&fields->ends, &fields->text.length, sizeof(size_t));
}

static void on_row(int terminator, void *user) {
    (void)terminator;
    ((Fields *)user)->complete = true;
}

static void begin_fields(Table *table, char delimiter, unsigned char options, Fields *fields) {
    if (options != CSV_STRICT || !table->active || !table->between_rows) {
        csv_fini(&table->parser, NULL, NULL, NULL);
        csv_set_opts(&table->parser, options);
        csv_set_delim(&table->parser, (unsigned char)delimiter);
        /* libcsv grows its field by this much at a time. */
        csv_set_blk_size(&table->parser, 1 << 16);
    }
    table->between_rows = false;
    fields->text.length = fields->ends.length = 0;
    fields->complete = false;
}

static bool feed(Table *table, Span text, Fields *fields) {
    return csv_parse(&table->parser, text.at, text.length, on_field, on_row, fields) == text.length;
}

void nf_split_fields(Reader *reader, Span line, char delimiter, Fields *fields) {
    begin_fields(&reader->table, delimiter, 0, fields);
    fields->text.failed |= !feed(&reader->table, line, fields);
    csv_fini(&reader->table.parser, on_field, on_row, fields);
}

/* Splits the row at the front of the text, and sets *next to its end. A quoted field may run over
 * several lines, but only if all its quoting is right: a stray quote must not swallow other rows.
 */
static Step peek_row(Reader *reader, char delimiter, size_t *next) {
    Table *table = &reader->table;
    Source *source = &reader->source;
    Span first, line;
    if (!nf_source_line(source, 0, &first, next) || first.length > MAX_LINE) return STEP_NEEDS_TEXT;
    table->row_lines = 1;
    begin_fields(table, delimiter, CSV_STRICT, &table->row);
    size_t end = *next;
    line = first;
    for (int lines = 0; lines < MOST_LINES_IN_A_ROW && end <= MAX_LINE; lines++) {
        Span whole = {line.at, (size_t)(source_text(source).at + end - line.at)};
        if (!feed(table, whole, &table->row) ||
            (whole.length == line.length && !feed(table, span_of("\n"), &table->row)))
            break;
        if (table->row.complete || !trimmed(first).length) {
            table->between_rows = table->row.complete;
            return *next = end, table->row_lines += lines, STEP_DONE;
        }
        if (nf_source_line(source, end, &line, &end)) continue;
        if (!source->text.ended && end <= MAX_LINE) return STEP_NEEDS_TEXT;
        break;
    }
    nf_split_fields(reader, first, delimiter, &table->row);
    return STEP_DONE;
}

static char find_delimiter(Span header) {
    char best = '\0';
    size_t most = 0;
    for (const char *delimiter = "\t;,|"; *delimiter; delimiter++) {
        size_t count = 0;
        bool quoted = false;
        for (size_t k = 0; k < header.length; k++) {
            quoted ^= header.at[k] == '"';
            count += !quoted && header.at[k] == *delimiter;
        }
        if (count > most) best = *delimiter, most = count;
    }
    return best;
}

static bool has_puzzle_name(const Reader *reader, const Fields *fields) {
    for (size_t k = 0; k < field_count(fields); k++)
        if (nf_names_puzzle(reader, field_at(fields, k), SIZE_MAX)) return true;
    return false;
}

static size_t filled_count(const Fields *fields) {
    size_t count = field_count(fields);
    while (count && !field_at(fields, count - 1).length) count--;
    return count;
}

/* Empty, or Markdown's line under the header. */
static bool is_no_row(const Fields *fields) {
    Span text = buffer_span(&fields->text);
    return filled_count(fields) == 0 ||
           (field_count(fields) > 2 && !field_at(fields, 0).length &&
            count_byte(text, '-') + count_byte(text, ':') == text.length);
}

/* Chooses the puzzle's column by the header and the row in hand. False if it is no table. */
static bool choose_column(Reader *reader) {
    Table *table = &reader->table;
    Choice choice = {0};
    bool any_grid = false;
    for (size_t k = 0; k < field_count(&table->header) && k <= MAX_COLUMNS; k++) {
        Span value = field_at(&table->row, k);
        bool valid = nf_decode_text(value, &reader->expected, &reader->parsed),
             resembles = valid || nf_resembles_grid(value);
        nf_consider_column(reader, &choice, field_at(&table->header, k), k, &reader->parsed,
                           resembles);
        any_grid |= resembles;
    }
    bool named = has_puzzle_name(reader, &table->header),
         forced = reader->options.format == NINEFOLD_CSV;
    size_t names = field_count(&table->header), values = field_count(&table->row);
    bool same_width = values == names || filled_count(&table->row) == filled_count(&table->header);
    bool doubtful =
        has_puzzle_name(reader, &table->row) || (names > 1 && filled_count(&table->header) < 2);
    if (!choice.best_rank || (!any_grid && doubtful)) return false;
    bool is_data = any_grid ? values > 1 : span_number(field_at(&table->row, 0)) >= 0;
    if (!forced && !(named ? same_width || is_data : same_width && any_grid)) return false;
    table->column = (size_t)choice.position;
    /* A row of the wrong width says nothing about which column is which. */
    for (size_t k = names; named && !same_width && k--;)
        if (nf_names_puzzle(reader, field_at(&table->header, k), k)) table->column = k;
    return nf_confirm_choice(reader, &choice, reader->source.line);
}

/* Whether the row in hand is no single field, but has a grid among columns that spaces part. */
static bool has_spaced_columns(Reader *reader) {
    Span first = field_at(&reader->table.row, 0);
    return nf_has_grid_word(first) && !nf_decode_text(first, &reader->expected, &reader->parsed);
}

Step nf_try_table(Reader *reader) {
    Table *table = &reader->table;
    Span header = buffer_span(&table->header_line);
    char delimiter = find_delimiter(header);
    if (!delimiter && !reader->options.column && reader->options.format != NINEFOLD_CSV)
        return STEP_DONE;
    table->delimiter = (char)(delimiter ? delimiter : ',');
    size_t next = 0;
    nf_split_fields(reader, header, table->delimiter, &table->header);
    if (peek_row(reader, table->delimiter, &next) == STEP_NEEDS_TEXT) return STEP_NEEDS_TEXT;
    bool numbered = reader->options.column && span_number(span_of(reader->options.column)) > 0;
    if (!delimiter && numbered && has_spaced_columns(reader)) return STEP_DONE;
    if (is_no_row(&table->row) || !choose_column(reader)) return STEP_DONE;
    nf_end_rows(reader, BREAK);
    nf_release_held(reader);
    table->active = true;
    reader->layout = LAYOUT_LINES;
    return STEP_DONE;
}

static void emit_row(Reader *reader, uint64_t line) {
    Table *table = &reader->table;
    ninefold_parsed *parsed = &reader->parsed;
    size_t names = field_count(&table->header), values = filled_count(&table->row);
    /* A stray delimiter shifts the fields, and may put the solution where the puzzle should be. */
    if (!parsed->problem[0] &&
        (values > names || field_count(&table->row) < filled_count(&table->header)) &&
        nf_is_full(parsed))
        nf_reject(parsed, "%zu fields, where the header has %zu", values, names);
    for (size_t k = 0; reader->options.keep_fields && k < (values > names ? values : names); k++) {
        Span name = field_at(&table->header, k), value = field_at(&table->row, k);
        if (k != table->column && (name.length || value.length))
            nf_add_field(&reader->records, name, k, value, false);
    }
    nf_emit(reader, parsed, line, field_at(&table->row, table->column));
}

static Step read_row(Reader *reader) {
    Table *table = &reader->table;
    Source *source = &reader->source;
    size_t next = 0;
    if (peek_row(reader, table->delimiter, &next) == STEP_NEEDS_TEXT) return STEP_NEEDS_TEXT;
    uint64_t line = source->line;
    const char *start = source_text(source).at;
    nf_source_skip_lines(source, next, table->row_lines);
    if (is_no_row(&table->row)) return STEP_DONE;
    if (!nf_decode_text(field_at(&table->row, table->column), &reader->expected, &reader->parsed)) {
        Span text = trimmed((Span){start, next});
        if (nf_is_comment(text) && !nf_resembles_grid(field_at(&table->row, table->column)))
            return STEP_DONE;
        /* Joined files repeat their header, perhaps with other columns. */
        Span name = field_at(&table->header, table->column);
        for (size_t k = 0; k < field_count(&table->row); k++) {
            Span value = field_at(&table->row, k);
            if (!name.length || value.length != name.length ||
                memcmp(value.at, name.at, name.length) != 0)
                continue;
            table->active = false;
            table->header_line.length = 0;
            buffer_add(&table->header_line, text.at, text.length);
            return STEP_DONE;
        }
    }
    emit_row(reader, line);
    return STEP_DONE;
}

Step nf_read_table_rows(Reader *reader) {
    Step step = read_row(reader);
    while (step == STEP_DONE && reader->table.active && !nf_batch_is_ready(&reader->records) &&
           !reader->source.after_return && !starts_with(source_text(&reader->source), "\xEF") &&
           read_row(reader) == STEP_DONE) {
    }
    return step;
}
