/* What the writers read from a program's description. */
#include <stdio.h>
#include <string.h>

#include "manual/manual.h"

bool has_subcommands(void) { return program.commands[0]->name != NULL; }

bool names_files(const char *placeholder) {
    return strstr(placeholder, "FILE") || strstr(placeholder, "SOURCE");
}

const char *offered_values(const Option *option) {
    return strchr(option->argument, '|') ? option->argument : option->suggestions;
}

void print_values(const char *values) {
    for (; *values; values++) putchar(*values == '|' ? ' ' : *values);
}
