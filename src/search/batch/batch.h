/* The batch engine: 128, 256 or 512 searches at once, one in each bit of a vector. */
#ifndef NF_SEARCH_BATCH_H
#define NF_SEARCH_BATCH_H

#include "search/job.h"

/* Where a thread's engine gets its puzzles, and leaves those that do not suit it. */
typedef struct Supply {
    const Job *job;
    /* Takes puzzles in a row, and returns how many: a few times `lanes` while there are plenty, so
     * that they can be prefetched. 0 ends the supply. */
    size_t (*claim)(struct Supply *supply, size_t lanes, size_t *first);
    /* Has a stalled puzzle searched from its start by other means. */
    void (*hand_over)(struct Supply *supply, size_t index);
    void (*postpone)(struct Supply *supply, size_t index);
    bool (*should_stop)(struct Supply *supply);
} Supply;

typedef struct {
    uint64_t solutions;
    uint64_t guesses;
} Effort;

enum { BATCH_ALIGNMENT = 64, FEWEST_LANES = 128 };

/* Every function takes the engine's aligned working memory. */
typedef struct {
    size_t memory_size;

    /* Records a result for each puzzle that it claims, unless told to stop. */
    void (*solve)(void *memory, Supply *supply);

    /* Sets the flags that ninefold_find_clashes gives as true. */
    void (*mark_clashes)(void *memory, const ninefold_puzzles *puzzles, const uint8_t *verdicts,
                         bool *clashes);

    /* The rest spread one puzzle's count over all the lanes. */
    void (*begin_count)(void *memory, Puzzle puzzle);
    /* Starts a lane on a frontier's nodes. One is idle after take_lane, and at least FEWEST_LANES
     * after begin_count or a false count_some. */
    void (*add_lane)(void *memory, const Triads *nodes, int count);
    /* Moves the oldest node of many lanes to the empty `offer`. False if none has any to spare. */
    bool (*shed_nodes)(void *memory, Frontier *offer);
    /* Removes the work of the lane that seems to have the most. False if there is none. */
    bool (*take_lane)(void *memory, Frontier *frontier);
    /* Counts for some tens of microseconds and adds to `effort`, whose first solution goes to
     * `solution`. False once no work is left. */
    bool (*count_some)(void *memory, Effort *effort, uint8_t *solution);
} BatchEngine;

extern const BatchEngine nf_batch_baseline, nf_batch_avx2, nf_batch_avx512;

#endif
