/* The commands and options of `ninefold`. main.c describes each option. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "common/usage.h"

enum {
    OPT_ANY,
    OPT_ALL,
    OPT_LIMIT,
    OPT_ANSWER,
    OPT_GAME,
    OPT_STRENGTH,
    OPT_COUNT,
    OPT_SEED,
    OPT_SKIP,
    OPT_DIFFICULTY,
    OPT_TECHNIQUE,
    OPT_SYMMETRY,
    OPT_SIZE,
    OPT_CLUES,
    OPT_MINIMAL,
    OPT_PATTERN,
    OPT_UNIQUE,
    OPT_WITH,
    OPT_EFFORT,
    OPT_AUTOMORPHISMS,
    OPT_EXCLUDE,
    OPT_ORIGINAL,
    OPT_REMOVE,
    OPT_ADD,
    OPT_PER_PAGE,
    OPT_PAPER,
    OPT_TITLE,
    OPT_NO_ANSWERS,
    OPT_MAX_GUESSES,
    OPT_TIME_LIMIT,
    OPT_FROM,
    OPT_COLUMN,
    OPT_BOX,
    OPT_TO,
    OPT_SYMBOLS,
    OPT_OUTPUT,
    OPT_THREADS,
    OPTION_COUNT
};

#define SEARCH_OPTIONS (OPTION(OPT_MAX_GUESSES) | OPTION(OPT_TIME_LIMIT))
#define INPUT_OPTIONS (OPTION(OPT_FROM) | OPTION(OPT_COLUMN) | OPTION(OPT_BOX))
#define OUTPUT_OPTIONS                                                                             \
    (OPTION(OPT_TO) | OPTION(OPT_SYMBOLS) | OPTION(OPT_OUTPUT) | OPTION(OPT_THREADS))
#define COMMON_OPTIONS (INPUT_OPTIONS | OUTPUT_OPTIONS)

#define PUZZLE_OPERANDS "[FILE | PUZZLE | -]..."

extern const Command solve_command, count_command, check_command, convert_command, rate_command,
    explain_command, hint_command, generate_command, minimize_command, canon_command,
    shuffle_command, neighbors_command, print_command;

#endif
