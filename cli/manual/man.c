/* Man pages, in roff. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "manual/manual.h"

static void print_escaped(const char *text) {
    for (const char *at = text; *at; at++) {
        /* These would begin a request. */
        if ((at == text || at[-1] == '\n') && strchr(".'", *at)) fputs("\\&", stdout);
        switch (*at) {
        case '\\': fputs("\\e", stdout); break;
        case '-': fputs("\\-", stdout); break;
        case '^': fputs("\\(ha", stdout); break;
        case '|': fputs("|\\:", stdout); break;
        default: putchar(*at);
        }
    }
}

static void print_paragraph(const char *before, const char *text) {
    fputs(before, stdout);
    print_escaped(text);
    putchar('\n');
}

static void print_title(const char *command_name, const char *summary) {
    char title[64];
    snprintf(title, sizeof title, "%s%s%s", program.name, command_name ? "-" : "",
             command_name ? command_name : "");
    fputs(".TH ", stdout);
    for (const char *at = title; *at; at++) putchar(toupper((unsigned char)*at));
    puts(" 1 \"\" \"Ninefold " PROJECT_VERSION "\" \"User Commands\"\n.nh\n.ad l\n.SH NAME");
    print_escaped(title);
    print_paragraph(" \\- ", summary);
}

static void print_synopsis(const Command *command) {
    printf(".SH SYNOPSIS\n.B %s", program.name);
    if (command && command->name) printf(" %s", command->name);
    print_paragraph(command ? "\n[OPTIONS] " : "\n",
                    command ? command->operands : PROGRAM_OPERANDS);
}

static void print_commands(void) {
    puts(".SH COMMANDS");
    for (int k = 0; k < program.command_count; k++) {
        printf(".TP\n.BR %s\\-%s (1)\n", program.name, program.commands[k]->name);
        print_paragraph("", program.commands[k]->summary);
    }
}

static void print_options(const Command *command) {
    puts(".SH OPTIONS");
    const Option *option;
    for (int k = 0; (option = next_option(command, &k));) {
        puts(".TP");
        if (option->letter) printf("\\fB\\-%c\\fR, ", option->letter);
        fputs("\\fB\\-\\-", stdout);
        print_escaped(option->name);
        if (option->argument) fputs("\\fR \\fI", stdout), print_escaped(option->argument);
        print_paragraph("\\fR\n", option->help);
    }
}

static void print_environment(void) {
    if (program.variable_count) puts(".SH ENVIRONMENT");
    for (int k = 0; k < program.variable_count; k++) {
        printf(".TP\n.B %s\n", program.environment[k].name);
        print_paragraph("", program.environment[k].help);
    }
}

void write_man_page(const Command *command) {
    const char *name = command ? command->name : NULL;
    print_title(name, name ? command->summary : program.summary);
    print_synopsis(command);
    print_paragraph(".SH DESCRIPTION\n", command ? command->summary : program.summary);
    if (command) print_paragraph(".PP\n", command->details);
    print_paragraph(".PP\n", program.notes);
    if (!command) print_commands();
    print_options(command);
    if (name)
        printf(".SH SEE ALSO\n.BR %s (1)\n", program.name);
    else
        print_environment();
}
