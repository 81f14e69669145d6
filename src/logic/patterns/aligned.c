/* Aligned exclusion: of the ways to fill two or three cells, those go that would leave no candidate
 * to a cell that sees them all. A digit that is in none of the rest is removed. */
#include "logic/patterns/patterns.h"

typedef struct {
    Sink *sink;
    int degree, cells[3];
    /* By set of digits, the cells with two to `degree` candidates that all lie in it. */
    CellSet within[ALL_DIGITS + 1];
} Alignment;

/* The digits of each cell that some allowed filling uses. A pair has a third cell with no digit. */
static void find_support(const Alignment *alignment, CellSet excluders, uint32_t supported[3]) {
    const Position *position = alignment->sink->position;
    const int *cells = alignment->cells;
    const CellSet *peers = position->geometry->peers;
    bool triple = alignment->degree == 3;
    uint32_t marks[3] = {position->marks[cells[0]], position->marks[cells[1]],
                         triple ? position->marks[cells[2]] : 0};
    uint32_t apart01 = -(uint32_t)(peers[cells[0]] >> cells[1] & 1);
    uint32_t apart02 = triple ? -(uint32_t)(peers[cells[0]] >> cells[2] & 1) : 0,
             apart12 = triple ? -(uint32_t)(peers[cells[1]] >> cells[2] & 1) : 0;
    FOR_EACH_BIT (first, marks[0]) {
        uint32_t a = 1U << first;
        FOR_EACH_BIT (second, marks[1] & ~(a & apart01)) {
            uint32_t b = 1U << second, thirds = marks[2] & ~(a & apart02) & ~(b & apart12),
                     allowed = 0;
            if (supported[0] & a && supported[1] & b && supported[2] == marks[2]) continue;
            FOR_EACH_BIT (third, thirds)
                allowed |= (uint32_t) !(alignment->within[a | b | 1U << third] & excluders)
                           << third;
            if (triple ? allowed : !(alignment->within[a | b] & excluders))
                supported[0] |= a, supported[1] |= b, supported[2] |= allowed;
        }
    }
}

static bool try_cells(Alignment *alignment, CellSet excluders) {
    Sink *sink = alignment->sink;
    uint32_t digits = 0, supported[3] = {0};
    for (int k = 0; k < alignment->degree; k++)
        digits |= sink->position->marks[alignment->cells[k]];
    /* What one excluder can do, an easier technique has done. */
    excluders &= alignment->within[digits];
    if (!several_cells(excluders)) return false;
    find_support(alignment, excluders, supported);
    uint32_t unsupported = 0;
    for (int k = 0; k < alignment->degree; k++)
        unsupported |= sink->position->marks[alignment->cells[k]] & ~supported[k];
    if (!unsupported) return false;
    Step *step = begin_step(sink, alignment->degree == 2 ? NINEFOLD_ALIGNED_PAIR_EXCLUSION
                                                         : NINEFOLD_ALIGNED_TRIPLE_EXCLUSION);
    for (int k = 0; k < alignment->degree; k++)
        add_cell(step, alignment->cells[k]), add_removals(sink, alignment->cells[k], ~supported[k]);
    FOR_EACH_CELL (cell, excluders) add_other_cell(step, cell);
    step->digits = digits;
    return offer(sink);
}

bool nf_find_aligned_exclusion(Sink *sink, int degree) {
    const Position *position = sink->position;
    const CellSet *peers = position->geometry->peers;
    Alignment alignment;
    alignment.sink = sink;
    alignment.degree = degree;
    CellSet small = 0, open = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        int count = count_bits(position->marks[cell]);
        if (count >= 2) open |= cell_set(cell), small |= count <= degree ? cell_set(cell) : 0;
    }
    CellSet lacking[9];
    for (int digit = 0; digit < 9; digit++) lacking[digit] = ~cells_with(position, digit);
    alignment.within[ALL_DIGITS] = small;
    for (int set = ALL_DIGITS - 1; set >= 0; set--)
        alignment.within[set] =
            alignment.within[set | (set + 1)] & lacking[__builtin_ctz(~(unsigned)set)];

    FOR_EACH_CELL (second, open) {
        FOR_EACH_CELL (first, open & (cell_set(second) - 1)) {
            CellSet excluders = small & peers[first] & peers[second];
            if (!several_cells(excluders)) continue;
            alignment.cells[0] = first, alignment.cells[1] = second;
            if (degree == 2 && try_cells(&alignment, excluders)) return true;
            /* The scale asks for a third cell that is small and sees one of the others. It must see
             * two of the excluders too. */
            CellSet once = 0, twice = 0;
            FOR_EACH_CELL (cell, degree == 3 ? excluders : 0)
                twice |= once & peers[cell], once |= peers[cell];
            FOR_EACH_CELL (third, twice & small & (peers[first] | peers[second]) &
                                      ~(cell_set(first) | cell_set(second))) {
                alignment.cells[2] = third;
                if (try_cells(&alignment, excluders & peers[third])) return true;
            }
        }
    }
    return false;
}
