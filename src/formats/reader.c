/* One-line 9x9 puzzles from a descriptor or from memory. */
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "grid/grid.h"

enum { BUFFER_BYTES = 1 << 17, PROBLEM_BYTES = 64 };

struct ninefold_record_store {
    size_t capacity;
    uint8_t *givens;
    uint64_t *lines;
    char (*problems)[PROBLEM_BYTES];
};

struct ninefold_reader {
    int fd;
    const char *text;
    size_t text_left, start, end;
    bool ended;
    uint64_t line;
    ninefold_status status;
    char error[PROBLEM_BYTES];
    char buffer[BUFFER_BYTES + 1];
};

ninefold_status ninefold_reader_from_fd(ninefold_reader **reader, int fd) {
    if (!reader) return NINEFOLD_BAD_ARGUMENT;
    *reader = calloc(1, sizeof **reader);
    if (!*reader) return NINEFOLD_OUT_OF_MEMORY;
    (*reader)->fd = fd;
    return NINEFOLD_OK;
}

ninefold_status ninefold_reader_from_text(ninefold_reader **reader, const char *text,
                                          size_t length) {
    ninefold_status status = ninefold_reader_from_fd(reader, -1);
    if (status == NINEFOLD_OK) (*reader)->text = text, (*reader)->text_left = length;
    return status;
}

void ninefold_reader_free(ninefold_reader *reader) { free(reader); }

static bool fill(ninefold_reader *reader, bool wait) {
    memmove(reader->buffer, reader->buffer + reader->start, reader->end - reader->start);
    reader->end -= reader->start, reader->start = 0;
    size_t room = BUFFER_BYTES - reader->end;
    ssize_t got = 0;
    if (room == 0) {
        reader->status = NINEFOLD_BAD_INPUT;
        snprintf(reader->error, sizeof reader->error, "a line is longer than 128 KiB");
        return false;
    }
    if (reader->fd < 0) {
        got = (ssize_t)(room < reader->text_left ? room : reader->text_left);
        if (got) memcpy(reader->buffer + reader->end, reader->text, (size_t)got);
        reader->text += got, reader->text_left -= (size_t)got;
    } else {
        if (poll(&(struct pollfd){reader->fd, POLLIN, 0}, 1, wait ? -1 : 0) == 0) return false;
        got = read(reader->fd, reader->buffer + reader->end, room);
    }
    if (got < 0) {
        if (errno == EINTR || errno == EAGAIN) return true;
        reader->status = NINEFOLD_READ_FAILED;
        snprintf(reader->error, sizeof reader->error, "%s", strerror(errno));
        return false;
    }
    reader->end += (size_t)got;
    if (got == 0) reader->ended = true, reader->buffer[reader->end++] = '\n';
    return true;
}

static bool parse_plain_9x9(const char *restrict text, uint8_t *restrict givens) {
    UNROLLED_FOR (run, CELL_RUNS) {
        Bytes bytes = load_run((const uint8_t *)text, run);
        store_run(givens, run, (bytes - '0') & (Bytes)(bytes != '.'));
    }
    return givens_in_range(givens);
}

ninefold_status ninefold_read(ninefold_reader *reader, size_t most, ninefold_records *records) {
    if (!records->store || records->store->capacity < most) {
        ninefold_records_clear(records);
        records->store = malloc(sizeof *records->store);
        if (!records->store) return NINEFOLD_OUT_OF_MEMORY;
        *records->store = (struct ninefold_record_store){
            most, calloc(most, CELLS), calloc(most, sizeof(uint64_t)), calloc(most, PROBLEM_BYTES)};
    }
    struct ninefold_record_store *store = records->store;
    if (!store->givens || !store->lines || !store->problems) return NINEFOLD_OUT_OF_MEMORY;
    size_t count = 0;
    records->invalid = 0;
    while (count < most && reader->status == NINEFOLD_OK) {
        char *line = reader->buffer + reader->start,
             *end = memchr(line, '\n', reader->end - reader->start);
        if (!end) {
            if (reader->ended || !fill(reader, count == 0)) break;
            continue;
        }
        reader->start = (size_t)(end + 1 - reader->buffer);
        reader->line++;
        if (end - line != CELLS) line += strspn(line, " \t\r");
        if (line == end || *line == '#') continue;
        uint8_t *givens = store->givens + count * CELLS;
        if (end - line < CELLS || !parse_plain_9x9(line, givens) ||
            (line[CELLS] >= '.' && line[CELLS] <= '9' && line[CELLS] != '/')) {
            snprintf(store->problems[count], PROBLEM_BYTES, "%zu cells, where a grid has 81",
                     strspn(line, ".0123456789"));
            givens[0] = UINT8_MAX;
            records->invalid++;
        }
        store->lines[count++] = reader->line;
    }
    records->puzzles = (ninefold_puzzles){.count = count, .givens = store->givens, .box = {3, 3}};
    records->lines = store->lines;
    strcpy(records->symbols, "123456789");
    return count ? NINEFOLD_OK : reader->status;
}

const char *ninefold_reader_error(const ninefold_reader *reader, uint64_t *line) {
    if (line) *line = reader->status == NINEFOLD_BAD_INPUT ? reader->line + 1 : 0;
    return reader->error;
}

const char *ninefold_record_problem(const ninefold_records *records, size_t index) {
    return records->puzzles.givens[index * CELLS] == UINT8_MAX ? records->store->problems[index]
                                                               : NULL;
}

void ninefold_records_clear(ninefold_records *records) {
    if (records->store)
        free(records->store->givens), free(records->store->lines), free(records->store->problems);
    free(records->store);
    *records = (ninefold_records){0};
}
