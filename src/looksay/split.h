/* Reading a string out, and cutting it into parts that never again affect each other. */
#ifndef LOOKSAY_SPLIT_H
#define LOOKSAY_SPLIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char *digits;
    size_t length;
    /* Steps since a run last exceeded 9 or, failing that, since the start; at most MATURE. */
    int age;
} Term;

/* From this age on, Conway's rule finds the cuts. */
enum { MATURE = 2 };

/* The next term, for the caller to free. Its digits are NULL if memory runs out. */
Term ls_say(Term term);

/* A flag for each position, set where a part begins, for the caller to free; or NULL. */
uint8_t *ls_find_cuts(Term term);

#endif
