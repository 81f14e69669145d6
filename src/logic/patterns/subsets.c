/* Naked and hidden subsets, and fish. */
#include "logic/patterns/patterns.h"
#include "logic/patterns/tight.h"

static Step *begin_subset(Tight *tight, ninefold_technique technique, uint32_t slots,
                          uint32_t digits) {
    Step *step = begin_step(tight->sink, technique);
    step->digits = digits;
    step->units[step->unit_count++] = (uint8_t)tight->unit;
    add_slots(tight->sink, tight->unit, slots);
    return step;
}

static bool found_naked(Tight *tight, uint32_t slots, uint32_t digits) {
    static const ninefold_technique by_size[] = {
        [2] = NINEFOLD_NAKED_PAIR, NINEFOLD_NAKED_TRIPLE, NINEFOLD_NAKED_QUAD};
    begin_subset(tight, by_size[tight->members], slots, digits);
    remove_in_slots(tight->sink, tight->unit, tight->sink->position->open[tight->unit] & ~slots,
                    digits);
    return offer(tight->sink);
}

static bool found_hidden(Tight *tight, uint32_t digits, uint32_t slots) {
    static const ninefold_technique by_size[] = {
        [2] = NINEFOLD_HIDDEN_PAIR, NINEFOLD_HIDDEN_TRIPLE, NINEFOLD_HIDDEN_QUAD};
    begin_subset(tight, by_size[tight->members], slots, digits);
    remove_in_slots(tight->sink, tight->unit, slots, ~digits);
    return offer(tight->sink);
}

static bool found_direct(Tight *tight, uint32_t digits, uint32_t slots) {
    for (int digit = 0; digit < tight->sink->position->size; digit++) {
        uint32_t places = tight->sets[digit], left = places & ~slots;
        if (!is_single(left) || left == places) continue;
        Step *step = begin_subset(tight,
                                  tight->members == 2 ? NINEFOLD_DIRECT_HIDDEN_PAIR
                                                      : NINEFOLD_DIRECT_HIDDEN_TRIPLE,
                                  slots, digits);
        step->placement =
            candidate_of(cell_at(tight->sink->position, tight->unit, __builtin_ctz(left)), digit);
        return offer(tight->sink);
    }
    return false;
}

/* In a unit with fewer than `least_open` empty cells, an easier subset makes the same removals. */
INLINE bool find_subset(Sink *sink, int degree, bool naked, int least_open,
                        bool (*found)(Tight *, uint32_t, uint32_t)) {
    const Position *position = sink->position;
    uint32_t marks[SET_ROOM] = {0};
    Tight tight = {.members = degree, .found = found, .sink = sink};
    for (int k = 0; k < 3 * position->size; k++) {
        int unit = tight.unit = position->geometry->unit_order[k];
        if (count_bits(position->open[unit]) < (sink->thorough ? degree + 1 : least_open)) continue;
        if (naked) marks_in(position, unit, marks);
        tight.sets = naked ? marks : places_in(position, unit);
        if (find_tight(&tight,
                       naked ? position->open[unit] : all_digits(position->geometry->shape)))
            return true;
    }
    return false;
}

bool nf_find_naked_subset(Sink *sink, int degree) {
    return find_subset(sink, degree, true, 2 * degree, found_naked);
}

bool nf_find_hidden_subset(Sink *sink, int degree) {
    return find_subset(sink, degree, false, 2 * degree + 1, found_hidden);
}

bool nf_find_direct_hidden_subset(Sink *sink, int degree) {
    return find_subset(sink, degree, false, degree + 1, found_direct);
}

/* Here `unit` is the first line of the base's kind. */
static bool found_fish(Tight *tight, uint32_t bases, uint32_t covers) {
    static const ninefold_technique by_size[] = {
        [2] = NINEFOLD_X_WING, NINEFOLD_SWORDFISH, NINEFOLD_JELLYFISH};
    Sink *sink = tight->sink;
    int digit = tight->digit, first_cover = sink->position->size - tight->unit;
    Step *step = begin_step(sink, by_size[tight->members]);
    step->digits = 1U << digit;
    FOR_EACH_BIT (line, covers) {
        step->other_units[step->other_unit_count++] = (uint8_t)(first_cover + line);
        remove_in_slots(sink, first_cover + line,
                        places_in(sink->position, first_cover + line)[digit] & ~bases,
                        step->digits);
    }
    FOR_EACH_BIT (line, step->removal_count ? bases : 0) {
        step->units[step->unit_count++] = (uint8_t)(tight->unit + line);
        add_slots(sink, tight->unit + line, tight->sets[line]);
    }
    return offer(sink);
}

bool nf_find_fish(Sink *sink, int degree) {
    const Position *position = sink->position;
    uint32_t lines[SET_ROOM] = {0};
    Tight tight = {.sets = lines, .members = degree, .found = found_fish, .sink = sink};
    for (tight.unit = position->size; tight.unit >= 0; tight.unit -= position->size) {
        for (tight.digit = 0; tight.digit < position->size; tight.digit++) {
            uint32_t open = 0;
            for (int line = 0; line < position->size; line++) {
                lines[line] = places_in(position, tight.unit + line)[tight.digit];
                open |= (uint32_t)(lines[line] != 0) << line;
            }
            if (count_bits(open) >= (sink->thorough ? degree + 1 : 2 * degree) &&
                find_tight(&tight, open))
                return true;
        }
    }
    return false;
}
