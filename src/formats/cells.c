#include "formats/cells.h"

#include "formats/write.h"

/* The ASCII for a character that word processors and drawn grids bring. Sets *bytes to its size. */
static const char *plain_form(Span rest, size_t *bytes) {
    static const struct {
        const char *sign, *plain;
    } forms[] = {{"│", "|"},
                 {"║", "|"},
                 {"┃", "|"},
                 {"┆", "|"},
                 {"┊", "|"},
                 {"·", "."},
                 {"•", "."},
                 {"□", "."},
                 {"…", "..."},
                 {"–", "-"},
                 {"—", "-"},
                 {"“", " "},
                 {"”", " "},
                 {"‘", " "},
                 {"’", " "},
                 {"\xC2\xA0", " "},
                 {"\xE3\x80\x80", " "},
                 {"\xEF\xBB\xBF", ""},
                 {"\xE2\x80\x8B", ""},
                 {NO_CANDIDATES, "~"},
                 {"０", "0"},
                 {"１", "1"},
                 {"２", "2"},
                 {"３", "3"},
                 {"４", "4"},
                 {"５", "5"},
                 {"６", "6"},
                 {"７", "7"},
                 {"８", "8"},
                 {"９", "9"}};
    *bytes = 1;
    while (*bytes < rest.length && *bytes < 4 && (rest.at[*bytes] & 0xC0) == 0x80) ++*bytes;
    for (size_t k = 0; k < sizeof forms / sizeof *forms; k++)
        if (span_is((Span){rest.at, *bytes}, forms[k].sign)) return forms[k].plain;
    bool box_drawing = starts_with(rest, "\xE2\x94") || starts_with(rest, "\xE2\x95");
    return box_drawing ? "=" : "\x7F";
}

/* Quotes and brackets become spaces, and the comma that follows a closing bracket at the end goes.
 * The result is no longer than the line. */
static Span clean(Span line, char *plain) {
    while (line.length && line.at[line.length - 1] == ' ') line.length--;
    if (line.length > 1 && line.at[line.length - 1] == ',' &&
        is_one_of("]})", line.at[line.length - 2]))
        line.length--;
    size_t length = 0;
    for (size_t k = 0, bytes = 1; k < line.length; k += bytes) {
        char c = line.at[k];
        bytes = 1;
        if (c & 0x80)
            for (const char *form = plain_form(span_from(line, k), &bytes); *form; form++)
                plain[length++] = *form;
        else if (c == '"' || c == '\'' || c == '[' || c == ']' || c == '(' || c == ')' ||
                 c == '{' || c == '}' || c == '`' || c == '>')
            plain[length++] = ' ';
        else
            plain[length++] = (char)(c == '!' ? '|' : c ? c : FOREIGN);
    }
    return (Span){plain, length};
}

INLINE bool is_separator(char c) {
    return is_space(c) || c == '|' || c == ',' || c == ';' || c == ':' || c == '/';
}

static Span next_token(Span *rest) {
    while (rest->length && is_separator(*rest->at)) rest->at++, rest->length--;
    Span token = {rest->at, 0};
    while (token.length < rest->length && !is_separator(rest->at[token.length])) token.length++;
    *rest = span_from(*rest, token.length);
    return token;
}

static void add_cell(Cells *cells, Span cell) {
    memcpy(cells->text + cells->length, cell.at, cell.length);
    cells->length += cell.length;
    cells->text[cells->length++] = ' ';
    cells->count++;
}

/* Dots, stars and dashes are all used for blanks too, so a rule is known by other signs. */
static bool is_rule(Span line, Cells *cells) {
    size_t dashes = count_byte(line, '-'), blanks = count_byte(line, '.') + count_byte(line, '*');
    size_t corners = count_byte(line, '+') + count_byte(line, '=') + count_byte(line, '~');
    for (size_t k = 0; k < line.length; k++)
        if (is_digit(line.at[k]) || is_letter(line.at[k]) || line.at[k] == FOREIGN) return false;
    cells->only_dashes = !corners && !blanks && dashes + count_byte(line, '_') > 0;
    return corners || (dashes && blanks);
}

