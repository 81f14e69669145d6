/* An input's bytes as UTF-8 lines: from a descriptor or memory, through gzip and from UTF-16. */
#ifndef NF_FORMATS_SOURCE_H
#define NF_FORMATS_SOURCE_H

#include <iconv.h>
#include <zlib.h>

#include "formats/stream/buffer.h"

/* Small enough to stay in the CPU's cache between the kernel's copy and the parse. */
enum { READ_BYTES = 1 << 17 };

enum { MAX_LINE = 1 << 20, MAX_DOCUMENT = 4 << 20 };

/* An endless line must not be read for ever. */
enum { MOST_SKIPPED = 256 << 20 };

/* What a stage has made, and how much of it the next has used. */
typedef struct {
    Buffer buffer;
    size_t used;
    bool ended;
} Stage;

typedef struct {
    int fd; /* or -1 for `memory` */
    bool never_waits;
    Span memory;
    Stage text, unzipped, raw; /* the last two are needed only for UTF-16 and gzip */
    bool sniffed_gzip, sniffed_encoding, gzipped, between_members, after_return;
    z_stream inflater;
    iconv_t converter;
    bool converting;
    uint64_t line; /* that of the next unused byte */
    ninefold_status status;
    uint64_t error_line;
    char error[240];
} Source;

enum { WAIT_FOREVER = -1 };

Source nf_source_of_fd(int fd);

/* Adds to the text, waiting up to `wait` milliseconds. False if nothing came; at the end of the
 * input, and after a failure, text.ended is then set. Spans into the text go stale. */
bool nf_source_more(Source *source, int wait);

INLINE Span source_text(const Source *source) {
    return span_from(buffer_span(&source->text.buffer), source->text.used);
}

/* Finds the line that begins `from` bytes into the text. Sets *next to where the one after begins,
 * and returns false if it has not all been read yet. */
bool nf_source_line(const Source *source, size_t from, Span *line, size_t *next);

/* Uses up text, and counts its lines. */
void nf_source_skip(Source *source, size_t bytes);

/* The same for whole lines that have been counted. */
INLINE void nf_source_skip_lines(Source *source, size_t bytes, uint64_t lines) {
    source->after_return = source_text(source).at[bytes - 1] == '\r';
    source->text.used += bytes;
    source->line += lines;
}

/* Ends the input with an error. The first one stands. */
void nf_source_fail(Source *source, ninefold_status status, uint64_t line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

void nf_source_free(Source *source);

#endif
