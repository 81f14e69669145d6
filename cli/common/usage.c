#include "common/usage.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

Arguments arguments;

enum { FIRST_LONG_OPTION = 256, HELP_COLUMN = 26 };

void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s: ", program.name);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    /* Other threads may still be at work, so nothing is torn down. */
    _exit(EXIT_TROUBLE);
}

void fail_to_write(const char *name, int error) {
    if (error != EPIPE) fail("cannot write to %s: %s", name, strerror(error));
    signal(SIGPIPE, SIG_DFL);
    raise(SIGPIPE);
    _exit(EXIT_TROUBLE);
}

int finish_stdout(int status) {
    if (fflush(stdout) != 0 || ferror(stdout)) fail_to_write("standard output", errno);
    return status;
}

void *resize(void *block, size_t bytes) {
    void *resized = realloc(block, bytes ? bytes : 1);
    if (!resized) fail("out of memory");
    return resized;
}

const Option *next_option(const Command *command, int *position) {
    static const Option general[] = {HELP_OPTION, VERSION_OPTION};
    if (!command) return *position < 2 ? &general[(*position)++] : NULL;
    while (*position < program.option_count && !(command->options & OPTION(*position))) ++*position;
    int k = (*position)++;
    if (k < program.option_count) return &program.options[k];
    return k == program.option_count ? general : NULL;
}

static void print_option(const Option *option) {
    int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
    width += printf("--%s", option->name);
    if (option->argument) width += printf(" %s", option->argument);
    if (width > HELP_COLUMN - 2) putchar('\n'), width = 0;
    printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
}

static void print_options(const Command *command) {
    puts("\nOptions:");
    const Option *option;
    for (int k = 0; (option = next_option(command, &k));) print_option(option);
}

void print_help(const Command *command) {
    if (!command) {
        printf("Usage: %s " PROGRAM_OPERANDS "\n\n%s\n\nCommands:\n", program.name,
               program.summary);
        for (int k = 0; k < program.command_count; k++)
            printf("  %-11s%s\n", program.commands[k]->name, program.commands[k]->summary);
        print_options(NULL);
        printf("\n'%s COMMAND --help' lists a command's options.\n\n%s\n", program.name,
               program.notes);
        return;
    }
    printf("Usage: %s%s%s [OPTIONS] %s\n\n%s\n\n%s\n", program.name, command->name ? " " : "",
           command->name ? command->name : "", command->operands, command->summary,
           command->details);
    print_options(command);
    if (!command->name) printf("\n%s\n", program.notes);
}

static _Noreturn void reject_option(const Command *command, int code, const char *word) {
    char letter[] = {'-', (char)optopt, '\0'};
    if (strncmp(word, "--", 2) != 0 || (code == '?' && optopt > 0 && optopt < FIRST_LONG_OPTION))
        word = letter;
    if (code == ':') fail("%s needs a value", word);
    if (optopt >= FIRST_LONG_OPTION)
        fail("--%s takes no value", program.options[optopt - FIRST_LONG_OPTION].name);
    if (optopt >= '0' && optopt <= '9')
        fail("a number here takes no sign, and '-%c' is no option", optopt);
    fail("unknown option '%s'; try '%s%s%s --help'", word, program.name, command->name ? " " : "",
         command->name ? command->name : "");
}

void parse_arguments(const Command *command, int argc, char **argv) {
    struct option names[66] = {{"help", no_argument, NULL, 'h'}};
    char letters[132] = ":h";
    int name_count = 1, letter_count = 2, by_letter[FIRST_LONG_OPTION] = {0};
    for (int k = 0; k < program.option_count; k++) {
        const Option *option = &program.options[k];
        if (!(command->options & OPTION(k))) continue;
        names[name_count++] =
            (struct option){option->name, option->argument ? required_argument : no_argument, NULL,
                            FIRST_LONG_OPTION + k};
        if (!option->letter) continue;
        by_letter[(unsigned char)option->letter] = k;
        letters[letter_count++] = option->letter;
        if (option->argument) letters[letter_count++] = ':';
    }
    for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;) {
        if (code == 'h') print_help(command), exit(finish_stdout(EXIT_SUCCESS));
        if (code == '?' || code == ':') reject_option(command, code, argv[optind - 1]);
        int option = code < FIRST_LONG_OPTION ? by_letter[code] : code - FIRST_LONG_OPTION;
        arguments.values[option] = optarg ? optarg : "";
    }
    arguments.operands = argv + optind;
    arguments.operand_count = argc - optind;
}

uint64_t option_number(int option, uint64_t least, uint64_t most, uint64_t fallback) {
    const char *text = option_text(option);
    if (!text) return fallback;
    char *end = NULL;
    errno = 0;
    uint64_t value = strtoull(text, &end, 10);
    if (*text < '0' || *text > '9' || *end || errno || value < least || value > most)
        fail("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
             program.options[option].name, least, most, text);
    return value;
}

int option_choice(int option, int fallback) {
    const char *text = option_text(option), *choices = program.options[option].argument;
    if (!text) return fallback;
    for (int k = 0; *choices; k++) {
        size_t length = strcspn(choices, "|");
        if (length == strlen(text) && strncasecmp(text, choices, length) == 0) return k;
        choices += length + (choices[length] == '|');
    }
    fail("--%s takes %s, not '%s'", program.options[option].name, program.options[option].argument,
         text);
}
