#ifndef NF_GRID_CANON_LEAST_H
#define NF_GRID_CANON_LEAST_H

#include <stdint.h>

/* Writes the least equivalent of a 9x9 grid that is in range, and returns its automorphisms. */
typedef uint32_t LeastForm(const uint8_t *grid, uint8_t *least);

LeastForm nf_least_baseline, nf_least_ssse3;

#endif
