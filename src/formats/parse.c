/* A text that is one puzzle and nothing else but comment lines, on one line or several. */
#include "formats/decode.h"
#include "formats/labels.h"

static bool decode_lines(Span text, bool by_place, const Expectation *expected,
                         ninefold_parsed *parsed) {
    Cells line;
    char all[sizeof line.text];
    size_t length = 0, rows = 0;
    int count = 0, width = 0;
    bool several = memchr(text.at, '\n', text.length);
    while (text.length) {
        Span whole = take_until(&text, '\n');
        if (several && nf_is_comment(trimmed(whole))) continue;
        Line row = classed(whole);
        bool placed = by_place && nf_place_cells(row, &line);
        if ((!placed && !nf_split_cells(row, &line)) || length + line.length > sizeof all)
            return nf_reject(parsed, "too long to be a puzzle");
        if (!line.count || (several && line.only_dashes &&
                            (count_byte((Span){all, length}, '-') == 0 || line.count != width)))
            continue;
        if (by_place && !placed) return nf_reject(parsed, "row %zu is out of line", rows + 1);
        if (++rows > 1 && line.count != width)
            return nf_reject(parsed, "row %zu has %d cells, where the first has %d", rows,
                             line.count, width);
        memcpy(all + length, line.text, line.length);
        length += line.length;
        count += width = line.count;
    }
    return (!by_place || rows == (size_t)width) &&
           nf_decode_cells((Span){all, length}, count, expected, parsed);
}

bool nf_decode_text(Span text, const Expectation *expected, ninefold_parsed *parsed) {
    bool has_blank = false;
    if (text.length == CELLS && shape_of(expected->box).size == 9 &&
        decode_plain_9x9(text.at, parsed->givens, &has_blank)) {
        parsed->box = (ninefold_box){3, 3};
        parsed->has_marks = false;
        parsed->problem[0] = '\0';
        static const char digits[sizeof parsed->symbols] = "123456789";
        memcpy(parsed->symbols, digits, sizeof digits);
        return true;
    }
    if (text.length == 0) return nf_reject(parsed, "the puzzle is missing");
    if (text.length < 30 && text.length > 4 && starts_with(span_from(text, text.length - 4), "E+"))
        return nf_reject(
            parsed, "a spreadsheet has rounded the puzzle to a number; import that column as text");
    if (decode_lines(text, false, expected, parsed)) return true;
    /* If spaces for blanks do not make it a puzzle either, the first complaint is the likelier. */
    return memchr(text.at, '\n', text.length) && (decode_lines(text, true, expected, parsed) ||
                                                  decode_lines(text, false, expected, parsed));
}

bool ninefold_parse(const char *text, size_t length, ninefold_box box, ninefold_parsed *parsed) {
    if (!parsed) return false;
    if (!text || !ninefold_size(box))
        return nf_reject(parsed, "%s", ninefold_status_message(NINEFOLD_BAD_ARGUMENT));
    return nf_decode_text((Span){text, length}, &(Expectation){.box = box}, parsed);
}
