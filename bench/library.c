/* Times the library on a file of 9x9 puzzles held in memory. bench/run drives it.
 *
 *   bench_library FILE MODE [THREADS]
 *
 * It takes the first million, and prints puzzles a second; for `slowest`, the longest time that one
 * puzzle took; and for SIZE/call, the rate in such batches over that of one call each. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "ninefold.h"
#include "textbook.h"

enum { MOST_PUZZLES = 1 << 20 };

static const double SECONDS = 0.4;

static ninefold_context *context;
static ninefold_puzzles puzzles;
static uint8_t verdicts[MOST_PUZZLES], solutions[MOST_PUZZLES][81];
static size_t batch_size = MOST_PUZZLES;

static void one_call_each(void) {
    for (size_t k = 0; k < puzzles.count; k++)
        verdicts[k] = (uint8_t)ninefold_solve(puzzles.givens + 81 * k, solutions[k]);
}

static void in_batches(void) {
    for (size_t k = 0; k < puzzles.count; k += batch_size) {
        size_t left = puzzles.count - k;
        ninefold_puzzles part = {.count = left < batch_size ? left : batch_size,
                                 .givens = puzzles.givens + 81 * k,
                                 .marks = puzzles.marks ? puzzles.marks + 81 * k : NULL};
        ninefold_solve_batch(context, &part, verdicts + k, solutions[k]);
    }
}

static void time_pass(void (*solve)(void), double *best) {
    double start = seconds_now();
    solve();
    double taken = seconds_now() - start;
    if (taken < *best) *best = taken;
}

static double best_rate(void (*solve)(void)) {
    double best = 1e9;
    for (double start = seconds_now(); seconds_now() - start < SECONDS;) time_pass(solve, &best);
    return (double)puzzles.count / best;
}

/* The two take turns, as they may differ by less than the machine drifts in a second. */
static double batches_over_calls(void) {
    double calls = 1e9, batches = 1e9;
    for (double start = seconds_now(); seconds_now() - start < 2 * SECONDS;) {
        time_pass(one_call_each, &calls);
        time_pass(in_batches, &batches);
    }
    return calls / batches;
}

/* These are too slow for a whole file, so they get as far as they can in a second. */
static double textbook_rate(Method method) {
    in_batches();
    double start = seconds_now();
    size_t done = 0;
    for (; done < puzzles.count && (done % 16 || seconds_now() - start < 1); done++)
        if (textbook_count(puzzles.givens + 81 * done, method) != verdicts[done]) abort();
    return (double)done / (seconds_now() - start);
}

/* A puzzle's time is the better of two, which keeps the machine's hiccups out of it. */
static double slowest_seconds(void) {
    double slowest = 0;
    for (size_t k = 0; k < puzzles.count; k++) {
        double seconds = 1e9;
        for (int round = 0; round < 2; round++) {
            double start = seconds_now();
            ninefold_solve_batch(context,
                                 &(ninefold_puzzles){.count = 1, .givens = puzzles.givens + 81 * k},
                                 verdicts, NULL);
            double taken = seconds_now() - start;
            seconds = taken < seconds ? taken : seconds;
        }
        slowest = seconds > slowest ? seconds : slowest;
    }
    return slowest;
}

static double measure(const char *mode) {
    static const char *const methods[] = {"textbook", "fewest", "hidden"};
    for (Method method = FIRST_EMPTY_CELL; method <= HIDDEN_SINGLES; method++)
        if (strcmp(mode, methods[method]) == 0) return textbook_rate(method);
    if (strcmp(mode, "slowest") == 0) return slowest_seconds();
    if (strcmp(mode, "call") == 0) return best_rate(one_call_each);
    if (strcmp(mode, "batch") != 0) batch_size = strtoul(mode, NULL, 10);
    if (batch_size == 0) return 0;
    return strstr(mode, "/call") ? batches_over_calls() : best_rate(in_batches);
}

int main(int argc, char **argv) {
    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    if (argc < 3 || ninefold_context_new(&context) ||
        ninefold_set_threads(context, argc > 3 ? (unsigned)strtoul(argv[3], NULL, 10) : 1) ||
        ninefold_reader_from_fd(&reader, open(argv[1], O_RDONLY),
                                &(ninefold_read_options){.batch = MOST_PUZZLES}) ||
        ninefold_read(reader, &records) || records.invalid || !records.puzzles.count ||
        ninefold_size(records.puzzles.box) != 9) {
        fputs("usage: bench_library FILE batch|SIZE|call|SIZE/call|slowest|textbook|fewest|hidden"
              " [THREADS]\n",
              stderr);
        return 2;
    }
    puzzles = records.puzzles;
    printf("%.6f\n", measure(argv[2]));
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
    ninefold_context_free(context);
    return 0;
}
