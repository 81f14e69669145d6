/* Where results, messages and the progress line go. Any thread may call these. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdbool.h>
#include <sys/stat.h>

#include "ninefold/text.h"

typedef enum { TO_LINE, TO_GRID } Form;

typedef struct {
    Form form;
    bool for_people; /* a terminal, and no --to: reasons are given in words */
    bool colour;
} Style;

extern Style style;

/* Reads -o and --to. A file is not touched before there is something to write. */
void output_open(void);

/* Gives up if the results would go to this input. */
void output_protect(const struct stat *input, const char *name);

/* Writes both, messages to standard error, and empties them. Gives up if the write fails. */
void output_write(Text *results, Text *messages);

/* `succeeded` makes sure that a file named by -o exists, even with no results. */
void output_close(bool succeeded);

/* Seconds since output_open. */
double seconds_elapsed(void);

/* Whether it is time to show progress: on a terminal, after a while, and not too often. */
bool progress_is_due(void);

/* A negative fraction means that the total is unknown. */
void progress_show(double fraction, uint64_t done, const char *unit);

#endif
