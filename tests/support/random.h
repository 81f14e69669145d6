/* A seeded generator for tests and benchmarks (splitmix64). */
#ifndef TESTS_SUPPORT_RANDOM_H
#define TESTS_SUPPORT_RANDOM_H

#include <stdint.h>

static inline uint64_t next_random(uint64_t *state) {
    uint64_t value = *state += 0x9E3779B97F4A7C15;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

static inline int random_below(uint64_t *state, int bound) {
    return (int)(next_random(state) % (uint64_t)bound);
}

static inline void random_order(uint64_t *state, int *order, int count) {
    for (int k = 0; k < count; k++) {
        int other = random_below(state, k + 1);
        order[k] = k;
        order[k] = order[other];
        order[other] = k;
    }
}

#endif
