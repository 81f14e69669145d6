/* Hunts for grids that stall the search, by hill-climbing on its number of guesses.
 *
 *   climb SECONDS SEED any|none [< GRIDS]
 *
 * Climbs start from random grids, and from any on standard input. `none` keeps to unsolvable ones.
 * Each new record is printed: grid, verdict, guesses, milliseconds. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "clock.h"
#include "search/isa.h"
#include "support/random.h"

enum { STEPS_WITHOUT_GAIN = 3000 };

typedef struct {
    uint8_t cells[CELLS];
    uint64_t guesses;
} Climber;

static uint64_t guesses_for(const uint8_t *cells, bool unsolvable_only) {
    Walk walk = {.puzzle = {cells},
                 .solution_limit = 2,
                 .guess_limit = NINEFOLD_UNLIMITED,
                 .any_order = true};
    nf_best_isa()->single(&walk);
    return unsolvable_only && walk.solutions ? 0 : walk.guesses;
}

/* Removes up to two clues and adds up to two. */
static void mutate(uint8_t *cells, uint64_t *random) {
    for (int left = random_below(random, 3), tries = 0; left && tries < 100; tries++) {
        int cell = random_below(random, CELLS);
        left -= cells[cell] != 0;
        cells[cell] = 0;
    }
    for (int left = random_below(random, 3); left; left--)
        cells[random_below(random, CELLS)] = (uint8_t)(1 + random_below(random, 9));
}

static void climb(Climber *best, uint64_t *random, bool unsolvable_only, double deadline) {
    best->guesses = guesses_for(best->cells, unsolvable_only);
    for (int idle = 0; idle < STEPS_WITHOUT_GAIN && seconds_now() < deadline; idle++) {
        Climber next = *best;
        mutate(next.cells, random);
        next.guesses = guesses_for(next.cells, unsolvable_only);
        if (next.guesses > best->guesses) idle = 0;
        if (next.guesses && next.guesses >= best->guesses) *best = next;
    }
}

static void print_record(const Climber *record) {
    char line[CELLS];
    ninefold_format_line((ninefold_box){0}, record->cells, NULL, line, CELLS);
    double start = seconds_now();
    ninefold_verdict verdict = ninefold_solve(record->cells, NULL);
    printf("%.81s\t%s\t%llu\t%.2f\n", line, ninefold_verdict_name(verdict),
           (unsigned long long)record->guesses, 1000 * (seconds_now() - start));
    fflush(stdout);
}

int main(int argc, char **argv) {
    if (argc != 4) return fputs("usage: climb SECONDS SEED any|none [< GRIDS]\n", stderr), 2;
    double deadline = seconds_now() + strtod(argv[1], NULL);
    uint64_t random = strtoull(argv[2], NULL, 10), record = 0;
    ninefold_records starts = {0};
    ninefold_reader *reader = NULL;
    if (!isatty(STDIN_FILENO) &&
        ninefold_reader_from_fd(&reader, STDIN_FILENO, NULL) == NINEFOLD_OK)
        ninefold_read(reader, &starts);
    while (seconds_now() < deadline) {
        Climber climber = {0};
        int given = starts.invalid || ninefold_size(starts.puzzles.box) != 9
                        ? 0
                        : (int)starts.puzzles.count;
        if (given && random_below(&random, 2))
            memcpy(climber.cells,
                   starts.puzzles.givens + CELLS * (size_t)random_below(&random, given), CELLS);
        else
            for (int k = 0; k < 15; k++)
                climber.cells[random_below(&random, CELLS)] = (uint8_t)(1 + k % 9);
        climb(&climber, &random, strcmp(argv[3], "none") == 0, deadline);
        if (climber.guesses > record) record = climber.guesses, print_record(&climber);
    }
    ninefold_records_clear(&starts);
    ninefold_reader_free(reader);
    return 0;
}
