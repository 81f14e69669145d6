/* A puzzle on one line, among other words. */
#include "formats/stream/labels.h"
#include "formats/stream/reader.h"

/* The cells of a 4x4 and of a 6x6 grid. The first is also the length of many an id. */
enum { SHORTEST_GRID = 16, SHORTEST_SURE_GRID = 36 };

static Span next_word(Span *rest) {
    while (rest->length && ends_token(*rest->at)) rest->at++, rest->length--;
    Span word = {rest->at, 0};
    while (word.length < rest->length && !ends_token(rest->at[word.length])) word.length++;
    *rest = span_from(*rest, word.length);
    return word;
}

/* Tries the last place of each possible word first, and so skips most of a spaced row. */
static bool has_long_word(Span line) {
    for (size_t start = 0, k; start + SHORTEST_GRID <= line.length; start = k) {
        for (k = start + SHORTEST_GRID; k > start && !ends_token(line.at[k - 1]);) k--;
        if (k == start) return true;
    }
    return false;
}

static size_t longest_attempt(Span line) {
    size_t longest = 0;
    if (!has_long_word(line)) return 0;
    for (Span word; (word = next_word(&line)).length;)
        if (word.length > longest && word.length >= SHORTEST_GRID && nf_resembles_grid(word))
            longest = word.length;
    return longest;
}

bool nf_has_grid_word(Span line) { return longest_attempt(line); }

static bool has_many_blanks(Span word) {
    return count_byte(word, '.') > 1 ||
           5 * (count_byte(word, '0') + count_byte(word, '_')) >= word.length;
}

/* A spoiled puzzle still wins over a sound solution beside it. */
Span nf_find_puzzle_word(Reader *reader, Span line) {
    size_t longest = longest_attempt(line);
    Span fallback = {line.at, 0};
    bool fallback_valid = false;
    for (Span word; longest && (word = next_word(&line)).length;) {
        if ((word.length < CELLS && 3 * word.length < longest) || !nf_resembles_grid(word))
            continue;
        bool valid = nf_decode_text(word, &reader->expected, &reader->parsed);
        bool full = valid ? nf_is_full(&reader->parsed) : !has_many_blanks(word);
        if (full == reader->options.answers && (valid || !full || word.length == longest))
            return word;
        if (valid ? !fallback_valid : !fallback_valid && word.length > fallback.length)
            fallback = word, fallback_valid = valid;
    }
    return fallback;
}

/* Whether a word has all of a puzzle's clues, as a game in progress or a partial answer does. */
static bool keeps_clues(Span word, Span puzzle) {
    bool any = false;
    for (size_t k = 0; word.length == puzzle.length && k < puzzle.length; k++) {
        char clue = to_upper(puzzle.at[k]);
        if (is_blank_sign(clue) || clue == '0' || clue == 'X') continue;
        if (to_upper(word.at[k]) != clue) return false;
        any = true;
    }
    return any;
}

/* A puzzle's solution, a game of it, its candidates and its clues' pattern are not second puzzles.
 */
static bool is_other_puzzle(Reader *reader, Span word, Span puzzle) {
    const ninefold_parsed *parsed = &reader->parsed;
    size_t length = puzzle.length;
    if (word.length < length && word.length < SHORTEST_SURE_GRID) return false;
    if (keeps_clues(word, puzzle)) return false;
    if (!nf_decode_text(word, &reader->expected, &reader->parsed))
        return length >= SHORTEST_SURE_GRID && !reader->options.answers &&
               8 * word.length > 7 * length && 7 * word.length < 8 * length &&
               nf_resembles_grid(word) && has_many_blanks(word);
    bool only_pattern = true;
    for (int cell = 0; cell < shape_of(parsed->box).cells; cell++)
        only_pattern &= parsed->givens[cell] <= 1;
    return nf_is_full(parsed) == reader->options.answers && !only_pattern &&
           (word.length == length ||
            (!parsed->has_marks && (size_t)shape_of(parsed->box).size * word.length != length));
}

bool nf_has_other_puzzle(Reader *reader, Span beside, Span puzzle) {
    while (beside.length >= SHORTEST_GRID && !nf_is_comment(beside)) {
        bool has_blank = false;
        if (ends_token(*beside.at))
            beside = span_from(beside, 1);
        else if (beside.length >= CELLS && !reader->options.answers &&
                 decode_plain_9x9(beside.at, reader->parsed.givens, &has_blank) && !has_blank)
            beside = span_from(beside, CELLS);
        else if (is_other_puzzle(reader, next_word(&beside), puzzle))
            return true;
    }
    return false;
}

