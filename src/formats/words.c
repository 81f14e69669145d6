#include "formats/words.h"

#include "formats/labels.h"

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
Span nf_find_puzzle_word(Span line, const Expectation *expected, ninefold_parsed *scratch) {
    size_t longest = longest_attempt(line);
    Span fallback = {line.at, 0};
    bool fallback_valid = false;
    for (Span word; longest && (word = next_word(&line)).length;) {
        if ((word.length < CELLS && 3 * word.length < longest) || !nf_resembles_grid(word))
            continue;
        bool valid = nf_decode_text(word, expected, scratch);
        bool full = valid ? nf_is_full(scratch) : !has_many_blanks(word);
        if (full == expected->answers && (valid || !full || word.length == longest)) return word;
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

bool nf_is_only_pattern(const ninefold_parsed *parsed) {
    for (int cell = 0; cell < shape_of(parsed->box).cells; cell++)
        if (parsed->givens[cell] > 1) return false;
    return true;
}

/* A puzzle's solution, a game of it, its candidates and its clues' pattern are not second puzzles.
 */
static bool is_other_puzzle(Span word, Span puzzle, const Expectation *expected,
                            ninefold_parsed *scratch) {
    size_t length = puzzle.length;
    if (word.length < length && word.length < SHORTEST_SURE_GRID) return false;
    if (keeps_clues(word, puzzle)) return false;
    if (!nf_decode_text(word, expected, scratch))
        return length >= SHORTEST_SURE_GRID && !expected->answers && 8 * word.length > 7 * length &&
               7 * word.length < 8 * length && nf_resembles_grid(word) && has_many_blanks(word);

    return nf_is_full(scratch) == expected->answers && !nf_is_only_pattern(scratch) &&
           (word.length == length ||
            (!scratch->has_marks && (size_t)shape_of(scratch->box).size * word.length != length));
}

bool nf_has_other_puzzle(Span beside, Span puzzle, const Expectation *expected,
                         ninefold_parsed *scratch) {
    while (beside.length >= SHORTEST_GRID && !nf_is_comment(beside)) {
        bool has_blank = false;
        if (ends_token(*beside.at))
            beside = span_from(beside, 1);
        else if (beside.length >= CELLS && !expected->answers &&
                 decode_plain_9x9(beside.at, scratch->givens, &has_blank) && !has_blank)
            beside = span_from(beside, CELLS);
        else if (is_other_puzzle(next_word(&beside), puzzle, expected, scratch))
            return true;
    }
    return false;
}
