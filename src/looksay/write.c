/* A term's digits to a file descriptor. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>

#include "looksay/sequence.h"

enum { MOST_PIECES = 64, BUFFER_BYTES = 1 << 16, LONG_PIECE = 1024, PIPE_BYTES = 1 << 20 };

/* Long pieces of the cache go out as they lie. Short ones are gathered in a buffer, except that
 * a pipe is lent all that lie in the cache, since it must not be lent the buffer. */
typedef struct {
    const Expansions *cache;
    int fd, error;
    enum { UNTRIED, LENDING, COPYING } mode;
    struct iovec pieces[MOST_PIECES];
    int piece_count;
    size_t buffered;
    char buffer[BUFFER_BYTES];
} Writer;

static ssize_t send_pieces(Writer *writer, const struct iovec *pieces, int count) {
#if defined(__linux__)
    if (writer->mode == LENDING && !writer->buffered) {
        ssize_t sent = vmsplice(writer->fd, pieces, (size_t)count, 0);
        if (sent >= 0 || errno == EINTR || errno == EAGAIN || errno == EPIPE) return sent;
        writer->mode = COPYING; /* some sandboxes forbid the call */
    }
#endif
    return writev(writer->fd, pieces, count);
}

static bool flush(Writer *writer) {
    struct iovec *piece = writer->pieces, *end = piece + writer->piece_count;
    while (piece < end) {
        ssize_t sent = send_pieces(writer, piece, (int)(end - piece));
        if (sent < 0 && errno == EAGAIN)
            poll(&(struct pollfd){writer->fd, POLLOUT, 0}, 1, -1);
        else if (sent < 0 && errno != EINTR)
            return writer->error = errno, false;
        size_t left = sent < 0 ? 0 : (size_t)sent;
        for (; piece < end && left >= piece->iov_len; piece++) left -= piece->iov_len;
        if (left) *piece = (struct iovec){(char *)piece->iov_base + left, piece->iov_len - left};
    }
    writer->piece_count = 0;
    writer->buffered = 0;
    return true;
}

static void choose_mode(Writer *writer) {
    writer->mode = COPYING;
#if defined(__linux__)
    int size = fcntl(writer->fd, F_GETPIPE_SZ);
    if (size > 0) writer->mode = LENDING;
    if (size > 0 && size < PIPE_BYTES) fcntl(writer->fd, F_SETPIPE_SZ, PIPE_BYTES);
#endif
}

static bool add_piece(void *user, const char *digits, size_t length) {
    Writer *writer = user;
    const Expansions *cache = writer->cache;
    bool cached = (uintptr_t)digits - (uintptr_t)cache->bytes < cache->used;
    if (writer->mode == UNTRIED && cached && length >= LONG_PIECE) choose_mode(writer);
    bool gather = length < LONG_PIECE && !(writer->mode == LENDING && cached && !writer->buffered);
    if (gather && writer->buffered + length > BUFFER_BYTES && !flush(writer)) return false;
    if (gather) {
        digits = memcpy(writer->buffer + writer->buffered, digits, length);
        writer->buffered += length;
    } else if (!cached) {
        writer->mode = COPYING; /* a long transient atom, whose memory will be reused */
    }
    struct iovec *last = writer->piece_count ? &writer->pieces[writer->piece_count - 1] : NULL;
    if (last && (char *)last->iov_base + last->iov_len == digits)
        last->iov_len += length;
    else
        writer->pieces[writer->piece_count++] = (struct iovec){(void *)digits, length};
    return writer->piece_count < MOST_PIECES || flush(writer);
}

looksay_status looksay_write(looksay_sequence *sequence, uint64_t n, const looksay_slice *slice,
                             int fd) {
    if (!sequence) return LOOKSAY_BAD_ARGUMENT;
    Writer *writer = calloc(1, sizeof *writer);
    if (!writer) return LOOKSAY_OUT_OF_MEMORY;
    writer->cache = &sequence->expansions;
    writer->fd = fd;
    looksay_status status = looksay_stream(sequence, n, slice, add_piece, writer);
    if (status == LOOKSAY_OK) flush(writer);
    int error = writer->error;
    free(writer);
    if (error) errno = error;
    return error ? LOOKSAY_WRITE_FAILED : status;
}
