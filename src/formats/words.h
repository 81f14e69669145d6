/* A puzzle on one line, among other words. The functions that take `scratch` overwrite it. */
#ifndef NF_FORMATS_WORDS_H
#define NF_FORMATS_WORDS_H

#include "formats/decode.h"

INLINE bool ends_token(char c) {
    return is_space(c) || c == ',' || c == ';' || c == ':' || c == '|' || c == '"' || c == '\'' ||
           c == '#' || c == '/' || c == '=' || c == '(' || c == ')' || c == '[' || c == ']' ||
           c == '&' || c == '`';
}

/* The word that is the puzzle, among ids, ratings and perhaps its solution; or an empty span. */
Span nf_find_puzzle_word(Span line, const Expectation *expected, ninefold_parsed *scratch);

/* Whether some word is a try at a grid. */
bool nf_has_grid_word(Span line);

/* Whether a grid has at most ones, as a rule or a pattern of clues does. */
bool nf_is_only_pattern(const ninefold_parsed *parsed);

/* Whether the text beside a puzzle has a second one, outside any comment. */
bool nf_has_other_puzzle(Span beside, Span puzzle, const Expectation *expected,
                         ninefold_parsed *scratch);

#endif
