/* The commonest text by far: a 9x9 grid as 81 characters of 1-9, with '.' or '0' for a blank. */
#ifndef NF_FORMATS_PLAIN_H
#define NF_FORMATS_PLAIN_H

#include "grid/cpu.h"
#include "grid/runs.h"

/* Returns whether the text is such a grid. */
INLINE bool decode_plain_9x9(const char *restrict text, uint8_t *restrict givens, bool *has_blank) {
    Bytes largest = {0}, smallest = ~largest;
    UNROLLED_FOR (run, CELL_RUNS) {
        Bytes bytes = load_run((const uint8_t *)text, run);
        Bytes digits = larger_bytes(bytes, (Bytes)(bytes == '.') & '0') - '0';
        store_run(givens, run, digits);
        largest = larger_bytes(largest, digits), smallest = smaller_bytes(smallest, digits);
    }
    *has_blank = any_byte((Bytes)(smallest == 0));
    return !any_byte((Bytes)(largest > 9));
}

/* Returns whether the digits were in range. */
INLINE bool format_plain_9x9(const uint8_t *restrict grid, char *restrict text) {
    UNROLLED_FOR (run, CELL_RUNS) {
        Bytes digits = load_run(grid, run);
        store_run((uint8_t *)text, run, digits + '0' - ((Bytes)(digits == 0) & ('0' - '.')));
    }
    return givens_in_range(grid);
}

/* The same for many lines. */
typedef struct {
    /* Takes up to `count` lines of `width` bytes, for as long as each is a grid with a blank and
     * ends in the same one or two bytes as the first. Returns how many it took. */
    size_t (*decode)(const char *text, size_t width, size_t count, uint8_t *givens);
    /* Writes a newline after each grid. */
    bool (*format)(const uint8_t *grids, size_t count, char *text);
} PlainLines;

extern const PlainLines nf_plain_baseline, nf_plain_avx2;

INLINE const PlainLines *best_plain_lines(void) {
#if defined(__x86_64__)
    if (cpu_level() >= CPU_AVX2) return &nf_plain_avx2;
#endif
    return &nf_plain_baseline;
}

#endif
