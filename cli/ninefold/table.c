#include "ninefold/table.h"

#include <csv.h>
#include <stdlib.h>
#include <strings.h>

#include "common/usage.h"
#include "ninefold/output.h"
#include "ninefold/report.h"

const char *grid_line(const Chunk *chunk, const uint8_t *grid, char line[NINEFOLD_MAX_CELLS + 1]) {
    line[ninefold_format_line(chunk->records.puzzles.box, grid, chunk->symbols, line,
                              NINEFOLD_MAX_CELLS)] = '\0';
    return line;
}

json_t *json_clue(const Chunk *chunk, size_t cell, unsigned digit) {
    int size = (int)ninefold_size(chunk->records.puzzles.box);
    char text[] = {(char)(digit ? chunk->symbols[digit - 1] : '\0'), '\0'};
    return json_pack("{sisiss?}", "row", (int)cell / size + 1, "column", (int)cell % size + 1,
                     "digit", digit ? text : NULL);
}

/* Spreadsheets run a cell that begins with one of these, even after spaces, unless it is a number.
 */
static bool looks_like_formula(const char *text, size_t length) {
    size_t first = strspn(text, " \n");
    if (first >= length || !text[first] || !strchr("=+-@\t\r", text[first])) return false;
    char *end = NULL;
    (void)strtod(text, &end);
    return end != text + length || strspn(text, "+-.0123456789eE") != length;
}

/* The text has a terminator. */
static void add_csv_cell(Text *row, const char *text, size_t length) {
    Text guarded = {0};
    if (looks_like_formula(text, length)) {
        text_char(&guarded, '\'');
        text_add(&guarded, text, length + 1);
        text = guarded.bytes, length++;
    }
    /* Semicolons and tabs are separators too, in some spreadsheets. */
    if (strcspn(text, ",;\t\"\r\n") == length &&
        (!length || (text[0] != ' ' && text[0] != '#' && text[length - 1] != ' ')))
        text_add(row, text, length);
    else
        row->length += csv_write(text_room(row, 2 * length + 2), 2 * length + 2, text, length);
    text_char(row, ',');
    text_free(&guarded);
}

static void end_csv_row(Text *row) { row->bytes[row->length - 1] = '\n'; }

static bool is_result_column(const Chunk *chunk, const char *name) {
    for (const char *const *column = chunk->task->columns; column && *column; column++)
        if (strcasecmp(name, *column) == 0) return true;
    return strcasecmp(name, "puzzle") == 0;
}

/* An input column gives way to a result of the same name, and must not pass for a fact about a
 * new puzzle. */
static const char *passed_name(const Chunk *chunk, const char *name, Text *scratch) {
    scratch->length = 0;
    text_printf(scratch, "%s%s",
                chunk->task->changes_puzzles || is_result_column(chunk, name) ? "input_" : "",
                name);
    return scratch->bytes;
}

void table_header(Chunk *chunk) {
    Text *header = &chunk->header, name = {0};
    text_put(header, "puzzle,");
    for (const char *const *column = chunk->task->columns; column && *column; column++)
        add_csv_cell(header, *column, strlen(*column));
    for (size_t k = 0; k < chunk->records.columns; k++) {
        passed_name(chunk, ninefold_record_field(&chunk->records, 0, k).name, &name);
        add_csv_cell(header, name.bytes, name.length);
    }
    end_csv_row(header);
    text_free(&name);
}

static Value find_value(const char *name, const Value *values, size_t count) {
    for (size_t k = 0; k < count; k++)
        if (strcmp(values[k].name, name) == 0) return values[k];
    return (Value){name};
}

