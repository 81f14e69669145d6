#include "formats/decode.h"

#include <stdarg.h>
#include <stdio.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXY"

bool nf_reject(ninefold_parsed *parsed, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(parsed->problem, sizeof parsed->problem, format, values);
    va_end(values);
    return false;
}

bool nf_is_full(const ninefold_parsed *parsed) {
    return !memchr(parsed->givens, 0, (size_t)shape_of(parsed->box).cells);
}

bool nf_resembles_grid(Span text) {
    size_t plain = 0, letters = 0, others = 0, highest = 0;
    for (size_t k = 0; k < text.length; k++) {
        char c = text.at[k];
        if (is_digit(c) || is_blank_sign(c) || c == '+' || to_upper(c) == 'X')
            plain++;
        else if (is_letter(c))
            letters++, highest = (size_t)(to_upper(c) - 'A') > highest ? (size_t)(to_upper(c) - 'A')
                                                                       : highest;
        else
            others += !is_space(c) && c != ',' && c != ';' && c != '|' && c != '[' && c != ']' &&
                      c != '\'' && c != '"';
    }
    size_t all = plain + letters + others;
    /* Letters count only in a text as long as a grid that needs them, and not among words. */
    if ((all >= 80 || highest * highest < all) && (count_byte(text, ' ') == 0 || 4 * plain >= all))
        plain += letters;
    return all >= 16 && 4 * plain >= 3 * all;
}

/* What a first look at the cells shows. */
typedef struct {
    int seen[128]; /* by character, in upper case */
    size_t longest;
    bool numbers; /* every cell is a blank or a number of up to two digits */
    bool padded;  /* and every longer one is -1 or begins with 0 */
    bool has_zero, has_other_blank;
    int highest;
} Survey;

static bool is_blank_cell(Span cell) {
    bool signs = cell.length <= 2;
    for (size_t k = 0; k < cell.length; k++) signs &= is_blank_sign(cell.at[k]);
    return signs || span_is(cell, "-1") || span_is(cell, "null") || span_is(cell, "none");
}

static void survey_cells(Span cells, Survey *survey) {
    *survey = (Survey){.numbers = true, .padded = true};
    while (cells.length) {
        Span cell = take_until(&cells, ' ');
        int number = cell.length <= 2 ? span_number(cell) : -1;
        bool blank = is_blank_cell(cell);
        for (size_t k = 0; k < cell.length; k++) survey->seen[to_upper(cell.at[k]) & 127]++;
        survey->longest = cell.length > survey->longest ? cell.length : survey->longest;
        survey->numbers &= blank || number >= 0 || span_is(cell, "x");
        survey->padded &= blank || number < 10;
        survey->has_zero |= number == 0;
        survey->has_other_blank |= blank;
        survey->highest = number > survey->highest ? number : survey->highest;
    }
}

static bool uses_any(const Survey *survey, const char *symbols, int count) {
    for (int k = 0; k < count; k++)
        if (survey->seen[(int)symbols[k]] && symbols[k] != 'X') return true;
    return false;
}

static const char *choose_symbols(const Survey *survey, int size, const Expectation *expected) {
    const char *before = expected->usual_size == size && expected->symbols ? expected->symbols : "";
    if (!uses_any(survey, NINEFOLD_SYMBOLS, 9)) {
        bool ambiguous =
            !uses_any(survey, &LETTERS[size > 9 ? size - 9 : 0], size > 9 ? 34 - size : 25);
        if (ambiguous && *before) return before;
        return uses_any(survey, LETTERS, 25) ? LETTERS : NINEFOLD_SYMBOLS;
    }
    if (size <= 9 || survey->seen[(int)NINEFOLD_SYMBOLS[size - 1]]) return NINEFOLD_SYMBOLS;
    /* Zero is a digit where something else marks the blanks, or where a grid is full with it. */
    bool other_blank = survey->has_other_blank || survey->seen['X'] || survey->longest > 1;
    if (survey->seen['0'] ? other_blank || survey->seen['0'] == size : *before == '0')
        return "0" NINEFOLD_SYMBOLS;
    return NINEFOLD_SYMBOLS;
}

/* The digit for a character, 0 for a blank, or -1. */
static int digit_of(char c, const char *symbols) {
    const char *found = strchr(symbols, to_upper(c));
    if (found) return (int)(found - symbols) + 1;
    return is_blank_sign(c) || c == '0' || to_upper(c) == 'X' ? 0 : -1;
}

static bool reject_cell(ninefold_parsed *parsed, int size, int cell, Span text) {
    for (size_t k = 0; k < text.length; k++)
        if (text.at[k] < ' ' || text.at[k] == FOREIGN)
            return nf_reject(parsed, "r%dc%d has a character that is no digit or blank",
                             cell / size + 1, cell % size + 1);
    return nf_reject(parsed, "r%dc%d has '%.*s', which does not belong in a %dx%d grid",
                     cell / size + 1, cell % size + 1, (int)(text.length < 30 ? text.length : 30),
                     text.at, size, size);
}

static bool decode_givens(Span cells, int size, const Survey *numbers, ninefold_parsed *parsed) {
    int lowest = !(numbers && size > 9 && numbers->has_zero && numbers->has_other_blank &&
                   numbers->highest < size);
    for (int cell = 0; cells.length; cell++) {
        Span text = take_until(&cells, ' ');
        int digit = !numbers                ? digit_of(*text.at, parsed->symbols)
                    : span_number(text) < 0 ? 0
                                            : span_number(text) + 1 - lowest;
        if (digit < 0 || digit > size) return reject_cell(parsed, size, cell, text);
        parsed->givens[cell] = (uint8_t)digit;
    }
    return true;
}

