/* A growing buffer of text. */
#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdint.h>
#include <string.h>

typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

void text_grow(Text *text, size_t more);

/* Where `more` bytes can be written. The caller adds what it uses to the length. */
static inline char *text_room(Text *text, size_t more) {
    if (text->capacity - text->length <= more) text_grow(text, more);
    return text->bytes + text->length;
}

static inline void text_add(Text *text, const char *bytes, size_t length) {
    memcpy(text_room(text, length), bytes, length);
    text->length += length;
}

static inline void text_put(Text *text, const char *string) {
    text_add(text, string, strlen(string));
}

static inline void text_char(Text *text, char character) { text_add(text, &character, 1); }

void text_number(Text *text, uint64_t number);

/* With commas between the thousands, for people. */
void text_grouped(Text *text, uint64_t number);

void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

void text_free(Text *text);

#endif
