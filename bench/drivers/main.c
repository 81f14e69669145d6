/* Times one call of the C libraries. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../clock.h"
#include "driver.h"

static const double SECONDS = 0.1;

void require(bool success) {
    if (success) return;
    fputs("bench_calls: a call failed\n", stderr);
    exit(2);
}

static double best_seconds(Pass *pass) {
    double best = 1e9, end = seconds_now() + SECONDS;
    for (int passes = 0; passes < 2 || seconds_now() < end; passes++) {
        double start = seconds_now();
        pass();
        double taken = seconds_now() - start;
        if (taken < best) best = taken;
    }
    return best;
}

int main(int argc, char **argv) {
    if (argc != 3 && argc != 4) {
        fputs("usage: bench_calls CALL FILE each|batch, or bench_calls looksay_CALL TERM\n",
              stderr);
        return 2;
    }
    Pass *pass = argc == 3 ? prepare_looksay(argv[1], argv[2])
                           : prepare_sudoku(argv[1], argv[2], strcmp(argv[3], "each") == 0);
    if (pass)
        printf("%.9f\n", best_seconds(pass));
    else
        puts("absent");
    return 0;
}
