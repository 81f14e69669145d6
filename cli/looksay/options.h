/* What the files of `looksay` share. main.c describes each option. */
#ifndef CLI_LOOKSAY_OPTIONS_H
#define CLI_LOOKSAY_OPTIONS_H

#include "common/usage.h"
#include "looksay.h"

enum {
    OPT_LENGTH,
    OPT_COUNTS,
    OPT_ELEMENTS,
    OPT_SLICE,
    OPT_MOD,
    OPT_START,
    OPT_START_FILE,
    OPT_VERSION,
    OPTION_COUNT
};

/* The sequence that --start or --start-file gives, or that of 1. */
looksay_sequence *open_sequence(void);

/* Gives up, saying how long they are, if terms `first` to `last` would overfill the disk or flood
 * the terminal that standard output goes to. */
void check_room_for_terms(const looksay_sequence *sequence, uint64_t first, uint64_t last);
void check_room_for_slice(uint64_t count);

/* A term's length in words that fit a message, for the caller to free. */
char *describe_length(const looksay_sequence *sequence, uint64_t n);

#endif
