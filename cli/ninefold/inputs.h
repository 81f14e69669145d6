/* The files, puzzles and standard input that the command line names, as one stream of records. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "ninefold.h"
#include "ninefold/text.h"

typedef struct {
    char **names;
    int count, next;
    ninefold_read_options options;
    ninefold_reader *reader;
    int fd;           /* -1 for a puzzle on the command line */
    const char *name; /* of the current input, for messages */
    bool is_argument; /* then `next` is its position, which stands in for a line number */
    uint64_t total_bytes, finished_bytes; /* the total is 0 if unknown */
} Inputs;

/* With no names, standard input. Gives up if one of them is also the output. */
void inputs_open(Inputs *inputs, char **names, int count, ninefold_read_options options);

/* Reads the next records of one input. An input that fails gives no records and a line in
 * `messages`, and the next call goes on with the next. Returns false at the end of all. */
bool inputs_read(Inputs *inputs, ninefold_records *records, Text *messages);

/* How much has been read, or a negative number if that is unknown. */
double inputs_fraction(const Inputs *inputs);

/* For a name that no file has: whether it is a try at a puzzle, and not a mistyped path. */
bool looks_like_puzzle(const char *name);

/* The box that --box gives, or {0, 0}. */
ninefold_box option_box(void);

#endif
