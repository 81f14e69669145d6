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
        size_t index = (size_t)(to_upper(c) - 'A');
        if (is_digit(c) || is_blank_sign(c) || c == '+' || to_upper(c) == 'X')
            plain++;
        else if (is_letter(c))
            letters++, highest = index > highest ? index : highest;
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

/* Each character has a sign below 64: its value as a digit in base 36, or one of these. */
enum { SIGN_X = 10 + 'X' - 'A', SIGN_BLANK = 36, SIGN_EMPTY_SET, SIGN_FOREIGN, SIGN_OTHER, SIGNS };

#define SIGN_OF(c)                                                                                 \
    ((c) >= '0' && (c) <= '9'                                             ? (c) - '0'              \
     : ((c) | 32) >= 'a' && ((c) | 32) <= 'z'                             ? ((c) | 32) - 'a' + 10  \
     : (c) == '.' || (c) == '*' || (c) == '_' || (c) == '-' || (c) == '?' ? SIGN_BLANK             \
     : (c) == EMPTY_SET                                                   ? SIGN_EMPTY_SET         \
     : (c) == FOREIGN                                                     ? SIGN_FOREIGN           \
                                                                          : SIGN_OTHER)
#define SIGNS_4(c) SIGN_OF(c), SIGN_OF((c) + 1), SIGN_OF((c) + 2), SIGN_OF((c) + 3)
#define SIGNS_16(c) SIGNS_4(c), SIGNS_4((c) + 4), SIGNS_4((c) + 8), SIGNS_4((c) + 12)
#define SIGNS_64(c) SIGNS_16(c), SIGNS_16((c) + 16), SIGNS_16((c) + 32), SIGNS_16((c) + 48)

INLINE int sign_of(char c) {
    static const uint8_t signs[128] = {SIGNS_64(0), SIGNS_64(64)};
    return signs[c & 127];
}

/* What a first look at the cells shows. */
typedef struct {
    Span cells;
    bool single;   /* every cell is one character */
    uint64_t seen; /* a bit for each sign */
} Survey;

static Survey survey_cells(Span cells, int count) {
    Survey survey = {cells, cells.length == 2 * (size_t)count};
    for (size_t k = 0; k < cells.length; k += 1 + survey.single)
        survey.seen |= 1ULL << sign_of(cells.at[k]);
    return survey;
}

INLINE bool has_sign(const Survey *survey, int sign) { return survey->seen >> sign & 1; }

/* Whether any symbol from `first` to `last` is there, apart from an X. */
static bool uses_any(const Survey *survey, char first, char last) {
    return survey->seen & ((2ULL << sign_of(last)) - (1ULL << sign_of(first))) & ~(1ULL << SIGN_X);
}

static const char *choose_symbols(const Survey *survey, int size, const Expectation *expected) {
    const char *before = expected->usual_size == size && expected->symbols ? expected->symbols : "";
    if (!uses_any(survey, '1', '9')) {
        bool ambiguous = !uses_any(survey, LETTERS[size > 9 ? size - 9 : 0], 'Y');
        if (ambiguous && *before) return before;
        return uses_any(survey, 'A', 'Y') ? LETTERS : NINEFOLD_SYMBOLS;
    }
    if (size <= 9 || has_sign(survey, size)) return NINEFOLD_SYMBOLS;
    /* Zero is a digit where something else marks the blanks, or where a grid is full with it. */
    bool other_blank = has_sign(survey, SIGN_BLANK) || has_sign(survey, SIGN_X) || !survey->single;
    if (has_sign(survey, 0) ? other_blank || count_byte(survey->cells, '0') == (size_t)size
                            : *before == '0')
        return "0" NINEFOLD_SYMBOLS;
    return NINEFOLD_SYMBOLS;
}

/* The digit for each sign: 0 for a blank, or NO_DIGIT. */
typedef struct {
    uint8_t of[SIGNS];
} Digits;

enum { NO_DIGIT = UINT8_MAX };

