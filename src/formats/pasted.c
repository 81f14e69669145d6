/* One puzzle from a text that also has a title, an id or a rating. */
#include <stdlib.h>

#include "formats/labels.h"
#include "formats/words.h"

static Span take_line(Span *rest) {
    Span line = {rest->at, 0};
    while (line.length < rest->length && !is_one_of("\r\n", line.at[line.length])) line.length++;
    *rest = span_from(*rest, line.length + (line.length < rest->length));
    return line;
}

static bool find_on_a_line(Span text, const Expectation *expected, ninefold_parsed *parsed) {
    while (text.length) {
        Span word = nf_find_puzzle_word(take_line(&text), expected, parsed);
        /* A shorter word may be one row of a large grid. */
        if (word.length > MAX_SIZE && nf_decode_text(word, expected, parsed)) return true;
    }
    return false;
}

/* Copies the lines that could be a grid's rows to `rows`, and returns their length. */
static size_t keep_rows(Span text, char *rows) {
    Cells cells;
    size_t length = 0;
    while (text.length) {
        Span line = take_line(&text);
        if (nf_is_comment(trimmed(line)) || nf_label(trimmed(line)) != LABEL_NONE ||
            !nf_split_cells(classed(line), &cells) ||
            !(nf_is_row(&cells, 0) || nf_resembles_grid(line)))
            continue;
        memcpy(rows + length, line.at, line.length);
        length += line.length;
        rows[length++] = '\n';
    }
    return length;
}

bool ninefold_parse_pasted(const char *text, size_t length, ninefold_box box,
                           ninefold_parsed *parsed) {
    if (ninefold_parse(text, length, box, parsed)) return true;
    if (!parsed || !text || !ninefold_size(box)) return false;
    Expectation expected = {.box = box};
    if (find_on_a_line((Span){text, length}, &expected, parsed)) return true;
    char *rows = malloc(length + 1);
    if (!rows) return nf_reject(parsed, "%s", ninefold_status_message(NINEFOLD_OUT_OF_MEMORY));
    size_t kept = keep_rows((Span){text, length}, rows);
    /* With no rows, the complaint about the whole text says more. */
    bool found = ninefold_parse(kept ? rows : text, kept ? kept : length, box, parsed);
    free(rows);
    return found;
}
