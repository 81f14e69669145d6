/* The first term, from the command line or a file. */
#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "looksay/options.h"

static _Noreturn void reject(const char *place, size_t position, int byte) {
    if (isgraph(byte))
        fail("%s: character %zu is '%c', but a start has only digits", place, position, byte);
    if (position == 1 && byte >= 0xFE)
        fail("%s is in UTF-16; save it as UTF-8 or plain ASCII", place);
    fail("%s: byte %zu is 0x%02X, but a start has only digits", place, position, (unsigned)byte);
}

/* White space and a byte-order mark are not part of the start, so its lines may be wrapped. */
static char *read_start(const char *path, size_t *length) {
    bool from_stdin = strcmp(path, "-") == 0;
    FILE *file = from_stdin ? stdin : fopen(path, "rb");
    if (from_stdin) path = "standard input";
    if (!file) fail("%s: %s", path, strerror(errno));
    char *digits = resize(NULL, LOOKSAY_MAX_START);
    size_t position = 0, mark = 0;
    for (int byte; (byte = getc_unlocked(file)) != EOF;) {
        if (position++ == mark && mark < 3 && byte == (unsigned char)"\xEF\xBB\xBF"[mark]) {
            mark++;
            continue;
        }
        if (!isdigit(byte) && !isspace(byte)) reject(path, position, byte);
        if (position > 4 * (size_t)LOOKSAY_MAX_START ||
            (isdigit(byte) && *length == LOOKSAY_MAX_START))
            fail("%s is too long: a start has at most %u digits", path, LOOKSAY_MAX_START);
        if (isdigit(byte)) digits[(*length)++] = (char)byte;
    }
    if (ferror(file)) fail("%s: %s", path, strerror(errno));
    if (*length == 0) fail("%s has no digits to start from", path);
    if (!from_stdin) fclose(file);
    return digits;
}

looksay_sequence *open_sequence(void) {
    const char *start = option_text(OPT_START), *path = option_text(OPT_START_FILE);
    if (start && path) fail("--start and --start-file exclude each other");
    if (!start) start = "1";
    size_t length = path ? 0 : strspn(start, "0123456789");
    if (!path && start[length]) reject("--start", length + 1, (unsigned char)start[length]);
    if (!path && length == 0) fail("--start is empty; it needs at least one digit");
    char *from_file = path ? read_start(path, &length) : NULL;
    looksay_sequence *sequence = NULL;
    looksay_status status = looksay_new(&sequence, path ? from_file : start, length);
    if (status != LOOKSAY_OK) fail("%s", looksay_status_message(status));
    free(from_file);
    return sequence;
}
