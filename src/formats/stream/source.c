#include "formats/stream/source.h"

#include <errno.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

Source nf_source_of_fd(int fd) {
    struct stat status;
    return (Source){.fd = fd, .never_waits = fstat(fd, &status) == 0 && S_ISREG(status.st_mode)};
}

void nf_source_fail(Source *source, ninefold_status status, uint64_t line, const char *format,
                    ...) {
    source->text.ended = true;
    if (source->status != NINEFOLD_OK) return;
    source->status = status;
    source->error_line = line;
    va_list values;
    va_start(values, format);
    vsnprintf(source->error, sizeof source->error, format, values);
    va_end(values);
}

static Span unused(const Stage *stage) {
    return span_from(buffer_span(&stage->buffer), stage->used);
}

/* Moves what is left to the front, to end where a cache line does: the kernel then copies a quarter
 * faster. */
static void drop_used(Stage *stage) {
    enum { CACHE_LINE = 64 };
    if (stage->used < CACHE_LINE) return;
    Span left = unused(stage);
    stage->used = -((uintptr_t)stage->buffer.bytes + left.length) % CACHE_LINE;
    memmove(stage->buffer.bytes + stage->used, left.at, left.length);
    stage->buffer.length = stage->used + left.length;
}

static char *make_room(Source *source, Stage *stage) {
    drop_used(stage);
    char *room = buffer_room(&stage->buffer, READ_BYTES);
    if (!room) nf_source_fail(source, NINEFOLD_OUT_OF_MEMORY, 0, "out of memory");
    return room;
}

/* Each of these three adds to `stage` and returns true, or returns false as nf_source_more does. */

static bool read_bytes(Source *source, Stage *stage, int wait) {
    char *room = stage->ended ? NULL : make_room(source, stage);
    if (!room) return false;
    ssize_t got =
        (ssize_t)(source->memory.length < READ_BYTES ? source->memory.length : READ_BYTES);
    if (got)
        memcpy(room, source->memory.at, (size_t)got),
            source->memory = span_from(source->memory, (size_t)got);
    while (source->fd >= 0) {
        int ready =
            source->never_waits ? 1 : poll(&(struct pollfd){source->fd, POLLIN, 0}, 1, wait);
        if (ready == 0) return false;
        got = ready < 0 ? -1 : read(source->fd, room, READ_BYTES);
        if (got >= 0) break;
        source->never_waits = false; /* or EAGAIN would make this loop spin */
        if (errno == EINTR || errno == EAGAIN) continue;
        nf_source_fail(source, NINEFOLD_READ_FAILED, 0, "%s", strerror(errno));
        return false;
    }
    stage->buffer.length += (size_t)got;
    stage->ended = got == 0;
    return got > 0;
}

static bool inflate_bytes(Source *source, Stage *stage, int wait) {
    z_stream *stream = &source->inflater;
    for (char *room; !stage->ended && (room = make_room(source, stage));) {
        Span input = unused(&source->raw);
        stream->next_in = (Bytef *)input.at, stream->avail_in = (uInt)input.length;
        stream->next_out = (Bytef *)room, stream->avail_out = READ_BYTES;
        int result = inflate(stream, Z_NO_FLUSH);
        source->raw.used += input.length - stream->avail_in;
        stage->buffer.length += READ_BYTES - stream->avail_out;
        if (input.length) source->between_members = result == Z_STREAM_END;
        if (result == Z_STREAM_END) source->between_members = true, inflateReset(stream);
        if (stream->avail_out < READ_BYTES) return true;
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR) {
            nf_source_fail(source, NINEFOLD_BAD_INPUT, 0, "the gzip data is damaged: %s",
                           stream->msg ? stream->msg : zError(result));
            return false;
        }
        if (stream->avail_in || read_bytes(source, &source->raw, wait)) continue;
        stage->ended = source->raw.ended;
        if (stage->ended && !source->between_members)
            nf_source_fail(source, NINEFOLD_BAD_INPUT, 0, "the gzip data is cut short");
        return false;
    }
    return false;
}

static bool unzip_bytes(Source *source, Stage *stage, int wait) {
    return (source->gzipped ? inflate_bytes : read_bytes)(source, stage, wait);
}

