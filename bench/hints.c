/* Prints the milliseconds of the slowest hint at any point on the paths of the puzzles on stdin. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "clock.h"
#include "ninefold.h"

typedef struct {
    ninefold_context *context;
    double slowest;
} Timing;

static bool time_hint(void *user, const ninefold_step *step) {
    Timing *timing = user;
    uint32_t marks[81];
    for (int cell = 0; cell < 81; cell++) marks[cell] = step->grid[cell] ? 511 : step->marks[cell];
    ninefold_puzzle game = {step->box, step->grid, marks};
    /* The better of two, since one interruption would pass for the slowest hint. */
    double best = 1e9;
    for (int run = 0; run < 2; run++) {
        ninefold_hint hint;
        double start = seconds_now();
        if (ninefold_find_hint(timing->context, &game, &hint)) exit(2);
        double taken = seconds_now() - start;
        if (taken < best) best = taken;
    }
    if (best > timing->slowest) timing->slowest = best;
    return true;
}

int main(void) {
    Timing timing = {0};
    ninefold_context *context;
    ninefold_reader *reader;
    ninefold_records records = {0};
    if (ninefold_context_new(&context) || ninefold_context_new(&timing.context) ||
        ninefold_reader_from_fd(&reader, STDIN_FILENO, NULL))
        return 2;
    while (!ninefold_read(reader, &records) && records.puzzles.count) {
        for (size_t k = 0; k < records.puzzles.count; k++) {
            ninefold_puzzle puzzle = ninefold_puzzle_at(&records.puzzles, k);
            if (ninefold_explain(context, &puzzle, time_hint, &timing, NULL)) return 2;
        }
    }
    printf("%.3f\n", 1e3 * timing.slowest);
    return 0;
}
