/* JSON and JSON Lines. A top-level list is read an element at a time, so it has no limit. */
#include <jansson.h>
#include <stdio.h>

#include "formats/stream/reader.h"

enum {
    LOAD_FLAGS = JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL,
    SMALLEST_LONG_ROW = 36
};

static bool add_cell(Buffer *text, const json_t *value) {
    char number[32];
    if (json_is_number(value))
        buffer_add(text, number,
                   (size_t)snprintf(number, sizeof number, "%g", json_number_value(value)));
    else if (json_is_string(value) &&
             trimmed((Span){json_string_value(value), json_string_length(value)}).length)
        buffer_add(text, json_string_value(value), json_string_length(value));
    else if (json_is_string(value) || json_is_null(value))
        buffer_add(text, ".", 1);
    else
        return false;
    return true;
}

/* Spells out a string, a list of cells, or a list of rows. A cell in a row may be a list of
 * candidates. Returns false for any other value. */
static bool spell_out(Buffer *text, const json_t *value, int depth) {
    if (!json_is_array(value)) return (depth || json_is_string(value)) && add_cell(text, value);
    if (depth > 2 || json_array_size(value) > MAX_CELLS) return false;
    for (size_t k = 0; k < json_array_size(value); k++) {
        const json_t *item = json_array_get(value, k);
        if (!spell_out(text, item, depth + 1) || text->length > NINEFOLD_MAX_TEXT) return false;
        bool row = depth == 0 && (json_is_array(item) || (json_string_length(item) >= 4 &&
                                                          json_array_size(value) <= MAX_SIZE));
        if (depth < 2) buffer_add(text, row ? "\n" : " ", 1);
    }
    if (depth == 2 && json_array_size(value) == 0) buffer_add(text, ".", 1);
    return true;
}

/* Decodes a value into reader->parsed, and returns it as text. */
static Span decode_value(Reader *reader, const json_t *value) {
    Buffer *text = &reader->joined;
    text->length = 0;
    if (!spell_out(text, value, 0))
        text->length = 0, nf_reject(&reader->parsed, "this JSON value is no puzzle");
    else
        nf_decode_text(buffer_span(text), &reader->expected, &reader->parsed);
    return buffer_span(text);
}

/* Whether a list that begins with this holds puzzles, and is not itself one. */
static bool is_whole_puzzle(const json_t *first) {
    return json_is_object(first) || json_string_length(first) >= SMALLEST_LONG_ROW ||
           json_array_size(first) >= SMALLEST_LONG_ROW || json_is_array(json_array_get(first, 0)) ||
           json_string_length(json_array_get(first, 0)) >= 4;
}

static bool is_list_of_puzzles(Reader *reader, const json_t *value) {
    const json_t *first = json_array_get(value, 0);
    if (!first) return false;
    for (size_t k = 0; k < json_array_size(value) && k < 4; k++)
        if (json_string_length(json_array_get(value, k)) >= SMALLEST_LONG_ROW) return true;
    decode_value(reader, value);
    if (!reader->parsed.problem[0]) return false;
    decode_value(reader, first);
    return is_whole_puzzle(first) || !reader->parsed.problem[0];
}

static void keep_members(Reader *reader, json_t *object, int skipped) {
    const char *key = NULL;
    json_t *member = NULL;
    int position = 0;
    json_object_foreach (object, key, member) {
        if (position++ == skipped) continue;
        char *dump =
            json_is_string(member) ? NULL : json_dumps(member, JSON_ENCODE_ANY | JSON_COMPACT);
        Span text =
            dump ? span_of(dump) : (Span){json_string_value(member), json_string_length(member)};
        reader->records.out_of_memory |= !text.at;
        if (text.at)
            nf_add_field(&reader->records, span_of(key), (size_t)position - 1, text, dump != NULL);
        free(dump);
    }
}

static bool read_value(Reader *reader, json_t *value, uint64_t line, bool required);

