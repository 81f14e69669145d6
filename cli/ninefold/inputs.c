#include "ninefold/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "ninefold/options.h"
#include "ninefold/output.h"

static bool is_stdin(const char *name) { return strcmp(name, "-") == 0; }

void inputs_open(Inputs *inputs, char **names, int count, ninefold_read_options options) {
    static char dash[] = "-", *only_stdin[] = {dash};
    *inputs = (Inputs){
        .names = count ? names : only_stdin, .count = count ? count : 1, .options = options};
    bool sized = true;
    for (int k = 0; k < inputs->count; k++) {
        const char *name = inputs->names[k];
        struct stat status;
        if ((is_stdin(name) ? fstat(STDIN_FILENO, &status) : stat(name, &status)) != 0) continue;
        output_protect(&status, is_stdin(name) ? "standard input" : name);
        sized &= S_ISREG(status.st_mode);
        inputs->total_bytes += (uint64_t)status.st_size;
    }
    if (!sized) inputs->total_bytes = 0;
}

ninefold_box option_box(void) {
    const char *text = option_text(OPT_BOX);
    if (!text) return (ninefold_box){0};
    if (strlen(text) == 3 && (text[1] == 'x' || text[1] == 'X') && text[0] != '0') {
        ninefold_box box = {(uint8_t)(text[0] - '0'), (uint8_t)(text[2] - '0')};
        if (ninefold_size(box)) return box;
    }
    fail("--box takes ROWSxCOLUMNS from 2x2 to 5x5, not '%s'", text);
}

bool looks_like_puzzle(const char *name) {
    size_t length = strlen(name), grid_like = 0;
    for (size_t k = 0; k < length; k++)
        grid_like += strchr("0123456789.*_-Xx |,\n", name[k]) != NULL;
    return length >= 16 && (10 * grid_like >= 9 * length || (length >= 64 && !strchr(name, '/')));
}

/* Returns false, with a message, if the input cannot be opened. */
static bool open_next(Inputs *inputs, Text *messages) {
    const char *name = inputs->names[inputs->next++];
    inputs->fd = is_stdin(name) ? STDIN_FILENO : open(name, O_RDONLY | O_CLOEXEC);
    int error = errno;
    inputs->is_argument = inputs->fd < 0 && error != EACCES && looks_like_puzzle(name);
    inputs->name = inputs->is_argument ? "argument" : is_stdin(name) ? "stdin" : name;
    if (inputs->fd < 0 && !inputs->is_argument) {
        text_printf(messages, "ninefold: %s: %s\n", name, strerror(error));
        return false;
    }
    if (is_stdin(name) && isatty(STDIN_FILENO) && isatty(STDERR_FILENO))
        fputs("Type or paste puzzles; Ctrl-D ends.\n", stderr);
#if defined(F_SETPIPE_SZ)
    /* A pipe's usual 64 KiB is too few puzzles to fill the lanes for long. */
    if (inputs->fd >= 0) fcntl(inputs->fd, F_SETPIPE_SZ, 1 << 20);
#endif
    ninefold_status status =
        inputs->is_argument
            ? ninefold_reader_from_text(&inputs->reader, name, strlen(name), &inputs->options)
            : ninefold_reader_from_fd(&inputs->reader, inputs->fd, &inputs->options);
    if (status != NINEFOLD_OK) fail("%s", ninefold_status_message(status));
    return true;
}

static uint64_t position(const Inputs *inputs) {
    off_t offset = inputs->reader && inputs->fd >= 0 ? lseek(inputs->fd, 0, SEEK_CUR) : 0;
    return offset < 0 ? 0 : (uint64_t)offset;
}

static void close_current(Inputs *inputs) {
    inputs->finished_bytes += position(inputs);
    if (inputs->fd > STDIN_FILENO) close(inputs->fd);
    ninefold_reader_free(inputs->reader);
    inputs->reader = NULL;
}

bool inputs_read(Inputs *inputs, ninefold_records *records, Text *messages) {
    records->puzzles.count = records->invalid = 0;
    while (inputs->reader || inputs->next < inputs->count) {
        if (!inputs->reader && !open_next(inputs, messages)) return true;
        ninefold_status status = ninefold_read(inputs->reader, records);
        if (records->puzzles.count) return true;
        if (status != NINEFOLD_OK) {
            uint64_t line = 0;
            const char *cause = ninefold_reader_error(inputs->reader, &line);
            if (line)
                text_printf(messages, "%s:%" PRIu64 ": %s\n", inputs->name, line, cause);
            else
                text_printf(messages, "ninefold: %s: %s\n", inputs->name, cause);
        }
        close_current(inputs);
        if (status != NINEFOLD_OK) return true;
    }
    return false;
}

double inputs_fraction(const Inputs *inputs) {
    if (!inputs->total_bytes) return -1;
    return (double)(inputs->finished_bytes + position(inputs)) / (double)inputs->total_bytes;
}
