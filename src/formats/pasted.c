/* One puzzle from a text that also has a title, an id or a rating. */
#include <stdlib.h>

#include "formats/labels.h"
#include "formats/words.h"

static Span take_line(Span *rest) {
    Span line = {rest->at, find_line_end(*rest)};
    *rest = span_from(*rest, line.length + (line.length < rest->length));
    return line;
}

/* Exactly 81 digits and dots, which stand out even where they touch a link, markup or a word. */
static Span find_plain_run(Span line) {
    for (size_t end = 0, length = 0; end <= line.length; end++) {
        bool plain = end < line.length && (is_digit(line.at[end]) || line.at[end] == '.');
        if (!plain && length == CELLS) return (Span){line.at + end - CELLS, CELLS};
        length = plain ? length + 1 : 0;
    }
    return (Span){line.at, 0};
}

typedef enum { NO_GRID, SPOILED_GRID, FULL_GRID, PUZZLE } Finding;

static Finding find_in_line(Span line, const Expectation *expected, ninefold_parsed *parsed) {
    Span word = nf_find_puzzle_word(line, expected, parsed);
    /* A shorter word may be one row of a large grid, and a much longer one is no 9x9. */
    bool found = word.length > MAX_SIZE && nf_decode_text(word, expected, parsed);
    Span run = found || word.length >= 2 * (size_t)CELLS ? span_of("") : find_plain_run(line);
    if (!found && !(run.length && nf_decode_text(run, expected, parsed)))
        return word.length > MAX_SIZE ? SPOILED_GRID : NO_GRID;
    if (nf_is_full(parsed)) return FULL_GRID;
    return parsed->has_marks || !nf_is_only_pattern(parsed) ? PUZZLE : NO_GRID;
}

static bool has_no_letter_but_x(Span line) {
    for (size_t k = 0; k < line.length; k++)
        if (is_letter(line.at[k]) && to_upper(line.at[k]) != 'X') return false;
    return true;
}

typedef struct {
    char *text;
    size_t length;
    int count;
} Rows;

/* Copies the lines that could be a grid's rows. A title may pass for a row of letters. */
static void keep_rows(Span text, bool letters, Rows *rows) {
    Cells cells;
    rows->length = 0, rows->count = 0;
    while (text.length) {
        Span line = take_line(&text);
        if (nf_is_comment(trimmed(line)) || nf_label(trimmed(line)) != LABEL_NONE ||
            !nf_split_cells(classed(line), &cells) ||
            !(nf_is_row(&cells, 0) || (letters && nf_resembles_grid(line))) ||
            !(letters || has_no_letter_but_x(line)))
            continue;
        memcpy(rows->text + rows->length, line.at, line.length);
        rows->length += line.length;
        rows->text[rows->length++] = '\n';
        rows->count += cells.count > 0;
    }
}

static bool find_in_rows(Span text, const Expectation *expected, Rows *rows,
                         ninefold_parsed *parsed) {
    for (int letters = 0; letters < 2; letters++) {
        keep_rows(text, letters, rows);
        /* Too few rows without letters are what is left of a larger grid. */
        if (rows->count && nf_decode_text((Span){rows->text, rows->length}, expected, parsed) &&
            (letters || rows->count >= shape_of(parsed->box).size))
            return true;
    }
    return false;
}

bool ninefold_parse_pasted(const char *text, size_t length, ninefold_box box,
                           ninefold_parsed *parsed) {
    if (ninefold_parse(text, length, box, parsed)) return true;
    if (!parsed || !text || !ninefold_size(box)) return false;
    Expectation expected = {.box = box};
    Span whole = {text, length}, last_resort = whole;
    size_t lines_with_grids = 0;
    for (Span rest = whole; rest.length;) {
        Span line = take_line(&rest);
        Finding finding = find_in_line(line, &expected, parsed);
        if (finding == PUZZLE && !nf_is_comment(trimmed(line))) return true;
        if (finding != NO_GRID) last_resort = line, lines_with_grids++;
    }
    Rows rows = {malloc(length + 1)};
    if (!rows.text) return nf_reject(parsed, "%s", ninefold_status_message(NINEFOLD_OUT_OF_MEMORY));
    bool found = find_in_rows(whole, &expected, &rows, parsed);
    free(rows.text);
    /* A full grid, or a puzzle in a comment, is meant only if there is nothing else. */
    if (found || (lines_with_grids == 1 && rows.count <= 1 &&
                  find_in_line(last_resort, &expected, parsed) >= FULL_GRID))
        return true;
    return ninefold_parse(text, length, box, parsed);
}
