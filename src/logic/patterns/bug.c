/* Bivalue universal grave: if every empty cell had two candidates, and every candidate two places
 * in each unit, there would be no solution or two. So one of the candidates beyond that must hold.
 */
#include "logic/patterns/patterns.h"
#include "logic/patterns/tight.h"

typedef struct {
    uint32_t extras[CELLS], all_extras;
    CellSet guardians, seen_by_all;
    uint32_t other_slots; /* the empty ones besides the guardians', in the unit tried for type 3 */
} Grave;

/* An extra candidate shows as a digit with more than two places in a unit, of which only one is a
 * cell with more than two candidates. */
static bool find_grave(const Position *position, Grave *grave) {
    *grave = (Grave){.seen_by_all = ~(CellSet)0};
    for (int unit = 0; unit < 27; unit++) {
        uint32_t crowded = 0;
        FOR_EACH_BIT (slot, position->open[unit])
            crowded |= (uint32_t)(count_bits(position->marks[cell_at(position, unit, slot)]) > 2)
                       << slot;
        for (int digit = 0; digit < 9; digit++) {
            uint32_t places = places_in(position, unit)[digit];
            if (!places || count_bits(places) == 2) continue;
            if (!(places & crowded)) return false;
            if (!is_single(places & crowded)) continue;
            int cell = cell_at(position, unit, __builtin_ctz(places & crowded));
            grave->extras[cell] |= 1U << digit, grave->all_extras |= 1U << digit;
            grave->guardians |= cell_set(cell);
            grave->seen_by_all &= position->geometry->peers[cell];
        }
    }
    for (int unit = 0; unit < 27; unit++) {
        uint32_t once = 0, twice = 0, thrice = 0;
        FOR_EACH_BIT (slot, position->open[unit]) {
            int cell = cell_at(position, unit, slot);
            uint32_t rest = position->marks[cell] & ~grave->extras[cell];
            if (count_bits(rest) != 2) return false;
            thrice |= twice & rest, twice |= once & rest, once |= rest;
        }
        if (thrice || once != twice) return false;
    }
    return grave->guardians != 0;
}

static Step *begin_bug(Sink *sink, const Grave *grave, int type, int surcharge) {
    Step *step = begin_step(sink, NINEFOLD_BUG);
    step->type = (uint8_t)type;
    step->rating += (uint8_t)surcharge;
    step->digits = grave->all_extras;
    FOR_EACH_CELL (cell, grave->guardians) add_cell(step, cell);
    return step;
}

/* The guardians' slots in their unit of a kind, or 0 if they are not all in one. */
static uint32_t common_slots(const Position *position, const Grave *grave, int kind, int *unit) {
    uint32_t slots = 0;
    *unit = position->geometry->units[first_cell(grave->guardians)][kind];
    FOR_EACH_CELL (cell, grave->guardians) {
        if (position->geometry->units[cell][kind] != *unit) return 0;
        slots |= 1U << position->geometry->slots[cell][kind];
    }
    return slots;
}

/* Two guardians in a unit share a digit that has no other place there. One of them takes it, and
 * the other an extra. */
static bool try_type_4(Sink *sink, const Grave *grave, int unit, uint32_t slots) {
    const Position *position = sink->position;
    int first = cell_at(position, unit, __builtin_ctz(slots)),
        second = cell_at(position, unit, 31 - __builtin_clz(slots));
    uint32_t shared = position->marks[first] & position->marks[second] & ~grave->all_extras;
    if (count_bits(slots) != 2 || !is_single(shared)) return false;
    Step *step = begin_bug(sink, grave, 4, 1);
    step->other_digits = shared;
    step->units[step->unit_count++] = (uint8_t)unit;
    FOR_EACH_CELL (cell, grave->guardians)
        add_removals(sink, cell, ~(shared | grave->extras[cell]));
    return offer(sink);
}

static bool found_subset(Tight *tight, uint32_t slots, uint32_t digits) {
    const Grave *grave = tight->extra;
    if (grave->all_extras & ~digits) return false;
    Step *step = begin_bug(tight->sink, grave, 3, tight->members);
    step->other_digits = digits;
    step->units[step->unit_count++] = (uint8_t)tight->unit;
    FOR_EACH_BIT (slot, slots)
        add_other_cell(step, cell_at(tight->sink->position, tight->unit, slot));
    remove_in_slots(tight->sink, tight->unit, grave->other_slots & ~slots, digits);
    return offer(tight->sink);
}

static bool try_type_3(Sink *sink, Grave *grave, int unit, uint32_t slots) {
    uint32_t marks[SET_ROOM] = {0}, others = sink->position->open[unit] & ~slots;
    marks_in(sink->position, unit, marks);
    grave->other_slots = others;
    for (int size = 2; size <= 6 && !is_single(grave->all_extras); size++) {
        Tight tight = {marks, size, found_subset, sink, unit, .extra = grave};
        if (choose_tight(&tight, small_sets(marks, others, size), size - 1, 0, 0)) return true;
    }
    return false;
}

bool nf_find_bug(Sink *sink, int degree) {
    (void)degree;
    Grave grave;
    if (!find_grave(sink->position, &grave)) return false;
    if (!several_cells(grave.guardians)) {
        begin_bug(sink, &grave, 1, 0);
        add_removals(sink, first_cell(grave.guardians), ~grave.all_extras);
        return offer(sink);
    }
    begin_bug(sink, &grave, 2, 1);
    FOR_EACH_CELL (cell, is_single(grave.all_extras) ? grave.seen_by_all : 0)
        add_removals(sink, cell, grave.all_extras);
    if (offer(sink)) return true;
    for (int k = 0, unit = 0; k < 6; k++) {
        uint32_t slots = common_slots(sink->position, &grave, (k + BOX) % 3, &unit);
        if (slots &&
            (k < 3 ? try_type_4(sink, &grave, unit, slots) : try_type_3(sink, &grave, unit, slots)))
            return true;
    }
    return false;
}