static void csv_row(Chunk *chunk, size_t index, const char *puzzle, const Value *values,
                    size_t count) {
    Text *row = &chunk->results;
    add_csv_cell(row, puzzle, strlen(puzzle));
    for (const char *const *column = chunk->task->columns; column && *column; column++) {
        Value value = find_value(*column, values, count);
        char *dump =
            value.json
                ? json_dumps(value.json, JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(6))
                : NULL;
        const char *text = value.text             ? value.text
                           : dump                 ? dump
                           : value.encoded.length ? value.encoded.bytes
                                                  : "";
        add_csv_cell(row, text, strlen(text));
        free(dump);
    }
    for (size_t k = 0; k < chunk->records.columns; k++) {
        ninefold_field field = ninefold_record_field(&chunk->records, index, k);
        bool empty = !field.text || (field.is_json && strcmp(field.text, "null") == 0);
        add_csv_cell(row, empty ? "" : field.text, empty ? 0 : field.length);
    }
    /* A row with one empty cell would be taken for an empty line. */
    if (!*puzzle && !chunk->task->columns && !chunk->records.columns)
        row->length--, text_put(row, "invalid,");
    end_csv_row(row);
}

static int add_json_text(const char *bytes, size_t length, void *text) {
    return text_add(text, bytes, length), 0;
}

static void add_members(Text *text, json_t *members) {
    if (!json_object_size(members)) return;
    /* Fifteen digits give back any decimal that a double can keep apart from the next. */
    json_dump_callback(members, add_json_text, text,
                       JSON_COMPACT | JSON_EMBED | JSON_REAL_PRECISION(15));
    text_char(text, ',');
}

/* jansson has no value that is already encoded, so this takes the place of a null. */
static void add_encoded(Text *text, json_t *members, const Text *encoded) {
    add_members(text, members);
    json_object_clear(members);
    text->length -= strlen("null,");
    text_add(text, encoded->bytes, encoded->length);
    text_char(text, ',');
}

static void set_member(Chunk *chunk, size_t index, json_t *row, const char *name, json_t *value) {
    if (json_object_set_new(row, name, value) == 0) return;
    report_place(&chunk->messages, chunk, index);
    text_put(
        &chunk->messages,
        "a field is not UTF-8, so JSON cannot hold it; save the file as UTF-8, or use --to csv\n");
    chunk_worsen(chunk, EXIT_TROUBLE);
}

static void json_row(Chunk *chunk, size_t index, const char *puzzle, const Value *values,
                     size_t count) {
    json_t *row = json_object();
    Text name = {0};
    /* Only what comes from the input can fail to be UTF-8. */
    bool from_input = ninefold_record_problem(&chunk->records, index);
    text_char(&chunk->results, '{');
    set_member(chunk, index, row, "puzzle",
               (from_input ? json_string : json_string_nocheck)(puzzle));
    for (const char *const *column = chunk->task->columns; column && *column; column++) {
        Value value = find_value(*column, values, count);
        json_object_set_new_nocheck(row, *column,
                                    value.text   ? json_string_nocheck(value.text)
                                    : value.json ? json_incref(value.json)
                                                 : json_null());
        if (value.encoded.length) add_encoded(&chunk->results, row, &value.encoded);
    }
    for (size_t k = 0; k < chunk->records.columns; k++) {
        ninefold_field field = ninefold_record_field(&chunk->records, index, k);
        if (!field.text) continue;
        passed_name(chunk, field.name, &name);
        while (json_object_get(row, name.bytes)) text_printf(&name, "_");
        set_member(chunk, index, row, name.bytes,
                   field.is_json ? json_loadb(field.text, field.length,
                                              JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL)
                                 : json_stringn(field.text, field.length));
    }
    add_members(&chunk->results, row);
    chunk->results.length -= chunk->results.bytes[chunk->results.length - 1] == ',';
    text_put(&chunk->results, "}\n");
    json_decref(row);
    text_free(&name);
}

void table_row(Chunk *chunk, size_t index, const ninefold_puzzle *puzzle, const Value *values,
               size_t count) {
    char line[NINEFOLD_MAX_TEXT + 1];
    ninefold_puzzle own = puzzle ? *puzzle : puzzle_of(chunk, index);
    line[ninefold_format_puzzle(&own, NINEFOLD_LINE, chunk->symbols, line, NINEFOLD_MAX_TEXT)] =
        '\0';
    const char *text = *line ? line : ninefold_record_text(&chunk->records, index);
    (style.form == NINEFOLD_CSV ? csv_row : json_row)(chunk, index, text, values, count);
    for (size_t k = 0; k < count; k++) json_decref(values[k].json), free(values[k].encoded.bytes);
}
