/* Writes a program's man pages and completion into a folder. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "manual/manual.h"

static void begin_file(const char *folder, const Command *command, const char *extension) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s%s%s.%s", folder, program.name, command ? "-" : "",
             command ? command->name : "", extension);
    finish_stdout(EXIT_SUCCESS);
    if (!freopen(path, "w", stdout)) fail_to_write(path, errno);
}

/* The linker puts this in place of the program's own main. */
int __wrap_main(int argc, char **argv) { /* NOLINT(bugprone-reserved-identifier) */
    if (argc != 2) fail("name the folder for the manual");
    const char *folder = argv[1];
    begin_file(folder, NULL, "bash");
    write_bash_completion();
    begin_file(folder, NULL, "zsh");
    write_zsh_completion();
    for (int k = 0; has_subcommands() && k < program.command_count; k++) {
        begin_file(folder, program.commands[k], "1");
        write_man_page(program.commands[k]);
    }
    begin_file(folder, NULL, "1");
    write_man_page(has_subcommands() ? NULL : program.commands[0]);
    return finish_stdout(EXIT_SUCCESS);
}
