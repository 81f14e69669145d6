/* The classes of characters, and the ASCII for those that drawn grids and word processors bring. */
#ifndef NF_FORMATS_ASCII_H
#define NF_FORMATS_ASCII_H

#include "formats/span.h"

/* Stand-ins for characters outside ASCII. */
enum { EMPTY_SET = '~', FOREIGN = 0x7F };

/* A character has one of these classes, and a text has those of all its characters. */
enum {
    SPACE = 1 << 0,
    TAB = 1 << 1,
    COMMA = 1 << 2,
    SEMICOLON = 1 << 3,
    BAR = 1 << 4,
    COLON = 1 << 5,
    SLASH = 1 << 6,
    DIGIT = 1 << 7,
    LETTER = 1 << 8,
    DOT = 1 << 9, /* or a star */
    DASH = 1 << 10,
    UNDERSCORE = 1 << 11,
    QUESTION_MARK = 1 << 12,
    PLUS = 1 << 13,
    EQUALS = 1 << 14,
    TILDE = 1 << 15,
    HASH = 1 << 16,
    UNKNOWN_SIGN = 1 << 17, /* FOREIGN */
    NOT_PLAIN = 1 << 18,    /* nf_make_plain replaces it */
    OTHER_SIGN = 1 << 19,

    SEPARATORS = SPACE | TAB | COMMA | SEMICOLON | BAR | COLON | SLASH,
    BLANK_SIGNS = DOT | DASH | UNDERSCORE | QUESTION_MARK,
    CORNERS = PLUS | EQUALS | TILDE,
};

extern const uint32_t nf_classes[256] __attribute__((visibility("hidden")));

INLINE uint32_t class_of(char c) { return nf_classes[(uint8_t)c]; }

/* A line that has been classed once, so that most questions about it need no second look. */
typedef struct {
    Span text;
    uint32_t classes;
} Line;

INLINE Line classed(Span text) {
    uint32_t classes = 0;
    size_t k = 0;
    for (; k + 4 <= text.length; k += 4)
        classes |= class_of(text.at[k]) | class_of(text.at[k + 1]) | class_of(text.at[k + 2]) |
                   class_of(text.at[k + 3]);
    for (; k < text.length; k++) classes |= class_of(text.at[k]);
    return (Line){text, classes};
}

/* Rewrites a line in `plain`, where it takes no more room. Quotes and brackets become spaces. */
Line nf_make_plain(Span line, char *plain);

#endif
