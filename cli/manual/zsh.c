/* Completion for zsh. */
#include <stdio.h>
#include <string.h>

#include "manual/manual.h"

/* For the inside of single quotes, in a specification that gives `special` a meaning. */
static void print_escaped(const char *text, const char *special) {
    for (; *text; text++) {
        if (strchr(special, *text)) putchar('\\');
        if (*text == '\'') fputs("'\\'", stdout);
        putchar(*text);
    }
}

static void print_argument(const Option *option) {
    putchar(':');
    print_escaped(option->argument, ":");
    putchar(':');
    if (offered_values(option))
        putchar('('), print_values(offered_values(option)), putchar(')');
    else
        fputs(names_files(option->argument) ? "_files" : " ", stdout);
}

static void print_option(const Option *option) {
    const char *name = option->name, *after_name = option->argument ? "=" : "";
    fputs(" \\\n        ", stdout);
    if (option->letter)
        printf("'(-%c --%s)'{-%c%s,--%s%s}'[", option->letter, name, option->letter,
               option->argument ? "+" : "", name, after_name);
    else
        printf("'--%s%s[", name, after_name);
    print_escaped(option->help, "[]:");
    putchar(']');
    if (option->argument) print_argument(option);
    putchar('\'');
}

static void print_command(const Command *command) {
    fputs("_arguments -s -S", stdout);
    const Option *option;
    for (int k = 0; (option = next_option(command, &k));) print_option(option);
    if (!command)
        fputs(" '1:command:{_describe command subcommands}'", stdout);
    else if (names_files(command->operands))
        fputs(" '*:file:_files'", stdout);
    putchar('\n');
}

static void print_subcommands(void) {
    puts("local -a subcommands=(");
    for (int k = 0; k < program.command_count; k++) {
        printf("    '%s:", program.commands[k]->name);
        print_escaped(program.commands[k]->summary, "");
        puts("'");
    }
    fputs(")\nif (( CURRENT == 2 )); then\n    ", stdout);
    print_command(NULL);
    puts("    return\nfi\nshift words\n(( CURRENT-- ))\ncase $words[1] in\n"
         "help) _describe command subcommands ;;");
    for (int k = 0; k < program.command_count; k++) {
        printf("%s) ", program.commands[k]->name);
        print_command(program.commands[k]);
        puts("    ;;");
    }
    puts("esac");
}

void write_zsh_completion(void) {
    printf("#compdef %s\n", program.name);
    if (has_subcommands())
        print_subcommands();
    else
        print_command(program.commands[0]);
}
