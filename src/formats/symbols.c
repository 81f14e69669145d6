/* Reading one grid in the symbols of another. */
#include "grid/grid.h"

void ninefold_adopt_symbols(ninefold_box box, const char *parsed_symbols,
                            const char *puzzle_symbols, uint8_t *givens, uint32_t *marks) {
    if (!parsed_symbols || !puzzle_symbols || !givens) return;
    size_t size = ninefold_size(box);
    if (strncmp(parsed_symbols, puzzle_symbols, size) == 0 ||
        strnlen(parsed_symbols, size) < size || strnlen(puzzle_symbols, size) < size ||
        !nf_puzzle_in_range(&(ninefold_puzzle){box, givens, marks}))
        return;
    uint32_t used = 0, all = all_digits(shape_of(box));
    for (size_t cell = 0; cell < size * size; cell++)
        used |= 1U << givens[cell] >> 1 | (marks && marks[cell] != all ? marks[cell] : 0);

    uint8_t meaning[MAX_SIZE + 1] = {0};
    FOR_EACH_BIT (digit, used) {
        const char *found = memchr(puzzle_symbols, parsed_symbols[digit], size);
        if (!found) return;
        meaning[digit + 1] = (uint8_t)(found - puzzle_symbols + 1);
    }
    for (size_t cell = 0; cell < size * size; cell++) {
        givens[cell] = meaning[givens[cell]];
        if (!marks || marks[cell] == all) continue;
        uint32_t meant = 0;
        FOR_EACH_BIT (digit, marks[cell]) meant |= 1U << meaning[digit + 1] >> 1;
        marks[cell] = meant;
    }
}
