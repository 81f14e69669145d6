#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ninefold/options.h"
#include "ninefold/pipeline.h"

/* In the order of ninefold_format. */
#define FORMS "line|grid|marks|csv|json|opensudoku"

static const Option options[OPTION_COUNT] = {
    [OPT_ANY] = {"any", 0, NULL, "give one solution, without proving it the only one"},
    [OPT_ALL] = {"all", 0, NULL, "list every solution, and an empty line after each puzzle"},
    [OPT_LIMIT] = {"limit", 0, "N", "stop at N solutions of a puzzle; 0 for no limit"},
    [OPT_COUNT] = {"count", 'n', "N", "how many to make (default: 1)"},
    [OPT_SEED] = {"seed", 0, "N", "fix all that is random (default: a new seed each run)"},
    [OPT_SKIP] = {"skip", 0, "K", "begin at puzzle K, to divide one job among machines"},
    [OPT_DIFFICULTY] = {"difficulty", 0, "LEVEL",
                        "easy, medium, hard, expert, extreme, or ratings LOW-HIGH",
                        "easy|medium|hard|expert|extreme"},
    [OPT_TECHNIQUE] = {"technique", 0, "NAME", "the path must need this technique, such as x-wing"},
    [OPT_SYMMETRY] = {"symmetry", 0, "none|rotate180|rotate90|mirror|flip|diagonal|antidiagonal",
                      "the symmetry of the clues' places (default: none)"},
    [OPT_SIZE] = {"size", 0, "N", "4, 6, 8, 9, 10, 12, 15 or 16 (default: 9)"},
    [OPT_CLUES] = {"clues", 0, "LOW-HIGH", "the number of clues; none are removed below LOW"},
    [OPT_MINIMAL] = {"minimal", 0, NULL, "insist on minimal puzzles, whatever else is asked"},
    [OPT_PATTERN] = {"pattern", 0, "FILE",
                     "the clues' places: grids with * for a clue, used in turn"},
    [OPT_UNIQUE] = {"unique", 0, NULL, "drop each puzzle that is equivalent to an earlier one"},
    [OPT_WITH] = {"with", 0, "LIST",
                  "for CSV and JSON: solution, rating, steps (default: solution)"},
    [OPT_EFFORT] = {"effort", 0, "PERCENT", "the work allowed for each puzzle (default: 100)"},
    [OPT_AUTOMORPHISMS] = {"automorphisms", 0, NULL, "add each grid's number of automorphisms"},
    [OPT_EXCLUDE] = {"exclude", 0, "FILE", "drop each puzzle that is equivalent to one in FILE"},
    [OPT_ORIGINAL] = {"original", 0, NULL, "write the puzzles that are kept as they came"},
    [OPT_REMOVE] = {"remove", 0, "N", "the number of clues to remove, up to 3 (default: 1)"},
    [OPT_ADD] = {"add", 0, "N", "the number of clues to add, up to 3 (default: 1)"},
    [OPT_PER_PAGE] = {"per-page", 0, "1|2|4|6", "puzzles on a page (default: 4)"},
    [OPT_PAPER] = {"paper", 0, "a4|letter", "the size of a page (default: a4)"},
    [OPT_TITLE] = {"title", 0, "TEXT", "add a title page, and put TEXT at each page's foot"},
    [OPT_NO_ANSWERS] = {"no-answers", 0, NULL, "leave out the answer pages"},
    [OPT_MAX_GUESSES] = {"max-guesses", 0, "N", "call a puzzle unknown if it needs more guesses"},
    [OPT_TIME_LIMIT] = {"time-limit", 0, "SECONDS", "call unknown whatever is unfinished by then"},
    [OPT_ANSWER] = {"answer", 0, "SOURCE",
                    "check the answers in a file or column, one for each puzzle"},
    [OPT_GAME] = {"game", 0, "SOURCE",
                  "the player's grid or pencil marks: a text, a file or a column"},
    [OPT_STRENGTH] = {"strength", 0, "where|technique|step",
                      "how much to give away (default: step)"},
    [OPT_FROM] = {"from", 0, FORMS, "how to read what would be ambiguous"},
    [OPT_COLUMN] = {"column", 0, "NAME", "the name or number of the column that has the puzzles"},
    [OPT_BOX] = {"box", 0, "RxC", "the rows and columns of a box, such as 3x2"},
    [OPT_TO] = {"to", 0, FORMS, "the output's form (default: line, or drawn on a terminal)"},
    [OPT_SYMBOLS] = {"symbols", 0, "SYMBOLS", "write these for the digits, such as 0-F or 1-9A-G"},
    [OPT_OUTPUT] = {"output", 'o', "FILE", "write to FILE, which must not be an input"},
    [OPT_THREADS] = {"threads", 'j', "N", "use up to N threads (default: the CPUs available)"},
};

static const Command *const commands[] = {
    &solve_command,   &count_command,     &check_command,    &convert_command,  &rate_command,
    &explain_command, &hint_command,      &generate_command, &minimize_command, &canon_command,
    &shuffle_command, &neighbors_command, &print_command};

static const Variable environment[] = {
    {"NO_COLOR", "turns colour off on a terminal"},
    {"NINEFOLD_ISA", "baseline, avx2 or avx512, in place of the fastest that the CPU has"},
    {"NINEFOLD_ENGINE", "single or batch, in place of the automatic choice"},
};

const Program program = {
    .name = "ninefold",
    .summary = "A Sudoku engine and toolkit. It reads standard input when nothing is named.",
    .notes =
        "Exit status: 0 if every puzzle got what was asked; 1 if some had no solution, several\n"
        "where one was needed, or were given up; 2 for bad usage, bad input or a failed write.",
    .options = options,
    .option_count = OPTION_COUNT,
    .commands = commands,
    .command_count = sizeof commands / sizeof(const Command *),
    .environment = environment,
    .variable_count = sizeof environment / sizeof *environment,
};

static const Command *find_command(const char *name) {
    for (int k = 0; k < program.command_count; k++)
        if (strcmp(name, commands[k]->name) == 0) return commands[k];
    fail("'%s' is not a command; try 'ninefold solve FILE', or 'ninefold --help'", name);
}

static void print_version(void) {
    ninefold_context *context = new_context();
    printf("ninefold %s (instructions: %s, engine: %s)\n", ninefold_version(),
           ninefold_isa(context), ninefold_engine(context));
    ninefold_context_free(context);
}

int main(int argc, char **argv) {
    if (argc < 2) fail("no command given; try 'ninefold solve FILE', or 'ninefold --help'");
    const char *word = argv[1];
    if (!strcmp(word, "--help") || !strcmp(word, "-h") || !strcmp(word, "help")) {
        print_help(argc > 2 ? find_command(argv[2]) : NULL);
    } else if (!strcmp(word, "--version") || !strcmp(word, "-V")) {
        print_version();
    } else {
        const Command *command = find_command(word);
        parse_arguments(command, argc - 1, argv + 1);
        return command->run();
    }
    return finish_stdout(EXIT_SUCCESS);
}
