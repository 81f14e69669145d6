/* What both commands share: one description of their options, from which come the parser, the
 * help and all that cli/manual writes, and their way of giving up. */
#ifndef CLI_COMMON_USAGE_H
#define CLI_COMMON_USAGE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EXIT_UNANSWERED = 1, EXIT_TROUBLE = 2 };

typedef struct {
    const char *name;
    char letter;          /* 0 for none */
    const char *argument; /* NULL for a flag; "a|b" lists the only values allowed */
    const char *help;
    const char *suggestions; /* "a|b" for completion, where other values are allowed too */
} Option;

#define HELP_OPTION                                                                                \
    { "help", 'h', NULL, "show this help" }
#define VERSION_OPTION                                                                             \
    { "version", 'V', NULL, "show the version" }

typedef struct {
    const char *name;
    const char *help;
} Variable;

/* A set of options, by their positions in a program's table. */
typedef uint64_t OptionSet;
#define OPTION(index) ((OptionSet)1 << (index))

/* A program without subcommands has one, with no name. */
typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    const char *details;
    OptionSet options;
    int (*run)(void);
} Command;

typedef struct {
    const char *name;
    const char *summary;
    const char *notes;
    const Option *options;
    int option_count;
    const Command *const *commands;
    int command_count;
    const Variable *environment;
    int variable_count;
} Program;

#define PROGRAM_OPERANDS "COMMAND [OPTIONS] [FILE | PUZZLE | -]..."

/* Each executable defines its own. */
extern const Program program;

typedef struct {
    const char *values[64]; /* by option: NULL if absent, "" for a flag */
    char **operands;
    int operand_count;
} Arguments;

extern Arguments arguments;

/* Fills `arguments` from argv[1] on. Prints the help and exits for -h or --help. */
void parse_arguments(const Command *command, int argc, char **argv);

/* The next of a command's options, from *position = 0 on, and NULL after the last. A NULL command
 * has those that stand in place of a command. */
const Option *next_option(const Command *command, int *position);

/* With a NULL command, the list of commands. */
void print_help(const Command *command);

static inline const char *option_text(int option) { return arguments.values[option]; }

/* A whole number from `least` to `most`, or `fallback` if the option is absent. */
uint64_t option_number(int option, uint64_t least, uint64_t most, uint64_t fallback);

/* The position of the value among the option's choices, or `fallback` if it is absent. */
int option_choice(int option, int fallback);

/* Prints the program's name and a message, and exits with EXIT_TROUBLE. */
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Ends the program after a failed write: quietly for a closed pipe, else with the cause. */
_Noreturn void fail_to_write(const char *name, int error);

/* Flushes and checks what went through stdio. Returns `status`. */
int finish_stdout(int status);

/* realloc that gives up when memory runs out. */
void *resize(void *block, size_t bytes);

#endif
