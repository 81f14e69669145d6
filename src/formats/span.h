/* A piece of someone else's text, and ASCII classes that no locale can change. */
#ifndef NF_FORMATS_SPAN_H
#define NF_FORMATS_SPAN_H

#include "grid/runs.h"

typedef struct {
    const char *at;
    size_t length;
} Span;

INLINE Span span_of(const char *text) { return (Span){text, strlen(text)}; }
INLINE Span span_from(Span span, size_t start) {
    return (Span){span.at + start, span.length - start};
}

INLINE bool is_digit(char c) { return c >= '0' && c <= '9'; }
INLINE bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
INLINE bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
INLINE char to_upper(char c) { return (char)(is_letter(c) ? c & ~32 : c); }

/* What people write for an empty cell. '0' and 'X' are too, unless they are symbols. */
INLINE bool is_blank_sign(char c) {
    return c == '.' || c == '*' || c == '_' || c == '-' || c == '?';
}

INLINE Span trimmed(Span span) {
    while (span.length && is_space(*span.at)) span.at++, span.length--;
    while (span.length && is_space(span.at[span.length - 1])) span.length--;
    return span;
}

/* These two ignore letter case. */
INLINE bool starts_with(Span span, const char *prefix) {
    for (size_t k = 0; prefix[k]; k++)
        if (k == span.length || to_upper(span.at[k]) != to_upper(prefix[k])) return false;
    return true;
}

static inline bool span_is(Span span, const char *text) {
    return span.length == strlen(text) && starts_with(span, text);
}

static inline bool is_one_of(const char *set, char byte) { return byte && strchr(set, byte); }

static inline size_t count_byte(Span span, char byte) {
    size_t count = 0, k = 0;
    for (Bytes bytes; k + sizeof bytes <= span.length; k += sizeof bytes) {
        memcpy(&bytes, span.at + k, sizeof bytes);
        BytesAsWords ones = (BytesAsWords)((bytes == (uint8_t)byte) & 1);
        count += (ones[0] + ones[1]) * 0x0101010101010101 >> 56;
    }
    for (; k < span.length; k++) count += span.at[k] == byte;
    return count;
}

/* The place of the first CR or LF, or the length. */
static inline size_t find_line_end(Span text) {
    size_t at = 0;
    for (Bytes bytes; at + sizeof bytes <= text.length; at += sizeof bytes) {
        memcpy(&bytes, text.at + at, sizeof bytes);
        if (any_byte((Bytes)((bytes == '\n') | (bytes == '\r')))) break;
    }
    while (at < text.length && text.at[at] != '\n' && text.at[at] != '\r') at++;
    return at;
}

/* The number that the span spells in up to nine digits, or -1. */
static inline int span_number(Span span) {
    int number = 0;
    for (size_t k = 0; k < span.length; k++) {
        if (!is_digit(span.at[k]) || k == 9) return -1;
        number = 10 * number + span.at[k] - '0';
    }
    return span.length ? number : -1;
}

/* Takes what precedes the next `separator`, or all that is left, off the front of `rest`. */
static inline Span take_until(Span *rest, char separator) {
    const char *end = rest->length ? memchr(rest->at, separator, rest->length) : NULL;
    Span piece = {rest->at, end ? (size_t)(end - rest->at) : rest->length};
    *rest = span_from(*rest, piece.length + (end != NULL));
    return piece;
}

#endif