static bool convert_bytes(Source *source, Stage *stage, int wait) {
    for (char *room; (room = make_room(source, stage));) {
        Span input = unused(&source->unzipped);
        char *from = (char *)input.at;
        size_t left = input.length, space = READ_BYTES;
        bool invalid =
            iconv(source->converter, &from, &left, &room, &space) == (size_t)-1 && errno == EILSEQ;
        source->unzipped.used += input.length - left;
        stage->buffer.length += READ_BYTES - space;
        if (space < READ_BYTES) return true;
        if (!invalid && unzip_bytes(source, &source->unzipped, wait)) continue;
        stage->ended |= source->unzipped.ended;
        if (invalid || (source->unzipped.ended && left))
            nf_source_fail(source, NINEFOLD_BAD_INPUT, source->line,
                           "the text is not valid UTF-16");
        return false;
    }
    return false;
}

/* What was taken for text turns out to need another stage, which now feeds from it. */
static void demote_text(Source *source, Stage *stage) {
    *stage = source->text;
    source->text = (Stage){0};
}

static void sniff_gzip(Source *source) {
    source->sniffed_gzip = true;
    if (!starts_with(source_text(source), "\x1F\x8B")) return;
    demote_text(source, &source->raw);
    source->gzipped = inflateInit2(&source->inflater, 16 + MAX_WBITS) == Z_OK;
    if (!source->gzipped) nf_source_fail(source, NINEFOLD_OUT_OF_MEMORY, 0, "out of memory");
}

static void sniff_encoding(Source *source) {
    Span text = source_text(source);
    source->sniffed_encoding = true;
    if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF")) {
        demote_text(source, &source->unzipped);
        source->converter = iconv_open("UTF-8", "UTF-16");
        source->converting = (intptr_t)source->converter != -1;
        if (!source->converting)
            nf_source_fail(source, NINEFOLD_READ_FAILED, 0, "cannot decode UTF-16: %s",
                           strerror(errno));
    } else if (starts_with(text, "\xEF\xBB\xBF")) {
        source->text.used += 3;
    } else if (starts_with(text, "PK\3\4") ||
               memchr(text.at, '\0', text.length < 3 ? text.length : 3)) {
        nf_source_fail(source, NINEFOLD_BAD_INPUT, 0,
                       "this is not text; save it as plain text or CSV, in UTF-8, or in UTF-16 "
                       "with a byte-order mark");
        source->text.buffer.length = 0;
    }
}

bool nf_source_more(Source *source, int wait) {
    while (source->status == NINEFOLD_OK && !source->text.ended) {
        bool got = (source->converting ? convert_bytes : unzip_bytes)(source, &source->text, wait);
        if (source->sniffed_encoding || (!got && !source->text.ended)) return got;
        if (source->text.buffer.length < 3 && !source->text.ended) continue;
        if (!source->sniffed_gzip) {
            sniff_gzip(source);
            if (source->gzipped) continue;
        }
        sniff_encoding(source);
        if (!source->converting) return source_text(source).length > 0;
    }
    return false;
}

bool nf_source_line(const Source *source, size_t from, Span *line, size_t *next) {
    Span text = span_from(source_text(source), from);
    size_t end = find_line_end(text);
    *line = (Span){text.at, end};
    *next = from + end + (end < text.length) + starts_with(span_from(text, end), "\r\n");
    /* What a failure has cut off is not a line. */
    return source->sniffed_encoding &&
           (end < text.length || (end && source->text.ended && source->status == NINEFOLD_OK));
}

void nf_source_skip(Source *source, size_t bytes) {
    Span text = {source_text(source).at, bytes};
    source->text.used += bytes;
    for (size_t end; (end = find_line_end(text)) < text.length; text = span_from(text, end + 1)) {
        source->line += !(end == 0 && source->after_return && text.at[0] == '\n');
        source->after_return = text.at[end] == '\r';
    }
    if (text.length) source->after_return = false;
}

void nf_source_free(Source *source) {
    if (source->gzipped) inflateEnd(&source->inflater);
    if (source->converting) iconv_close(source->converter);
    free(source->text.buffer.bytes);
    free(source->unzipped.buffer.bytes);
    free(source->raw.buffer.bytes);
}
