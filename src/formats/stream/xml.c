/* OpenSudoku's XML: the `data` of each `game` element. */
#include "formats/stream/reader.h"

enum { MAX_XML_DEPTH = 64 };

static uint64_t current_line(const Reader *reader) {
    return reader->xml.first_line + XML_GetCurrentLineNumber(reader->xml.parser) - 1;
}

static void give_up(Reader *reader, const char *cause) {
    nf_source_fail(&reader->source, NINEFOLD_BAD_INPUT, current_line(reader),
                   "bad XML: %s; no game from here on is read", cause);
    XML_StopParser(reader->xml.parser, XML_FALSE);
    reader->finished = true;
}

/* In version 1 notes are a list such as "1,4,", and later a bit for each digit. */
static uint32_t decode_notes(Span notes, int version) {
    uint32_t marks = version > 1 ? (uint32_t)span_number(notes) : 0;
    for (size_t k = 0; version == 1 && k < notes.length; k++)
        if (notes.at[k] >= '1' && notes.at[k] <= '9') marks |= 1U << (notes.at[k] - '1');
    return marks;
}

static Span next_part(Span *data) {
    while (starts_with(*data, "|")) *data = span_from(*data, 1);
    return take_until(data, '|');
}

/* "version: N", and for each cell VALUE|NOTES|EDITABLE|. Versions 4 and 5 add second notes, and
 * then a colour, before the last. */
static bool decode_saved_game(Span data, ninefold_parsed *parsed) {
    data = trimmed(span_from(data, strlen("version:")));
    int version = data.length > 2 ? *data.at - '0' : 0;
    if (version < 1 || version > 5 || !is_space(data.at[1]))
        return nf_reject(parsed, "an unknown version of saved game");
    data = trimmed(span_from(data, 1));
    *parsed = (ninefold_parsed){.box = {3, 3}, .symbols = "123456789"};
    for (int cell = 0; cell < CELLS; cell++) {
        int value = span_number(next_part(&data));
        uint32_t notes = decode_notes(next_part(&data), version);
        if (version > 3) notes |= decode_notes(next_part(&data), version);
        if (version > 4) next_part(&data);
        int editable = span_number(next_part(&data));
        if (value < 0 || value > 9 || editable < 0 || notes > ALL_DIGITS)
            return nf_reject(parsed, "the saved game is garbled at r%dc%d", cell / 9 + 1,
                             cell % 9 + 1);
        parsed->givens[cell] = (uint8_t)(editable ? 0 : value);
        parsed->marks[cell] = value ? 1U << (value - 1) : notes ? notes : ALL_DIGITS;
        parsed->has_marks |= value ? editable : notes != 0;
    }
    return !data.length || nf_reject(parsed, "the saved game has more than 81 cells");
}

static void XMLCALL on_start(void *user, const XML_Char *name, const XML_Char **attributes) {
    Reader *reader = user;
    reader->xml.since_element = 0;
    if (++reader->xml.depth > MAX_XML_DEPTH)
        return give_up(reader, "elements are nested past the limit of 64");
    if (!span_is(span_of(name), "game")) return;
    Span data = span_of("");
    for (size_t k = 0; attributes[k]; k += 2) {
        if (span_is(span_of(attributes[k]), "data"))
            data = trimmed(span_of(attributes[k + 1]));
        else
            nf_add_field(&reader->records, span_of(attributes[k]), k / 2,
                         span_of(attributes[k + 1]), false);
    }
    if (starts_with(data, "version:"))
        decode_saved_game(data, &reader->parsed);
    else
        nf_decode_text(data, &reader->expected, &reader->parsed);
    nf_emit(reader, &reader->parsed, current_line(reader), data);
}

static void XMLCALL on_end(void *user, const XML_Char *name) {
    Reader *reader = user;
    (void)name;
    Xml *xml = &reader->xml;
    if (--xml->depth) return;
    xml->end = XML_GetCurrentByteIndex(xml->parser) + XML_GetCurrentByteCount(xml->parser);
    XML_StopParser(xml->parser, XML_FALSE);
}

/* The format has no use for a document type, and entities could expand without bound. */
static void XMLCALL on_doctype(void *user, const XML_Char *name, const XML_Char *system,
                               const XML_Char *public, int has_subset) {
    (void)name, (void)system, (void)public;
    if (has_subset) give_up(user, "a document type with declarations is not accepted");
}

Step nf_begin_xml(Reader *reader) {
    Source *source = &reader->source;
    Span text = source_text(source);
    /* The text is UTF-8 by now if it was UTF-16, whatever its declaration says. */
    bool latin = false;
    if (starts_with(trimmed(text), "<?xml")) {
        const char *end = memmem(text.at, text.length, "?>", 2);
        if (!end && !source->text.ended && text.length < MAX_LINE) return STEP_NEEDS_TEXT;
        text.length = end ? (size_t)(end + 2 - text.at) : 0;
        latin = !source->converting && memmem(text.at, text.length, "8859-1", 6);
        nf_source_skip(source, text.length);
    }
    reader->xml = (Xml){.parser = XML_ParserCreate(latin ? "ISO-8859-1" : "UTF-8"),
                        .first_line = source->line};
    if (!reader->xml.parser) return reader->records.out_of_memory = true, STEP_DONE;
    XML_SetUserData(reader->xml.parser, reader);
    XML_SetElementHandler(reader->xml.parser, on_start, on_end);
    XML_SetStartDoctypeDeclHandler(reader->xml.parser, on_doctype);
    return STEP_DONE;
}

/* Expat's own words for the commonest faults do not say what to look for. */
static const char *describe_error(enum XML_Error error) {
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
        error == XML_ERROR_PARTIAL_CHAR)
        return "the document is cut short";
    if (error == XML_ERROR_INVALID_TOKEN)
        return "a stray character, such as a bare & or <, a missing quote, or text that is not "
               "UTF-8";
    return XML_ErrorString(error);
}

static void parse(Reader *reader, Span text, bool last) {
    Xml *xml = &reader->xml;
    XML_Index before = xml->fed;
    xml->fed += (XML_Index)text.length;
    xml->since_element += text.length;
    if (XML_Parse(xml->parser, text.at, (int)text.length, last) == XML_STATUS_OK) {
        nf_source_skip(&reader->source, text.length);
        if (xml->since_element > MAX_LINE)
            give_up(reader, "an element is longer than the limit of 1 MiB");
        return;
    }
    enum XML_Error error = XML_GetErrorCode(xml->parser);
    if (error != XML_ERROR_ABORTED) give_up(reader, describe_error(error));
    if (reader->finished) return;
    /* The document has ended, and another may follow. */
    nf_source_skip(&reader->source, xml->end > before ? (size_t)(xml->end - before) : 0);
    XML_ParserFree(xml->parser);
    xml->parser = NULL;
}

Step nf_read_xml(Reader *reader) {
    parse(reader, source_text(&reader->source), false);
    return STEP_DONE;
}

void nf_end_xml(Reader *reader) { parse(reader, span_of(""), true); }
