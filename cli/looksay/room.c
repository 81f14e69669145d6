/* Whether the output has room for what was asked. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "looksay/options.h"

enum { TERMINAL_DIGITS = 100000, LONGEST_EXACT = 30, MESSAGE_BYTES = 96 };

/* The bytes that may be written, UINT64_MAX for any number. Sets `reason` to what limits them. */
static uint64_t output_room(char reason[MESSAGE_BYTES]) {
    struct stat status;
    struct statvfs disk;
    if (isatty(STDOUT_FILENO)) {
        snprintf(reason, MESSAGE_BYTES, "would flood the terminal; send it to a pipe or file");
        return TERMINAL_DIGITS;
    }
    if (fstat(STDOUT_FILENO, &status) != 0 || !S_ISREG(status.st_mode) ||
        fstatvfs(STDOUT_FILENO, &disk) != 0 || disk.f_blocks == 0)
        return UINT64_MAX;
    uint64_t room = (uint64_t)disk.f_bavail * disk.f_frsize;
    snprintf(reason, MESSAGE_BYTES, "cannot fit the disk's %" PRIu64 " free bytes", room);
    return room;
}

char *describe_length(const looksay_sequence *sequence, uint64_t n) {
    char *length = NULL;
    looksay_status status = looksay_length(sequence, n, 0, &length);
    if (status != LOOKSAY_OK) fail("%s", looksay_status_message(status));
    size_t places = strlen(length);
    if (places > LONGEST_EXACT)
        snprintf(length, places, "about %c.%c%c x 10^%zu", length[0], length[1], length[2],
                 places - 1);
    return length;
}

static uint64_t line_bytes(const looksay_sequence *sequence, uint64_t n) {
    uint64_t size = 0;
    looksay_status status = looksay_size(sequence, n, &size);
    if (status != LOOKSAY_OK) fail("%s", looksay_status_message(status));
    return size == UINT64_MAX ? size : size + 1;
}

static bool terms_fit(const looksay_sequence *sequence, uint64_t first, uint64_t last,
                      uint64_t room) {
    /* Only terms that never change can be this late and still have a size. */
    if (last > 1000) return line_bytes(sequence, last) <= room / (last - first + 1);
    for (uint64_t n = last; n >= first; n--) {
        uint64_t bytes = line_bytes(sequence, n);
        if (bytes > room) return false;
        room -= bytes;
    }
    return true;
}

void check_room_for_terms(const looksay_sequence *sequence, uint64_t first, uint64_t last) {
    char reason[MESSAGE_BYTES];
    uint64_t room = output_room(reason);
    if (room == UINT64_MAX || terms_fit(sequence, first, last, room)) return;
    fail("term %" PRIu64 " has %s digits, which %s%s, or take a part with --slice", last,
         describe_length(sequence, last), first < last ? "with the terms before it " : "", reason);
}

void check_room_for_slice(uint64_t count) {
    char reason[MESSAGE_BYTES];
    uint64_t room = output_room(reason);
    if (count > room) fail("the slice has %" PRIu64 " digits, which %s", count, reason);
}
