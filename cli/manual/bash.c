/* Completion for bash. It does not need the bash-completion package. */
#include <stdio.h>

#include "manual/manual.h"

static void print_option_names(const Command *command) {
    const Option *option;
    fputs("options='", stdout);
    for (int k = 0; (option = next_option(command, &k));) printf(" --%s", option->name);
    putchar('\'');
}

static void print_command(const Command *command) {
    print_option_names(command);
    if (names_files(command->operands)) fputs(" files=yes", stdout);
}

static void print_subcommands(void) {
    puts("    case $COMP_CWORD:${COMP_WORDS[1]} in");
    fputs("    1:* | 2:help) ", stdout);
    print_option_names(NULL);
    fputs(" values='", stdout);
    for (int k = 0; k < program.command_count; k++) printf(" %s", program.commands[k]->name);
    puts("' ;;");
    for (int k = 0; k < program.command_count; k++) {
        printf("    *:%s) ", program.commands[k]->name);
        print_command(program.commands[k]);
        puts(" ;;");
    }
    puts("    esac");
}

static void print_option_values(void) {
    puts("    case $previous in");
    for (int k = 0; k < program.option_count; k++) {
        const Option *option = &program.options[k];
        if (!option->argument) continue;
        printf("    --%s", option->name);
        if (option->letter) printf(" | -%c", option->letter);
        printf(") options='' files='%s' values='", names_files(option->argument) ? "yes" : "");
        if (offered_values(option)) print_values(offered_values(option));
        puts("' ;;");
    }
    puts("    esac");
}

void write_bash_completion(void) {
    printf("_%s() {\n", program.name);
    puts("    local word=$2 previous=$3 options='' values='' files=''\n"
         "    # Bash splits --name=value into three words.\n"
         "    if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi");
    if (has_subcommands())
        print_subcommands();
    else
        fputs("    ", stdout), print_command(program.commands[0]), putchar('\n');
    print_option_values();
    puts("    if [[ $word == -* ]]; then values=$options; fi\n"
         "    if [[ $files ]]; then compopt -o default; fi\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$values\" -- \"$word\")\n"
         "}");
    printf("complete -F _%s %s\n", program.name, program.name);
}
