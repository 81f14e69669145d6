#include "ninefold/output.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#if defined(__linux__)
#include <linux/magic.h>
#include <sys/vfs.h>
#endif

#include "ninefold/options.h"

Style style;

static const char *path;
static int descriptor = STDOUT_FILENO;
static Text last_header;
static struct timespec opened;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bool progress_wanted, progress_visible;
static _Atomic double progress_due = 0.3;

/* Spells out ranges such as A-G, which run through the digits and then the letters. */
static const char *parse_symbols(const char *text) {
    static const char order[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    static char symbols[sizeof order];
    size_t count = 0;
    for (const char *at = text; *at; at += at[1] == '-' && at[2] ? 3 : 1) {
        const char *first = strchr(order, *at),
                   *last = at[1] == '-' && at[2] ? strchr(order, at[2]) : first;
        if (!first || !last || last < first)
            fail("--symbols takes digits, letters and ranges of them, not '%s'", text);
        for (; first <= last; first++) {
            if (strchr(symbols, *first)) fail("--symbols has '%c' twice", *first);
            symbols[count++] = *first;
        }
    }
    return symbols;
}

void output_open(unsigned forms) {
    clock_gettime(CLOCK_MONOTONIC, &opened);
    path = option_text(OPT_OUTPUT);
    if (path && strcmp(path, "-") == 0) path = NULL;
    if (path && forms != NO_FORM) descriptor = -1;
    bool terminal = !path && isatty(STDOUT_FILENO);
    const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");
    bool dumb = kind && strcmp(kind, "dumb") == 0;
    style.form = NINEFOLD_LINE + option_choice(OPT_TO, terminal);
    if (option_text(OPT_TO) && !(forms >> style.form & 1))
        fail("this command cannot write --to %s", option_text(OPT_TO));
    if (option_text(OPT_SYMBOLS)) style.symbols = parse_symbols(option_text(OPT_SYMBOLS));
    style.for_people = terminal && !option_text(OPT_TO);
    style.colour = terminal && !dumb && !(no_colour && *no_colour);
    progress_wanted = !dumb && isatty(STDERR_FILENO);
}

void output_protect(const struct stat *input, const char *name) {
    struct stat output;
    if ((path ? stat(path, &output) : fstat(STDOUT_FILENO, &output)) == 0 &&
        S_ISREG(output.st_mode) && output.st_dev == input->st_dev && output.st_ino == input->st_ino)
        fail("%s is both an input and the output; write to another file", name);
}

/* Returns 0 or the error. */
static int write_all(int fd, const char *bytes, size_t length) {
    while (length) {
        ssize_t written = write(fd, bytes, length);
        if (written >= 0)
            bytes += written, length -= (size_t)written;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){fd, POLLOUT, 0}, 1, -1);
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

static void erase_progress(void) {
    if (progress_visible) write_all(STDERR_FILENO, "\r\033[K", 4);
    progress_visible = false;
}

static void create_file(void) {
    if (descriptor < 0) descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (descriptor < 0) fail_to_write(path, errno);
}

/* On ext4, blocks that are asked for in one piece make a large write a third quicker. Other file
 * systems gain nothing, or lose their compression. A failure is left for the write to report. */
static void reserve_blocks(size_t length) {
#if defined(__linux__)
    enum { LARGE_WRITE = 1 << 17 };
    struct statfs system;
    if (length < LARGE_WRITE || fstatfs(descriptor, &system) != 0 ||
        system.f_type != EXT4_SUPER_MAGIC)
        return;
    off_t offset =
        lseek(descriptor, 0, fcntl(descriptor, F_GETFL) & O_APPEND ? SEEK_END : SEEK_CUR);
    if (offset >= 0) fallocate(descriptor, FALLOC_FL_KEEP_SIZE, offset, (off_t)length);
#else
    (void)length;
#endif
}

static void write_results(const char *bytes, size_t length) {
    create_file();
    reserve_blocks(length);
    int error = write_all(descriptor, bytes, length);
    if (error) erase_progress(), fail_to_write(path ? path : "standard output", error);
}

static void write_header(const char *bytes, size_t length) {
    if (length == 0 ||
        (length == last_header.length && memcmp(bytes, last_header.bytes, length) == 0))
        return;
    write_results(bytes, length);
    last_header.length = 0;
    text_add(&last_header, bytes, length);
}

static void open_document(void) {
    static const char opening[] =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>Ninefold</name>\n";
    if (style.form == NINEFOLD_OPENSUDOKU) write_header(opening, strlen(opening));
}

void output_write(const Text *header, Text *results, Text *messages) {
    pthread_mutex_lock(&lock);
    if (messages->length || (results->length && !path)) erase_progress();
    write_all(STDERR_FILENO, messages->bytes, messages->length);
    if (results->length) {
        open_document();
        write_header(header->bytes, header->length);
        write_results(results->bytes, results->length);
    }
    results->length = messages->length = 0;
    pthread_mutex_unlock(&lock);
}

void output_close(bool succeeded) {
    static const char closing[] = "</opensudoku>\n";
    erase_progress();
    if (succeeded) create_file(), open_document();
    if (style.form == NINEFOLD_OPENSUDOKU && last_header.length)
        write_results(closing, strlen(closing));
    /* Some file systems report a full disk only now. */
    if (descriptor >= 0 && close(descriptor) != 0 && errno != EBADF)
        fail_to_write(path ? path : "standard output", errno);
}

double seconds_elapsed(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)(now.tv_sec - opened.tv_sec) + (double)(now.tv_nsec - opened.tv_nsec) * 1e-9;
}

bool progress_is_due(void) { return progress_wanted && seconds_elapsed() >= progress_due; }

void progress_show(double fraction, uint64_t done, const char *unit) {
    enum { BAR = 24 };
    double seconds = seconds_elapsed();
    progress_due = seconds + 0.1;
    Text line = {0};
    text_char(&line, '\r');
    if (fraction >= 0) {
        if (fraction > 1) fraction = 1;
        for (int k = 0; k < BAR; k++) text_put(&line, k < (int)(fraction * BAR) ? "█" : "░");
        text_printf(&line, " %3d%%  ", (int)(100 * fraction));
    }
    text_grouped(&line, done);
    text_printf(&line, " %s  %.0f s\033[K", unit, seconds);
    pthread_mutex_lock(&lock);
    write_all(STDERR_FILENO, line.bytes, line.length);
    progress_visible = true;
    pthread_mutex_unlock(&lock);
    text_free(&line);
}