static char delimiter_beside(Span line, Span word) {
    size_t start = (size_t)(word.at - line.at), end = start + word.length;
    while (end < line.length && (line.at[end] == '"' || line.at[end] == ' ')) end++;
    while (start && (line.at[start - 1] == '"' || line.at[start - 1] == ' ')) start--;
    if (end < line.length && is_one_of(",;\t", line.at[end])) return line.at[end];
    return (char)(start && is_one_of(",;\t", line.at[start - 1]) ? line.at[start - 1] : ' ');
}

static void keep_other_fields(Reader *reader, Span line, Span word) {
    Fields *fields = &reader->table.row;
    nf_split_fields(reader, line, delimiter_beside(line, word), fields);
    bool passed = false;
    for (size_t k = 0, position = 0; k < field_count(fields); k++) {
        Span field = field_at(fields, k);
        if (!field.length && delimiter_beside(line, word) == ' ') continue;
        if (!passed && field.length >= word.length && memcmp(field.at, word.at, word.length) == 0) {
            passed = true;
            field = span_from(field, word.length + (field.length > word.length));
            position++;
            if (!field.length) continue;
        }
        nf_add_field(&reader->records, span_of(""), position++, field, false);
    }
}

/* A line that is too short or too long can have just the length of another grid. */
static void doubt_other_size(Reader *reader) {
    ninefold_parsed *parsed = &reader->parsed;
    size_t cells[2];
    int usual = reader->expected.usual_size, count = shape_of(parsed->box).cells;
    if (!parsed->problem[0] && count != usual * usual && count < 2 * usual * usual &&
        !parsed->has_marks && ninefold_find_clash(parsed->box, parsed->givens, cells))
        nf_reject(parsed, "%d cells, where a %dx%d grid has %d", count, usual, usual,
                  usual * usual);
}

void nf_emit_line(Reader *reader, uint64_t number, Span line, Span word) {
    nf_end_rows(reader, BREAK);
    Span after = span_from(line, (size_t)(word.at - line.at) + word.length);
    bool shared = nf_has_other_puzzle(reader, after, word);
    if (nf_decode_text(word, &reader->expected, &reader->parsed) && shared)
        nf_reject(&reader->parsed,
                  "more than one puzzle on the line; give each its own, or choose with --column");
    doubt_other_size(reader);
    reader->layout = LAYOUT_LINES;
    if (word.length == line.length) {
        nf_emit_bare(reader, number, word);
        return;
    }
    nf_release_held(reader);
    if (nf_label(trimmed((Span){line.at, (size_t)(word.at - line.at)})) == LABEL_SOLUTION &&
        nf_solves_last(reader))
        return;
    if (reader->options.keep_fields) keep_other_fields(reader, line, word);
    nf_emit(reader, &reader->parsed, number, word);
    reader->skip_next_grid = false;
}

/* A bar or a colon parts columns only where it touches the grid, as both also occur in remarks. */
static char column_delimiter(Span line, Span word) {
    const char *after = word.at + word.length;
    char delimiter = delimiter_beside(line, word);
    if (delimiter != ' ') return delimiter;
    if (after < line.at + line.length && is_one_of("|:", *after)) return *after;
    return (char)(word.at > line.at && is_one_of("|:", word.at[-1]) ? word.at[-1] : ' ');
}

void nf_emit_numbered_column(Reader *reader, uint64_t number, Span line, Span word) {
    int position = span_number(span_of(reader->options.column));
    if (position < 1) {
        nf_source_fail(&reader->source, NINEFOLD_BAD_INPUT, number,
                       "no header has a column called '%.60s'", reader->options.column);
        reader->finished = true;
        return;
    }
    Fields *fields = &reader->table.row;
    char delimiter = column_delimiter(line, word);
    nf_split_fields(reader, line, delimiter, fields);
    Span chosen = span_of("");
    for (size_t k = 0, place = 0; k < field_count(fields); k++) {
        if (delimiter == ' ' && !field_at(fields, k).length) continue;
        if (++place == (size_t)position)
            chosen = field_at(fields, k);
        else
            nf_add_field(&reader->records, span_of(""), place - 1, field_at(fields, k), false);
    }
    nf_decode_text(chosen, &reader->expected, &reader->parsed);
    reader->layout = LAYOUT_LINES;
    nf_emit(reader, &reader->parsed, number, chosen);
}
