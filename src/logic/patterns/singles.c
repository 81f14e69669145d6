#include "logic/patterns/patterns.h"

enum { LINE_SINGLE_RATING = 15 };

static bool offer_hidden_single(Sink *sink, int unit, int digit) {
    const Position *position = sink->position;
    bool last = is_single(position->open[unit]);
    Step *step = begin_step(sink, last ? NINEFOLD_FULL_HOUSE : NINEFOLD_HIDDEN_SINGLE);
    if (!last && unit < 2 * position->size) step->rating = LINE_SINGLE_RATING;
    step->placement = candidate_of(
        cell_at(position, unit, __builtin_ctz(places_in(position, unit)[digit])), digit);
    step->digits = 1U << digit;
    step->units[step->unit_count++] = (uint8_t)unit;
    return offer(sink);
}

bool nf_find_hidden_single(Sink *sink, int degree) {
    (void)degree;
    const Position *position = sink->position;
    int size = position->size;
    for (int kind = BOX; kind >= ROW; kind--)
        FOR_EACH_BIT (index, position->nearly_full[kind])
            FOR_EACH_BIT (digit, position->lone[kind * size + index])
                if (offer_hidden_single(sink, kind * size + index, digit)) return true;
    for (int kind = BOX; kind >= ROW; kind--) {
        uint32_t units = 0;
        UNROLLED_FOR (index, 9)
            units |= (uint32_t)(position->lone[kind * size + index] != 0) << index;
        for (int index = 9; index < size; index++)
            units |= (uint32_t)(position->lone[kind * size + index] != 0) << index;
        FOR_EACH_BIT (index, units & ((1U << size) - 1) & ~position->nearly_full[kind])
            FOR_EACH_BIT (digit, position->lone[kind * size + index])
                if (offer_hidden_single(sink, kind * size + index, digit)) return true;
    }
    return false;
}

bool nf_find_naked_single(Sink *sink, int degree) {
    (void)degree;
    const Position *position = sink->position;
    for (int cell = 0; cell < position->geometry->shape.cells; cell++) {
        uint32_t marks = position->marks[cell];
        if ((marks == 0) | ((marks & (marks - 1)) != 0)) continue;
        Step *step = begin_step(sink, NINEFOLD_NAKED_SINGLE);
        step->placement = candidate_of(cell, __builtin_ctz(marks));
        step->digits = marks;
        if (offer(sink)) return true;
    }
    return false;
}
