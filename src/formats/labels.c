#include "formats/labels.h"

/* A year, a date, or a number in some ornament: "2024", "12/03/2024", "No. 12", "(7)". */
static bool is_numeric_title(Span line) {
    while (line.length && (line.at[line.length - 1] == ',' || line.at[line.length - 1] == ';'))
        line.length--;
    int number = line.length == 4 || line.length == 8 ? span_number(line) : -1,
        year = line.length == 8 ? number / 10000 : number;
    if ((line.length == 4 || (line.length == 8 && number / 100 % 100 <= 12)) && year >= 1950 &&
        year < 2100 && (line.length == 8 || year % 10 > 4 || year / 10 % 10 > 4))
        return true;
    if (line.length == 10 && line.at[4] == line.at[7] && is_one_of("-/", line.at[4]) &&
        span_number((Span){line.at, 4}) >= 1900)
        return true;
    if (line.length == 10 && line.at[2] == '/' && line.at[5] == '/' &&
        span_number(span_from(line, 6)) >= 1900)
        return true;
    if (starts_with(line, "No. ")) return span_number(span_from(line, 4)) >= 0;
    return line.length > 2 && line.length < 7 && line.at[0] == '(' &&
           line.at[line.length - 1] == ')' &&
           span_number((Span){line.at + 1, line.length - 2}) >= 0 && line.length != 6;
}

Label nf_label(Span line) {
    static const char *const statistics[] = {
        "Number of Givens:", "Time:", "The solution to the puzzle is unique", "There are "};
    static const char *const levels[] = {"Easy", "Medium", "Hard", "Expert", "Extreme"};
    static const char *const verdicts[] = {"none", "multiple", "unknown", "invalid"};
    static const char *const solutions[] = {"Solution", "Solved", "Answer", "State", "PencilMarks"};
    if (!line.length || !(is_letter(*line.at) || *line.at == '['))
        return is_numeric_title(line) ? LABEL_HEADING : LABEL_NONE;
    for (size_t k = 0; k < sizeof statistics / sizeof *statistics; k++)
        if (starts_with(line, statistics[k])) return LABEL_STATISTICS;
    for (size_t k = 0; k < sizeof verdicts / sizeof *verdicts; k++)
        if (span_is(line, verdicts[k])) return LABEL_VERDICT;
    if (is_numeric_title(line)) return LABEL_HEADING;

    bool section = line.length > 2 && line.at[0] == '[' && line.at[line.length - 1] == ']';
    if (section) line = (Span){line.at + 1, line.length - 2};
    Span word = {line.at, 0};
    while (word.length < line.length && is_letter(line.at[word.length])) word.length++;
    Span rest = trimmed(span_from(line, word.length));
    if (word.length < 2) return LABEL_NONE;
    for (size_t k = 0; k < sizeof levels / sizeof *levels; k++)
        if (span_is(line, levels[k])) return LABEL_HEADING;
    if (rest.length && rest.at[rest.length - 1] == ':') rest.length--, section = true;
    if (starts_with(rest, "#")) rest = span_from(rest, 1);
    bool numbered = span_number(rest) >= 0 && !is_digit(line.at[word.length]);
    for (size_t k = 0; k < sizeof solutions / sizeof *solutions; k++)
        if (span_is(word, solutions[k]) && (!rest.length || numbered)) return LABEL_SOLUTION;
    const char *colon = memchr(line.at, ':', line.length);
    bool named_value =
        colon && colon + 1 < line.at + line.length && colon[1] == ' ' && is_letter(colon[-1]);
    return (section && !memchr(rest.at, ',', rest.length)) || numbered || named_value
               ? LABEL_HEADING
               : LABEL_NONE;
}
