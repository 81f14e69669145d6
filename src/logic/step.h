/* Building steps, and passing them on. */
#ifndef NF_LOGIC_STEP_H
#define NF_LOGIC_STEP_H

#include "logic/position.h"

typedef ninefold_step Step;

/* A finder builds each step that it finds in `step`, and offers it. */
typedef struct Sink {
    const Position *position;
    Step *step;
    /* If set, it is shown every step of the technique. Otherwise the first, or where steps of one
     * technique differ in rating the easiest, ends the search and stays in `step`. */
    void (*collect)(struct Sink *sink);
    bool thorough; /* include the steps that an easier technique is sure to make first */
} Sink;

/* Returns whether a step has ended the search. `degree` tells apart techniques that share one. */
typedef bool Finder(Sink *sink, int degree);

/* The rating of a technique's easiest steps. */
int nf_base_rating(ninefold_technique technique);

INLINE Step *begin_step(Sink *sink, ninefold_technique technique) {
    Step *step = sink->step;
    step->technique = (uint8_t)technique;
    step->rating = (uint8_t)nf_base_rating(technique);
    step->type = step->argument = step->placement.digit = 0;
    step->removal_count = step->link_count = step->digits = step->other_digits = 0;
    step->cell_count = step->other_cell_count = step->unit_count = step->other_unit_count = 0;
    return step;
}

INLINE ninefold_candidate candidate_of(int cell, int digit) {
    return (ninefold_candidate){(uint16_t)cell, (uint8_t)(digit + 1)};
}

/* Removes those of `digits` that the cell has. */
INLINE void add_removals(Sink *sink, int cell, uint32_t digits) {
    Step *step = sink->step;
    FOR_EACH_BIT (digit, digits & sink->position->marks[cell])
        if (step->removal_count < NINEFOLD_MAX_REMOVALS)
            step->removals[step->removal_count++] = candidate_of(cell, digit);
}

INLINE void remove_in_slots(Sink *sink, int unit, uint32_t slots, uint32_t digits) {
    FOR_EACH_BIT (slot, slots) add_removals(sink, cell_at(sink->position, unit, slot), digits);
}

INLINE void add_cell(Step *step, int cell) {
    if (step->cell_count < NINEFOLD_MAX_STEP_CELLS)
        step->cells[step->cell_count++] = (uint16_t)cell;
}

INLINE void add_other_cell(Step *step, int cell) {
    if (step->other_cell_count < NINEFOLD_MAX_STEP_CELLS)
        step->other_cells[step->other_cell_count++] = (uint16_t)cell;
}

INLINE void add_slots(Sink *sink, int unit, uint32_t slots) {
    FOR_EACH_BIT (slot, slots) add_cell(sink->step, cell_at(sink->position, unit, slot));
}

/* Passes the step on if it changes anything. Returns whether that ends the search. */
INLINE bool offer(Sink *sink) {
    if (!sink->step->removal_count && !sink->step->placement.digit) return false;
    if (sink->collect) sink->collect(sink);
    return !sink->collect;
}

#endif
