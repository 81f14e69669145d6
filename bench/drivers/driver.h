/* What the parts of bench_calls share. bench/interfaces.py describes its arguments. */
#ifndef BENCH_DRIVER_H
#define BENCH_DRIVER_H

#include <stdbool.h>

typedef void Pass(void);

/* These get a call's input ready and return one pass of it, or NULL if they have no such call. */
Pass *prepare_sudoku(const char *call, const char *file, bool one_at_a_time);
Pass *prepare_looksay(const char *call, const char *number);

/* Ends the program, since a call that failed would pass for a fast one. */
void require(bool success);

#endif