static bool read_object(Reader *reader, json_t *object, uint64_t line, bool required) {
    Choice choice = {0};
    const char *key = NULL;
    json_t *member = NULL;
    size_t position = 0;
    json_object_foreach (object, key, member) {
        Span text = decode_value(reader, member);
        bool container = json_is_object(member) || is_list_of_puzzles(reader, member);
        if (json_is_array(member) && !container) text = decode_value(reader, member);
        if (!container)
            nf_consider_column(reader, &choice, span_of(key), position, &reader->parsed,
                               nf_resembles_grid(text));
        position++;
    }
    if (!nf_confirm_choice(reader, &choice, line)) return true;
    bool found = false;
    if (choice.best_rank < RANK_NAMED_GRID && !(choice.best_rank && reader->options.column))
        json_object_foreach (object, key, member)
            if ((reader->options.answers || !nf_names_answer(span_of(key))) &&
                (json_is_object(member) || is_list_of_puzzles(reader, member)))
                found |= read_value(reader, member, line, false);
    if ((found && choice.best_rank < RANK_WANTED) || (!choice.best_rank && !required)) return found;
    Span text = span_of("");
    if (choice.best_rank)
        text = decode_value(reader, json_object_get(object, choice.name.at));
    else
        nf_reject(&reader->parsed, reader->options.column
                                       ? "no member has the name that --column gives"
                                       : "no member of this object is a puzzle");
    if (reader->options.keep_fields)
        keep_members(reader, object, choice.best_rank ? choice.position : -1);
    nf_emit(reader, &reader->parsed, line, text);
    return true;
}

/* Returns whether it made any record. jansson limits the depth, and so this recursion. */
static bool read_value(Reader *reader, json_t *value, uint64_t line, bool required) {
    if (reader->finished) return true;
    if (json_is_object(value)) return read_object(reader, value, line, required);
    if (is_list_of_puzzles(reader, value)) {
        bool found = false;
        for (size_t k = 0; k < json_array_size(value); k++)
            found |= read_value(reader, json_array_get(value, k), line, required || found);
        return found;
    }
    Span text = decode_value(reader, value);
    if (!required && reader->parsed.problem[0] && !nf_resembles_grid(text)) return false;
    nf_emit(reader, &reader->parsed, line, text);
    return true;
}

/* Parses the value that begins `from` bytes into the text. NULL with *bytes 0 asks for more text.
 */
static json_t *load(Reader *reader, size_t from, size_t *bytes, json_error_t *error) {
    Source *source = &reader->source;
    Span text = span_from(source_text(source), from);
    bool more_to_come = !source->text.ended && text.length < MAX_DOCUMENT;
    *bytes = 0;
    /* Trying again only at twice the length keeps the work linear. */
    if (more_to_come && text.length < reader->json.retry_at) return NULL;
    if (text.length > MAX_DOCUMENT) text.length = MAX_DOCUMENT;
    json_t *value = json_loadb(text.at, text.length, LOAD_FLAGS, error);
    /* A huge id does no harm unless it must be passed on exactly. */
    if (!value && json_error_code(error) == json_error_numeric_overflow &&
        !reader->options.keep_fields)
        value = json_loadb(text.at, text.length, LOAD_FLAGS | JSON_DECODE_INT_AS_REAL, error);
    bool at_end = (size_t)error->position + 8 > text.length && text.length &&
                  !is_space(text.at[text.length - 1]);
    bool cut = value ? json_is_number(value) && at_end
                     : at_end || json_error_code(error) == json_error_premature_end_of_input;
    reader->json.retry_at = cut && more_to_come ? 2 * text.length + 2 : 0;
    if (reader->json.retry_at) return json_decref(value), NULL;
    if (!value && cut && text.length == MAX_DOCUMENT)
        snprintf(error->text, sizeof error->text, "a value is longer than the limit of 4 MiB");
    *bytes = error->position > 0 ? (size_t)error->position : 1;
    return value;
}

