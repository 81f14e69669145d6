/* The textbook solver, and two classic improvements: the first steps towards the engines. */
#ifndef BENCH_TEXTBOOK_H
#define BENCH_TEXTBOOK_H

#include <stdint.h>

typedef enum {
    FIRST_EMPTY_CELL,  /* fill the forced cells, then backtrack on the first empty one */
    FEWEST_CANDIDATES, /* backtrack on the cell with the fewest candidates */
    HIDDEN_SINGLES,    /* and place any digit that has one cell left in a unit */
} Method;

/* Counts solutions up to 2. */
int textbook_count(const uint8_t givens[81], Method method);

#endif
