/* Where results, messages and the progress line go. Any thread may call these. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdbool.h>
#include <sys/stat.h>

#include "ninefold.h"
#include "ninefold/text.h"

typedef struct {
    ninefold_format form;
    const char *symbols; /* from --symbols, or NULL */
    bool for_people;     /* a terminal, and no --to: reasons are given in words */
    bool colour;
} Style;

extern Style style;

static inline bool style_is_table(void) {
    return style.form == NINEFOLD_CSV || style.form == NINEFOLD_JSON;
}

/* The forms that a command can write, as a bit for each ninefold_format. */
enum {
    NO_FORM = 0, /* it writes the file of -o itself */
    ANY_FORM = 0xFF,
    TEXT_OR_TABLE = 1 << NINEFOLD_LINE | 1 << NINEFOLD_CSV | 1 << NINEFOLD_JSON
};

/* Reads -o, --to and --symbols. A file is not touched before there is something to write. */
void output_open(unsigned forms);

/* Gives up if the results would go to this input. */
void output_protect(const struct stat *input, const char *name);

/* Writes results, and messages to standard error, and empties both. The header goes first unless it
 * is the same as the last. Gives up if the write fails. */
void output_write(const Text *header, Text *results, Text *messages);

/* `succeeded` makes sure that a file named by -o exists, even with no results. */
void output_close(bool succeeded);

/* Seconds since output_open. */
double seconds_elapsed(void);

/* Whether it is time to show progress: on a terminal, after a while, and not too often. */
bool progress_is_due(void);

/* A negative fraction means that the total is unknown. */
void progress_show(double fraction, uint64_t done, const char *unit);

#endif
