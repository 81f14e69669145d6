/* One try each at a batch of puzzles, and how near each came to the recipe. */
#ifndef NF_GENERATE_ATTEMPT_H
#define NF_GENERATE_ATTEMPT_H

#include "generate/carve.h"

/* A miss is 0 for a puzzle that meets the recipe. */
#define HOPELESS UINT32_MAX

/* Below this, a puzzle has the step that was asked for, and only harder ones to get rid of. */
enum { LACKS_THE_STEP = 1000 };

typedef struct {
    Random random;
    const uint8_t *pattern; /* optional */
    const uint8_t *parent;  /* optional: a near miss to vary, in place of a fresh start */
    uint32_t miss;          /* in: the worst that is of interest; out: its own */
} Attempt;

/* Leaves the puzzles in the shop's grids, and adds their cost to *work. If `one_is_enough`, those
 * after a success are not judged. Returns false if the crew has been stopped. */
bool nf_attempt(Workshop *shop, const ninefold_recipe *recipe, Attempt *attempts, size_t count,
                bool one_is_enough, uint64_t *work);

#endif