/* Fields with one cell each, where an empty one is a blank. */
static bool split_fields(Span line, char delimiter, Cells *cells) {
    if (delimiter == '|') {
        line = trimmed(line);
        if (line.length && line.at[0] == '|') line = span_from(line, 1);
        if (line.length && line.at[line.length - 1] == '|') line.length--;
    }
    size_t fields = count_byte(line, delimiter) + 1;
    if (fields < 4) return false;
    cells->all_empty = true;
    for (Span rest = line; fields; fields--) {
        Span field = take_until(&rest, delimiter);
        if (delimiter == '|' && !field.length) continue; /* a doubled bar between boxes */
        Span cell = next_token(&field);
        if (next_token(&field).length || (delimiter == '|' && cell.length > 2)) {
            cells->count = 0, cells->length = 0;
            return cells->all_empty = cells->starts_empty = cells->ends_empty = false;
        }
        /* Data frames with empty cells write their whole numbers so. */
        if (cell.length > 2 && cell.length < 5 && is_digit(*cell.at) &&
            span_is(span_from(cell, cell.length - 2), ".0"))
            cell.length -= 2;
        cells->all_empty &= !cell.length;
        if (!cells->count) cells->starts_empty = !cell.length;
        cells->ends_empty = !cell.length && delimiter != '|';
        add_cell(cells, cell.length ? cell : span_of("."));
    }
    cells->delimited = delimiter != '|';
    return true;
}

static bool is_candidate_list(Span token, char highest) {
    char previous = '0';
    for (size_t k = token.length > 1 && token.at[0] == '+'; k < token.length; k++) {
        char c = to_upper(token.at[k]);
        if (token.length > 1 && (c <= previous || c > highest)) return false;
        previous = c;
    }
    return true;
}

/* Whether each token is a run of cells, such as 53. or 003020600, and not one cell's number or
 * candidates. */
static bool tokens_are_runs(Span line) {
    size_t count = 0, shortest = SIZE_MAX, longest = 0;
    bool lists = true, small_lists = true, numbers = true;
    for (Span token; (token = next_token(&line)).length; count++) {
        shortest = token.length < shortest ? token.length : shortest;
        longest = token.length > longest ? token.length : longest;
        lists &= is_candidate_list(token, 'Z');
        small_lists &= is_candidate_list(token, is_letter(token.at[token.length > 1]) ? 'D' : '4');
        numbers &= span_number(token) >= 0 || span_is(token, "-1") || span_is(token, "..") ||
                   span_is(token, "--");
    }
    if (count < 6) return !(count == 4 && small_lists);
    return shortest == longest && !lists && !(longest == 2 && numbers);
}

bool nf_split_cells(Span line, Cells *cells) {
    char plain[NINEFOLD_MAX_TEXT];
    cells->count = 0;
    cells->length = 0;
    cells->delimited = cells->starts_empty = cells->ends_empty = cells->all_empty =
        cells->only_dashes = false;
    if (line.length > sizeof plain) return false;
    line = clean(line, plain);
    if (is_rule(line, cells)) return true;
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        if (!split_fields(line, *delimiter, cells)) continue;
        /* Commas between whole rows, or between boxes, are only spacing. */
        if (*delimiter == '|' || !tokens_are_runs(cells_text(cells)) ||
            cells->length == 2 * (size_t)cells->count)
            return true;
        cells->count = 0, cells->length = 0;
        cells->delimited = cells->starts_empty = cells->ends_empty = false;
        break;
    }
    bool runs = tokens_are_runs(line);
    for (Span token; (token = next_token(&line)).length;) {
        while (token.length) {
            /* A plus marks the digit after it as the player's. */
            size_t length = !runs ? token.length : token.at[0] == '+' && token.length > 1 ? 2 : 1;
            add_cell(cells, (Span){token.at, length});
            token = span_from(token, length);
        }
    }
    return true;
}
