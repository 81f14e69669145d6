/* Which cells are blank cannot be predicted, so the loops over characters avoid branches. */
#include "formats/cells.h"

/* Dots, stars and dashes are all used for blanks too, so a rule is known by other signs. */
static bool is_rule(uint32_t classes, Cells *cells) {
    if (classes & (DIGIT | LETTER | UNKNOWN_SIGN)) return false;
    cells->only_dashes = !(classes & (CORNERS | DOT)) && classes & (DASH | UNDERSCORE);
    return classes & CORNERS || (classes & DASH && classes & DOT);
}

/* Ends a field whose cell has `length` characters so far, and returns where the next goes. */
INLINE char *end_field(char *cell, size_t length) {
    /* Data frames with empty cells write their whole numbers so. */
    if (length > 2 && length < 5 && is_digit(*cell) && !memcmp(cell + length - 2, ".0", 2))
        length -= 2;
    cell[length] = '.';
    length += !length;
    cell[length] = ' ';
    return cell + length + 1;
}

/* Fields with one cell each, where an empty one is a blank. */
static bool split_fields(Line whole, char delimiter, Cells *cells) {
    Span line = whole.text;
    bool bars = delimiter == '|';
    if (bars) {
        line = trimmed(line);
        if (line.length && line.at[0] == '|') line = span_from(line, 1);
        if (line.length && line.at[line.length - 1] == '|') line.length--;
    }
    if (count_byte(line, delimiter) < 3) return false;
    char *cell = cells->text;
    int count = 0;
    size_t length = 0;
    bool starts_empty = false;
    for (size_t k = 0; k <= line.length; k++) {
        size_t start = k;
        for (length = 0; k < line.length && line.at[k] != delimiter; k++) {
            if (class_of(line.at[k]) & SEPARATORS) continue;
            if (length && class_of(line.at[k - 1]) & SEPARATORS) return false;
            cell[length++] = line.at[k];
        }
        if (bars && k == start) continue; /* a doubled bar between boxes */
        if (bars && length > 2) return false;
        starts_empty |= !count++ && !length;
        cell = end_field(cell, length);
    }
    cells->count = count;
    cells->length = (size_t)(cell - cells->text);
    cells->delimiter = delimiter;
    cells->starts_empty = starts_empty;
    cells->ends_empty = !length && !bars;
    cells->all_empty = !(whole.classes & ~SEPARATORS);
    return true;
}

/* A cell for each stretch between separators. */
static void split_tokens(Span line, Cells *cells) {
    size_t length = 0, filled = 0, in_token = 0;
    for (size_t k = 0; k < line.length; k++) {
        size_t is_filled = !(class_of(line.at[k]) & SEPARATORS);
        cells->text[length] = (char)(' ' ^ ((line.at[k] ^ ' ') & -is_filled));
        length += is_filled | in_token;
        filled += in_token = is_filled;
    }
    cells->text[length] = ' ';
    cells->length = length + in_token;
    cells->count = (int)(cells->length - filled);
}

/* A cell for each character, except that a plus marks the digit after it as the player's. */
static void split_runs(Span line, Cells *cells) {
    char *end = cells->text;
    int count = 0;
    for (size_t k = 0; k < line.length; k++) {
        if (class_of(line.at[k]) & SEPARATORS) continue;
        if (line.at[k] == '+' && k + 1 < line.length && !(class_of(line.at[k + 1]) & SEPARATORS))
            *end++ = line.at[k++];
        *end++ = line.at[k];
        *end++ = ' ';
        count++;
    }
    cells->count = count;
    cells->length = (size_t)(end - cells->text);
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

/* Whether what were taken for cells are runs of them, such as 53. or 003020600, and not each one
 * cell's number or candidates. */
static bool are_runs(const Cells *cells) {
    if (cells->length == 2 * (size_t)cells->count) return false;
    Span rest = cells_text(cells);
    if (cells->count < 6) {
        bool small_lists = cells->count == 4;
        while (small_lists && rest.length) {
            Span token = take_cell(&rest);
            small_lists =
                is_candidate_list(token, is_letter(token.at[token.length > 1]) ? 'D' : '4');
        }
        return !small_lists;
    }
    if (cells->length % (size_t)cells->count) return false;
    size_t length = cells->length / (size_t)cells->count - 1;
    bool lists = true, numbers = length == 2;
    while (rest.length) {
        Span token = take_cell(&rest);
        if (token.length != length) return false;
        lists = lists && is_candidate_list(token, 'Z');
        numbers = numbers && (span_number(token) >= 0 || span_is(token, "-1") ||
                              span_is(token, "..") || span_is(token, "--"));
    }
    return !lists && !numbers;
}

bool nf_split_cells(Line line, Cells *cells) {
    char plain[NINEFOLD_MAX_TEXT];
    if (line.text.length > sizeof plain) return clear_cells(cells, 0), false;
    if (line.classes & NOT_PLAIN) line = nf_make_plain(line.text, plain);
    clear_cells(cells, line.classes);
    if (is_rule(line.classes, cells)) return true;
    UNROLLED_FOR (k, 4) {
        char delimiter = ",;\t|"[k];
        if (!(line.classes & class_of(delimiter)) || !split_fields(line, delimiter, cells))
            continue;
        /* Commas between whole rows, or between boxes, are only spacing. */
        if (delimiter == '|' || !are_runs(cells)) return true;
        cells->delimiter = '\0';
        cells->starts_empty = cells->ends_empty = false;
        break;
    }
    bool one_token = !(line.classes & SEPARATORS);
    if (!one_token) split_tokens(line.text, cells);
    if (one_token || are_runs(cells)) split_runs(line.text, cells);
    return true;
}

bool nf_is_row(const Cells *cells, int width_before) {
    if (cells->count > MAX_SIZE + 1) return false;
    if (!(cells->classes & ~(SEPARATORS | DIGIT | BLANK_SIGNS | PLUS | TILDE))) return true;
    /* Letters count if they could all be one row's symbols, which few words could. */
    int plain = 0, letters = 0, others = 0, repeats = 0, lower = 0;
    uint32_t seen = 0;
    bool lists = cells->length > 2 * (size_t)cells->count;
    for (size_t k = 0; k < cells->length; k++) {
        char c = cells->text[k];
        int index = to_upper(c) - 'A';
        /* Candidates are listed in order. */
        lists &=
            !is_letter(c) || k == 0 || !is_letter(cells->text[k - 1]) || c > cells->text[k - 1];
        if (is_digit(c) || is_blank_sign(c) || c == '+' || c == EMPTY_SET ||
            (index == 'X' - 'A' && cells->count < 24)) {
            plain++;
        } else if (is_letter(c) && index <= cells->count) {
            letters++, lower += c != to_upper(c), repeats += (int)(seen >> index & 1);
            seen |= 1U << index;
        } else {
            others += c != ' ';
        }
    }
    /* A title in a spreadsheet is followed by empty cells. */
    if (cells->delimiter && cells->delimiter != '|' && letters + others > 2)
        plain -= (int)count_byte(cells_text(cells), '.');
    if (width_before && width_before == cells->count && !others) return true;
    bool symbols =
        (lower == 0 || lower == letters) && (repeats <= 1 || lists) && (plain || !others);
    return 10 * (plain + (symbols && cells->count >= 4 ? letters : 0)) >=
           7 * (plain + letters + others);
}