static void list_digits(const char *symbols, Digits *digits) {
    memset(digits->of, NO_DIGIT, sizeof digits->of);
    digits->of[0] = digits->of[SIGN_X] = digits->of[SIGN_BLANK] = 0;
    for (int k = 0; symbols[k]; k++) digits->of[sign_of(symbols[k])] = (uint8_t)(k + 1);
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

static bool decode_givens(Span cells, int size, const Digits *digits, ninefold_parsed *parsed) {
    for (int cell = 0; cell < size * size; cell++) {
        Span text = {cells.at + 2 * cell, 1};
        parsed->givens[cell] = digits->of[sign_of(*text.at)];
        if (parsed->givens[cell] == NO_DIGIT) return reject_cell(parsed, size, cell, text);
    }
    return true;
}

static bool is_blank_cell(Span cell) {
    bool signs = cell.length <= 2;
    for (size_t k = 0; k < cell.length; k++) signs &= is_blank_sign(cell.at[k]);
    return signs || span_is(cell, "-1") || span_is(cell, "null") || span_is(cell, "none");
}

/* Whether every cell is a blank or a number of up to two digits, and if so the number for the first
 * digit. Up to 9x9 a longer number must begin with 0, or it would be a list of candidates. */
static bool are_numbers(Span cells, int size, int *lowest) {
    bool has_zero = false, has_other_blank = false;
    int highest = 0;
    while (cells.length) {
        Span cell = take_cell(&cells);
        int number = cell.length <= 2 ? span_number(cell) : -1;
        bool blank = number < 0 && is_blank_cell(cell);
        if (number < 0 ? !blank && !span_is(cell, "x") : size <= 9 && number > 9) return false;
        has_zero |= number == 0;
        has_other_blank |= blank;
        highest = number > highest ? number : highest;
    }
    *lowest = !(size > 9 && has_zero && has_other_blank && highest < size);
    return true;
}

static bool decode_numbers(Span cells, int size, int lowest, ninefold_parsed *parsed) {
    for (int cell = 0; cells.length; cell++) {
        Span text = take_cell(&cells);
        int number = span_number(text), digit = number < 0 ? 0 : number + 1 - lowest;
        if (digit > size) return reject_cell(parsed, size, cell, text);
        parsed->givens[cell] = (uint8_t)digit;
    }
    return true;
}

INLINE void set_marks(ninefold_parsed *parsed, int cell, uint32_t marks, bool may_be_given) {
    bool given = may_be_given & (marks != 0) & !(marks & (marks - 1));
    parsed->has_marks = true;
    parsed->marks[cell] = marks;
    parsed->givens[cell] = (uint8_t)(given * (__builtin_ctz(marks | 1U << MAX_SIZE) + 1));
}

/* Forum posts hang signs and letters on the cells that they discuss. */
static bool decode_candidate_lists(Span cells, int size, const Digits *digits,
                                   ninefold_parsed *parsed) {
    enum { STRAY = 1 << MAX_SIZE };
    uint32_t bits[SIGNS];
    for (int sign = 0; sign < SIGNS; sign++) {
        bool stray = sign < (size > 9 ? SIGN_BLANK : 10) || sign == SIGN_FOREIGN;
        int digit = digits->of[sign];
        bits[sign] = digit && digit != NO_DIGIT ? 1U << (digit - 1) : stray ? STRAY : 0;
    }
    /* The lists have every length, so one loop without branches runs through them all. The upper
     * half of a list has the digits that it repeats. */
    uint64_t lists[MAX_CELLS] = {0}, list = 0;
    uint32_t starts[MAX_CELLS + 1] = {0};
    for (size_t k = 0, cell = 0; k < cells.length; k++) {
        uint64_t bit = bits[sign_of(cells.at[k])], ends = cells.at[k] == ' ';
        lists[cell] = list |= bit | (list & bit) << 32;
        starts[cell + 1] = (uint32_t)k + 1;
        cell += ends;
        list &= ends - 1;
    }
    for (int cell = 0; cell < size * size; cell++) {
        Span text = {cells.at + starts[cell], starts[cell + 1] - starts[cell] - 1};
        uint32_t marks = (uint32_t)lists[cell];
        if (!lists[cell] || lists[cell] >= STRAY) {
            if (text.length == 1 && digits->of[sign_of(*text.at)] == 0)
                marks = (1U << size) - 1;
            else if (lists[cell] || *text.at != EMPTY_SET)
                return reject_cell(parsed, size, cell, text);
        }
        bool entered = *text.at == '+' || (size <= 9 && (*text.at | 32) == 'u');
        set_marks(parsed, cell, marks, !entered);
    }
    return true;
}

static bool decode_candidate_string(Span cells, int size, const Digits *digits,
                                    ninefold_parsed *parsed) {
    for (int cell = 0; cell < size * size; cell++) {
        uint32_t marks = 0;
        for (int d = 0; d < size; d++, cells = span_from(cells, 2)) {
            int digit = digits->of[sign_of(*cells.at)];
            if (digit != (digit != 0) * (d + 1))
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
    int size = 4;
    while (size < MAX_SIZE && size * size * (power == 3 ? size : 1) < count) size++;
    bool fits = size * size * (power == 3 ? size : 1) == count && is_size(size);
    return fits && (!expected->box.rows || shape_of(expected->box).size == size) ? size : 0;
}

static bool reject_count(ninefold_parsed *parsed, int count, const Expectation *expected) {
    int size = expected->box.rows ? shape_of(expected->box).size : expected->usual_size;
    /* With nothing to go by, the likeliest size is the nearest, and 9 for anything like it. */
    for (int other = MAX_SIZE; !size; other--)
        if (other == 9 || (is_size(other) && count > other * (other - 1))) size = other;
    return nf_reject(parsed, "%d cell%s, where a %dx%d grid has %d", count, count == 1 ? "" : "s",
                     size, size, size * size);
}

bool nf_decode_cells(Span cells, int count, const Expectation *expected, ninefold_parsed *parsed) {
    Survey survey = survey_cells(cells, count);
    int size = root_size(count, 2, expected),
        cubed = survey.single ? root_size(count, 3, expected) : 0, lowest = 1;
    bool string = cubed && (!size || expected->as_marks);
    if (string) size = cubed;
    if (!size) return reject_count(parsed, count, expected);
    bool numbers =
        !survey.single && (size <= 9 || !expected->as_marks) && are_numbers(cells, size, &lowest);
    parsed->box = expected->box.rows ? expected->box : ninefold_usual_box((unsigned)size);
    parsed->has_marks = false;
    parsed->problem[0] = '\0';
    memset(parsed->symbols, 0, sizeof parsed->symbols);
    memcpy(parsed->symbols, numbers ? NINEFOLD_SYMBOLS : choose_symbols(&survey, size, expected),
           (size_t)size);
    if (numbers) return decode_numbers(cells, size, lowest, parsed);
    Digits digits;
    list_digits(parsed->symbols, &digits);
    if (string) return decode_candidate_string(cells, size, &digits, parsed);
    if (survey.single && !has_sign(&survey, SIGN_EMPTY_SET))
        return decode_givens(cells, size, &digits, parsed);
    return decode_candidate_lists(cells, size, &digits, parsed);
}
