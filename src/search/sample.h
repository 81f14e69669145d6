/* Judges from a job's first puzzles which engine should have the rest. */
#ifndef NF_SEARCH_SAMPLE_H
#define NF_SEARCH_SAMPLE_H

#include "search/context.h"

enum {
    /* A search that outlasts the first turns of both its branching rules moves to the lanes. */
    LONG_SEARCH_GUESSES = 10 * PATIENCE,
    /* Work is measured in guesses, and a puzzle that needs none costs about as much as one. A
     * sheet's rounds cost the same whether its lanes are full or not, and this much work repays
     * the ones that are nearly empty. */
    WORK_FOR_A_SHEET = 520,
    PUZZLES_FOR_A_SHEET = 144, /* however easy */
    FEWEST_FOR_A_SHEET = 6,
};

/* What a job's first puzzles have taken on the one-puzzle engine. */
typedef struct {
    size_t puzzles;
    uint64_t work;
} Sample;

/* The way to a second solution is deep and narrow, and so gains little from idle lanes. */
INLINE uint64_t work_of(const Walk *walk) {
    return 1 + (walk->solutions == 2 ? walk->guesses / 4 : walk->guesses);
}

/* Judges the 9x9 puzzles that are `left` by those before them. */
INLINE bool worth_a_sheet(EngineChoice engine, size_t left, Sample sample) {
    if (engine != ENGINE_AUTO) return engine == ENGINE_BATCH;
    /* A search is only as quick in lanes as it is shallow, so a few puzzles never pay. */
    if (left < FEWEST_FOR_A_SHEET) return false;
    /* As if three more had taken no work, since one hard puzzle says little of the rest. */
    return left >= PUZZLES_FOR_A_SHEET ||
           left * sample.work >= WORK_FOR_A_SHEET * (sample.puzzles + 3);
}

#endif
