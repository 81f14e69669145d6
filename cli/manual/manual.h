/* Turns a program's description into man pages and completion, on standard output. */
#ifndef CLI_MANUAL_MANUAL_H
#define CLI_MANUAL_MANUAL_H

#include "common/usage.h"

/* With a NULL command, the page that lists the commands. */
void write_man_page(const Command *command);
void write_bash_completion(void);
void write_zsh_completion(void);

bool has_subcommands(void);

/* Whether an option's argument, or a command's operands, may name a file. */
bool names_files(const char *placeholder);

/* The values to offer for an option that takes one, as "a|b", or NULL. */
const char *offered_values(const Option *option);

/* Prints "a|b" as "a b". */
void print_values(const char *values);

#endif
