/* Growing memory. A failure to grow is remembered, so that it can be checked once. */
#ifndef NF_FORMATS_BUFFER_H
#define NF_FORMATS_BUFFER_H

#include <stdlib.h>

#include "formats/span.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
    bool failed;
} Buffer;

/* Where `more` bytes can go, or NULL. */
static inline void *buffer_room(Buffer *buffer, size_t more) {
    if (buffer->capacity - buffer->length <= more) {
        size_t capacity = 2 * buffer->capacity + more + 64;
        char *grown = realloc(buffer->bytes, capacity);
        if (!grown) return buffer->failed = true, NULL;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    return buffer->bytes + buffer->length;
}

static inline void buffer_add(Buffer *buffer, const void *bytes, size_t length) {
    void *room = buffer_room(buffer, length);
    if (room && length) memcpy(room, bytes, length), buffer->length += length;
}

/* Adds a text and a terminator, and returns where it begins. */
static inline size_t buffer_add_string(Buffer *buffer, Span text) {
    size_t start = buffer->length;
    buffer_add(buffer, text.at, text.length);
    buffer_add(buffer, "", 1);
    return start;
}

static inline Span buffer_span(const Buffer *buffer) {
    return (Span){buffer->bytes ? buffer->bytes : "", buffer->length};
}

#endif
