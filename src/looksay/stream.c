/* A term's digits, as pieces of the lasting atoms' cached expansions. */
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "looksay/cursor.h"

/* All the levels together take 2.6 MB with every lasting atom. The last is about 600 KB, so the
 * pieces are copied from the CPU's cache. */
enum { EXPANSION_BYTES = 4 << 20 };

static void append(Expansions *cache, const char *digits, size_t length) {
    memcpy(cache->bytes + cache->used, digits, length);
    cache->used += length;
}

static void add_level(looksay_sequence *sequence) {
    Expansions *cache = &sequence->expansions;
    int level = cache->levels++;
    for (uint32_t atom = 0; atom < sequence->lasting; atom++) {
        cache->start[level][atom] = (uint32_t)cache->used;
        if (level == 0) append(cache, digits_of(sequence, atom), sequence->atoms[atom].length);
        for (uint32_t k = 0; level && k < sequence->atoms[atom].child_count; k++) {
            const uint32_t *start = &cache->start[level - 1][children_of(sequence, atom)[k]];
            append(cache, cache->bytes + start[0], start[1] - start[0]);
        }
    }
    cache->start[level][sequence->lasting] = (uint32_t)cache->used;
}

/* Caches as many levels as the output repays. */
static bool prepare_expansions(looksay_sequence *sequence, uint64_t output) {
    Expansions *cache = &sequence->expansions;
    if (!cache->bytes) {
        void *bytes =
            mmap(NULL, EXPANSION_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (bytes == MAP_FAILED) return false;
        cache->bytes = bytes;
        cache->capacity = EXPANSION_BYTES;
    }
    while (cache->levels == 0 || (cache->levels <= MAX_CACHED_STEPS && cache->used < output / 16))
        add_level(sequence);
    return true;
}

static looksay_status pass_pieces(Cursor *cursor, uint64_t left, looksay_digits_callback *callback,
                                  void *user) {
    const looksay_sequence *sequence = cursor->sequence;
    const Expansions *cache = &sequence->expansions;
    for (uint32_t skip = cursor->skipped_digits; left; skip = 0) {
        uint32_t atom = current_atom(cursor);
        while (steps_to_go(cursor) >= (atom < sequence->lasting ? (uint64_t)cache->levels : 1)) {
            enter_first_child(cursor);
            atom = current_atom(cursor);
        }
        const char *digits = digits_of(sequence, atom);
        uint64_t length = sequence->atoms[atom].length;
        if (atom < sequence->lasting) {
            const uint32_t *start = &cache->start[steps_to_go(cursor)][atom];
            digits = cache->bytes + start[0], length = start[1] - start[0];
        }
        length = length - skip < left ? length - skip : left;
        if (!callback(user, digits + skip, (size_t)length)) return LOOKSAY_STOPPED;
        left -= length;
        if (!leave_atom(cursor)) break;
    }
    return LOOKSAY_OK;
}

looksay_status looksay_stream(looksay_sequence *sequence, uint64_t n, const looksay_slice *slice,
                              looksay_digits_callback *callback, void *user) {
    looksay_status status =
        callback ? ls_check_term(sequence, &n, LOOKSAY_MAX_WRITTEN_TERM) : LOOKSAY_BAD_ARGUMENT;
    uint64_t count = slice ? slice->count : 0;
    if (status == LOOKSAY_OK && !slice) status = looksay_size(sequence, n, &count);
    if (status != LOOKSAY_OK) return status;
    Cursor cursor = {.sequence = sequence, .term = n, .path = malloc(n * sizeof(Frame))};
    if (!cursor.path || !prepare_expansions(sequence, count)) status = LOOKSAY_OUT_OF_MEMORY;
    if (status == LOOKSAY_OK && slice) status = ls_seek(&cursor, slice);
    if (status == LOOKSAY_OK) status = pass_pieces(&cursor, count, callback, user);
    free(cursor.path);
    return status;
}

static bool copy_piece(void *user, const char *digits, size_t length) {
    char **end = user;
    memcpy(*end, digits, length);
    *end += length;
    return true;
}

looksay_status looksay_term(looksay_sequence *sequence, uint64_t n, char *buffer, size_t capacity) {
    uint64_t size = 0;
    looksay_status status = buffer ? looksay_size(sequence, n, &size) : LOOKSAY_BAD_ARGUMENT;
    if (status != LOOKSAY_OK) return status;
    if (size >= capacity) return LOOKSAY_TOO_LONG;
    status = looksay_stream(sequence, n, NULL, copy_piece, &buffer);
    if (status == LOOKSAY_OK) *buffer = '\0';
    return status;
}
