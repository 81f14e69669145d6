/* Portable random numbers (splitmix64). Released seeds depend on every detail. */
#ifndef NF_GRID_RANDOM_H
#define NF_GRID_RANDOM_H

#include "grid/grid.h"

typedef struct {
    uint64_t state;
} Random;

INLINE uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

/* A stream of its own for each seed and number. */
INLINE Random random_stream(uint64_t seed, uint64_t number) {
    return (Random){scramble(scramble(seed + 1) ^ scramble(~number))};
}

INLINE int pick_below(Random *random, int bound) {
    return (int)((scramble(random->state += 0x9E3779B97F4A7C15) >> 32) * (uint64_t)bound >> 32);
}

static inline void mix_up(Random *random, uint16_t *items, int count) {
    for (int k = count - 1; k > 0; k--) {
        int other = pick_below(random, k + 1);
        uint16_t item = items[k];
        items[k] = items[other], items[other] = item;
    }
}

static inline void pick_order(Random *random, uint16_t *order, int count) {
    for (int k = 0; k < count; k++) order[k] = (uint16_t)k;
    mix_up(random, order, count);
}

/* A random equivalent of a grid. */
void nf_shuffle(Random *random, Shape shape, const uint8_t *grid, uint8_t *shuffled);

#endif
