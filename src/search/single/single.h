/* The one-puzzle engine: a depth-first walk with all nine boxes in one vector. */
#ifndef NF_SEARCH_SINGLE_H
#define NF_SEARCH_SINGLE_H

#include "search/puzzle.h"

/* Guesses without a solution after which a walk changes its branching rule. The hardest proper
 * puzzles known rarely reach it. It decides which of several solutions comes first. */
enum { PATIENCE = 1024 };

/* What a stalled search has learned about its puzzle. */
typedef struct {
    uint32_t blame[2][9][9]; /* [across or down][box][digit]: recent failures of guesses there */
    uint64_t random;
} Lessons;

typedef enum { WALK_FINISHED, WALK_AT_LIMIT, WALK_GAVE_UP } WalkEnd;

typedef struct Walk {
    Puzzle puzzle;
    uint64_t solution_limit;
    uint64_t guess_limit;
    uint8_t *solution; /* optional: gets the first solution, or each in turn for `visit` */
    bool (*visit)(struct Walk *walk);       /* optional; false gives up */
    bool (*should_stop)(struct Walk *walk); /* optional; asked now and then */
    void *user;
    /* Optional. A walk resumes from it unless it is empty, and leaves there what remains. */
    Frontier *frontier;
    /* Optional, zeroed at first. A walk that has it starts as if stalled. */
    Lessons *lessons;

    uint64_t solutions; /* out */
    uint64_t guesses;   /* out */
} Walk;

/* The puzzle must be in range. */
typedef WalkEnd SingleEngine(Walk *walk);

SingleEngine nf_single_baseline, nf_single_avx2, nf_single_avx512;

#endif