static void set_marks(ninefold_parsed *parsed, int cell, uint32_t marks, bool may_be_given) {
    parsed->has_marks = true;
    parsed->marks[cell] = marks;
    parsed->givens[cell] =
        (uint8_t)(may_be_given && is_single(marks) ? __builtin_ctz(marks) + 1 : 0);
}

/* Forum posts hang signs and letters on the cells that they discuss. */
static bool decode_candidate_lists(Span cells, int size, ninefold_parsed *parsed) {
    for (int cell = 0; cells.length; cell++) {
        Span text = take_until(&cells, ' ');
        uint32_t marks = 0;
        bool blank = text.length == 1 && digit_of(*text.at, parsed->symbols) == 0, stray = false;
        for (size_t k = 0; k < text.length; k++) {
            int digit = digit_of(text.at[k], parsed->symbols);
            if (digit > 0)
                stray |= marks >> (digit - 1) & 1, marks |= 1U << (digit - 1);
            else
                stray |= is_digit(text.at[k]) || text.at[k] == FOREIGN ||
                         (size > 9 && is_letter(text.at[k]));
        }
        if (!blank && (stray || (!marks && *text.at != EMPTY_SET)))
            return reject_cell(parsed, size, cell, text);
        bool entered = *text.at == '+' || (size <= 9 && to_upper(*text.at) == 'U');
        set_marks(parsed, cell, blank ? (1U << size) - 1 : marks, !entered);
    }
    return true;
}

static bool decode_candidate_string(Span cells, int size, ninefold_parsed *parsed) {
    for (int cell = 0; cells.length; cell++) {
        uint32_t marks = 0;
        for (int d = 0; d < size; d++) {
            Span text = take_until(&cells, ' ');
            int digit = digit_of(*text.at, parsed->symbols);
            if (digit && digit != d + 1)
                return nf_reject(
                    parsed, "in a candidate string, r%dc%d has something else in the place of %c",
                    cell / size + 1, cell % size + 1, parsed->symbols[d]);
            marks |= (uint32_t)(digit > 0) << d;
        }
        set_marks(parsed, cell, marks, true);
    }
    return true;
}

/* The supported size that has `count` as its square or cube, or 0. */
static int root_size(int count, int power, const Expectation *expected) {
    for (int size = 4; size <= MAX_SIZE; size++)
        if (size * size * (power == 3 ? size : 1) == count &&
            ninefold_usual_box((unsigned)size).rows)
            return !expected->box.rows || shape_of(expected->box).size == size ? size : 0;
    return 0;
}

static bool reject_count(ninefold_parsed *parsed, int count, const Expectation *expected) {
    int size = expected->box.rows ? shape_of(expected->box).size : expected->usual_size;
    /* With nothing to go by, the likeliest size is the nearest, and 9 for anything like it. */
    for (int other = MAX_SIZE; !size; other--)
        if (other == 9 || (ninefold_usual_box((unsigned)other).rows && count > other * (other - 1)))
            size = other;
    return nf_reject(parsed, "%d cell%s, where a %dx%d grid has %d", count, count == 1 ? "" : "s",
                     size, size, size * size);
}

bool nf_decode_cells(Span cells, int count, const Expectation *expected, ninefold_parsed *parsed) {
    Survey survey;
    survey_cells(cells, &survey);
    int size = root_size(count, 2, expected),
        cubed = survey.longest == 1 ? root_size(count, 3, expected) : 0;
    bool string = cubed && (!size || expected->as_marks);
    if (string) size = cubed;
    if (!size) return reject_count(parsed, count, expected);
    bool numbers =
        survey.longest > 1 && survey.numbers && (size > 9 ? !expected->as_marks : survey.padded);
    parsed->box = expected->box.rows ? expected->box : ninefold_usual_box((unsigned)size);
    parsed->has_marks = false;
    parsed->problem[0] = '\0';
    memset(parsed->symbols, 0, sizeof parsed->symbols);
    memcpy(parsed->symbols, numbers ? NINEFOLD_SYMBOLS : choose_symbols(&survey, size, expected),
           (size_t)size);
    if (string) return decode_candidate_string(cells, size, parsed);
    if (numbers || (survey.longest == 1 && !survey.seen[EMPTY_SET]))
        return decode_givens(cells, size, numbers ? &survey : NULL, parsed);
    return decode_candidate_lists(cells, size, parsed);
}

static bool decode_lines(Span text, const Expectation *expected, ninefold_parsed *parsed) {
    Cells line;
    char all[sizeof line.text];
    size_t length = 0, rows = 0;
    int count = 0, width = 0;
    bool several = memchr(text.at, '\n', text.length);
    while (text.length) {
        Span row = take_until(&text, '\n');
        if (!nf_split_cells(row, &line) || length + line.length > sizeof all)
            return nf_reject(parsed, "too long to be a puzzle");
        if (!line.count || (several && line.only_dashes &&
                            (count_byte((Span){all, length}, '-') == 0 || line.count != width)))
            continue;
        if (++rows > 1 && line.count != width)
            return nf_reject(parsed, "row %zu has %d cells, where the first has %d", rows,
                             line.count, width);
        memcpy(all + length, line.text, line.length);
        length += line.length;
        count += width = line.count;
    }
    return nf_decode_cells((Span){all, length}, count, expected, parsed);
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
    return decode_lines(text, expected, parsed);
}

bool ninefold_parse(const char *text, size_t length, ninefold_box box, ninefold_parsed *parsed) {
    if (!parsed) return false;
    if (!text || !ninefold_size(box))
        return nf_reject(parsed, "%s", ninefold_status_message(NINEFOLD_BAD_ARGUMENT));
    return nf_decode_text((Span){text, length}, &(Expectation){.box = box}, parsed);
}
