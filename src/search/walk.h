/* One depth-first search of one puzzle, as any engine that makes one takes it. */
#ifndef NF_SEARCH_WALK_H
#define NF_SEARCH_WALK_H

#include "search/puzzle.h"

/* What a stalled search has learned about its puzzle. */
typedef struct {
    uint32_t blame[2][9][9]; /* [across or down][box][digit]: recent failures of guesses there */
    uint64_t random;
} Lessons;

typedef enum { WALK_FINISHED, WALK_AT_LIMIT, WALK_GAVE_UP, WALK_OUT_OF_MEMORY } WalkEnd;

typedef struct Walk {
    Puzzle puzzle;
    ninefold_box box; /* only the general engine reads it */
    uint64_t solution_limit;
    uint64_t guess_limit;
    uint8_t *solution; /* optional: gets the first solution, or each in turn for `visit` */
    bool (*visit)(struct Walk *walk);       /* optional; false gives up */
    bool (*should_stop)(struct Walk *walk); /* optional; asked now and then */
    void *user;

    /* These three are for the 9x9 engine. */
    /* Allows a quicker search of a puzzle without marks. It keeps a solution only if it finds no
     * other, and may need a guess where the rules would not. */
    bool any_order;
    /* Optional. A walk resumes from it unless it is empty, and leaves there what remains. */
    Frontier *frontier;
    /* Optional, zeroed at first. A walk that has it starts as if stalled. */
    Lessons *lessons;

    uint64_t solutions; /* out */
    uint64_t guesses;   /* out */
} Walk;

/* The puzzle must be in range. */
typedef WalkEnd WalkEngine(Walk *walk);

#endif
