/* XY-Wing and XYZ-Wing: whichever digit the pivot takes, one of the wing's cells is z. */
#include "logic/patterns/patterns.h"

enum { MOST_PEERS = 3 * MAX_SIZE };

/* In the order of box, row and column. */
static int list_peers(const Position *position, int cell, uint16_t peers[MOST_PEERS]) {
    const Geometry *geometry = position->geometry;
    int count = 0;
    for (int k = 0; k < 3; k++) {
        int kind = (k + BOX) % 3, unit = geometry->units[cell][kind];
        uint32_t listed =
            kind == BOX ? 1U << geometry->slots[cell][BOX] : geometry->shared[cell][kind][BOX];
        FOR_EACH_BIT (slot, position->open[unit] & ~listed)
            peers[count++] = (uint16_t)cell_at(position, unit, slot);
    }
    return count;
}

static bool sees(const Geometry *geometry, int a, int b) {
    const uint8_t *first = geometry->units[a], *second = geometry->units[b];
    return a != b && (first[ROW] == second[ROW] || first[COLUMN] == second[COLUMN] ||
                      first[BOX] == second[BOX]);
}

static bool offer_wing(Sink *sink, int pivot, int first, int second) {
    const Position *position = sink->position;
    uint32_t z = position->marks[first] & position->marks[second];
    bool pivot_has_z = position->marks[pivot] & z;
    Step *step = begin_step(sink, pivot_has_z ? NINEFOLD_XYZ_WING : NINEFOLD_XY_WING);
    add_cell(step, pivot), add_cell(step, first), add_cell(step, second);
    step->digits = position->marks[pivot] & ~z;
    step->other_digits = z;
    uint16_t peers[MOST_PEERS];
    for (int k = 0, count = list_peers(position, first, peers); k < count; k++)
        if (position->marks[peers[k]] & z && sees(position->geometry, peers[k], second) &&
            (!pivot_has_z || sees(position->geometry, peers[k], pivot)))
            add_removals(sink, peers[k], z);
    return offer(sink);
}

bool nf_find_wing(Sink *sink, int degree) {
    const Position *position = sink->position;
    for (int pivot = 0; pivot < position->geometry->shape.cells; pivot++) {
        uint32_t digits = position->marks[pivot];
        if (count_bits(digits) != degree) continue;
        uint16_t ends[MOST_PEERS];
        int count = 0;
        for (int k = 0, peers = list_peers(position, pivot, ends); k < peers; k++) {
            uint32_t marks = position->marks[ends[k]];
            ends[count] = ends[k];
            count += (int)is_single(marks & (marks - 1)) & (int)is_single(digits & ~marks);
        }
        for (int a = 0; a < count; a++) {
            for (int b = a + 1; b < count; b++) {
                uint32_t first = position->marks[ends[a]], second = position->marks[ends[b]],
                         z = first & second;
                if (is_single(z) && (first ^ second) == (digits & ~z) &&
                    offer_wing(sink, pivot, ends[a], ends[b]))
                    return true;
            }
        }
    }
    return false;
}