/* After an error, goes on at the next line that opens a value and is indented no further. */
static Step recover(Reader *reader) {
    Source *source = &reader->source;
    Json *json = &reader->json;
    Span line;
    size_t next = 0;
    bool complete = nf_source_line(source, 0, &line, &next);
    if (!complete && line.length <= MAX_LINE && !(source->text.ended && line.length))
        return STEP_NEEDS_TEXT;
    Span content = trimmed(line);
    bool opens = content.length && is_one_of(json->in_list ? "{[\"" : "{[", *content.at);
    bool plain = !json->in_list && line.length && (is_digit(*line.at) || *line.at == '.');
    if (!reader->skipped_bytes &&
        (plain || (opens && (size_t)(content.at - line.at) <= json->indent))) {
        json->state = json->in_list ? JSON_IN_LIST : JSON_OFF;
        return STEP_DONE;
    }
    nf_skip_line(reader, complete, next);
    return STEP_DONE;
}

static void reject_value(Reader *reader, const json_error_t *error) {
    Source *source = &reader->source;
    Span line;
    size_t next = 0;
    bool complete = nf_source_line(source, 0, &line, &next);
    /* Programs print lists that are nearly JSON. */
    if (!complete || !nf_decode_text(line, &reader->expected, &reader->parsed))
        nf_reject(&reader->parsed, "bad JSON: %.100s%s", error->text,
                  reader->json.in_list ? "; the rest of its line is skipped" : "");
    nf_emit(reader, &reader->parsed, source->line, line.length <= MAX_LINE ? line : span_of(""));

    /* A line that is whole in itself needs no search for the next value. */
    bool alone = !reader->json.in_list && complete &&
                 is_one_of("]}", trimmed(line).at[trimmed(line).length - 1]);
    reader->json.state = alone ? JSON_OFF : JSON_RECOVERING;
    nf_skip_line(reader, complete, next);
}

static Step enter_list(Reader *reader) {
    size_t bytes = 0;
    json_error_t error;
    json_t *first = load(reader, 1, &bytes, &error);
    if (!bytes) return STEP_NEEDS_TEXT;
    Span rest = trimmed(span_from(source_text(&reader->source), 1));
    if (is_whole_puzzle(first) || (!first && starts_with(rest, "{"))) {
        reader->json.state = JSON_IN_LIST;
        reader->json.in_list = true;
        nf_source_skip(&reader->source, 1);
    }
    json_decref(first);
    return STEP_DONE;
}

/* Skips white space, and in a list commas, noting how far the next value is indented. */
static void skip_separators(Reader *reader) {
    Span text = source_text(&reader->source);
    size_t at = 0;
    if (!reader->json.in_list && text.length && !is_space(*text.at) && !reader->json.retry_at)
        reader->json.indent = 0;
    for (; at < text.length &&
           (is_space(text.at[at]) || (reader->json.in_list && text.at[at] == ','));
         at++)
        reader->json.indent =
            text.at[at] == '\n' || text.at[at] == '\r' ? 0 : reader->json.indent + 1;
    nf_source_skip(&reader->source, at);
}

Step nf_read_json(Reader *reader) {
    Source *source = &reader->source;
    Json *json = &reader->json;
    if (json->state == JSON_RECOVERING) return recover(reader);
    reader->after_json = true;
    reader->layout = LAYOUT_LINES;
    skip_separators(reader);
    Span text = source_text(source);
    if (!text.length) return STEP_NEEDS_TEXT;
    if (json->in_list && *text.at == ']') {
        *json = (Json){0};
        return nf_source_skip(source, 1), STEP_DONE;
    }
    if (!json->in_list && *text.at == '[') {
        Step step = enter_list(reader);
        if (step == STEP_NEEDS_TEXT || json->in_list) return step;
    }
    size_t bytes = 0;
    json_error_t error;
    json_t *value = load(reader, 0, &bytes, &error);
    if (!bytes) return STEP_NEEDS_TEXT;
    if (!value) return reject_value(reader, &error), STEP_DONE;
    read_value(reader, value, source->line, true);
    json_decref(value);
    nf_source_skip(source, bytes);
    return STEP_DONE;
}
