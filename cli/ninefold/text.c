#include "ninefold/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/usage.h"

void text_grow(Text *text, size_t more) {
    text->capacity = 2 * text->capacity + more + 1;
    text->bytes = resize(text->bytes, text->capacity);
}

/* printf would take longer than the search whose count it prints. */
void text_number(Text *text, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    text_add(text, digits + first, sizeof digits - first);
}

void text_grouped(Text *text, uint64_t number) {
    uint64_t unit = 1;
    while (number / unit >= 1000) unit *= 1000;
    text_number(text, number / unit);
    while (unit /= 1000) text_printf(text, ",%03u", (unsigned)(number / unit % 1000));
}

void text_printf(Text *text, const char *format, ...) {
    for (size_t room = 128;;) {
        va_list values;
        va_start(values, format);
        size_t length = (size_t)vsnprintf(text_room(text, room), room + 1, format, values);
        va_end(values);
        if (length <= room) {
            text->length += length;
            return;
        }
        room = length;
    }
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}
