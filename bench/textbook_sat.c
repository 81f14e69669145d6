/* Times CaDiCaL on the textbook encoding of each puzzle in a file, and prints the total seconds.
 * The clauses go through its API, so no DIMACS text is written or parsed. */
#include <ccadical.h>
#include <fcntl.h>
#include <stdio.h>

#include "clock.h"
#include "grid/grid.h"

static void add_exactly_one(CCaDiCaL *solver, const int *literals, int count) {
    for (int k = 0; k <= count; k++) ccadical_add(solver, k < count ? literals[k] : 0);
    for (int k = 0; k < count; k++)
        for (int other = 0; other < k; other++)
            ccadical_add(solver, -literals[k]), ccadical_add(solver, -literals[other]),
                ccadical_add(solver, 0);
}

/* One digit in each cell, and one cell for each digit in each unit. The givens come first, which
 * lets the solver drop most of the rest as it arrives. */
static double seconds_to_solve(ninefold_puzzle puzzle) {
    Shape shape = shape_of(puzzle.box);
    double start = seconds_now();
    CCaDiCaL *solver = ccadical_init();
    int literals[MAX_SIZE];
    for (int cell = 0; cell < shape.cells; cell++)
        if (puzzle.givens[cell])
            ccadical_add(solver, cell * shape.size + puzzle.givens[cell]), ccadical_add(solver, 0);
    for (int group = 0; group < 4 * shape.cells; group++) {
        for (int k = 0; k < shape.size; k++)
            literals[k] =
                1 + (group < shape.cells
                         ? group * shape.size + k
                         : unit_cell(shape, group / shape.size - shape.size, k) * shape.size +
                               group % shape.size);
        add_exactly_one(solver, literals, shape.size);
    }
    ccadical_solve(solver);
    double taken = seconds_now() - start;
    ccadical_release(solver);
    return taken;
}

int main(int argc, char **argv) {
    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    if (argc != 2 || ninefold_reader_from_fd(&reader, open(argv[1], O_RDONLY), NULL))
        return fputs("usage: bench_textbook_sat FILE\n", stderr), 2;
    double total = 0;
    while (!ninefold_read(reader, &records) && records.puzzles.count && !records.invalid)
        for (size_t k = 0; k < records.puzzles.count; k++)
            total += seconds_to_solve(ninefold_puzzle_at(&records.puzzles, k));
    printf("%.6f\n", total);
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
    return 0;
}
