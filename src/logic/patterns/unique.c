/* Unique rectangles and loops.
 *
 * A deadly pattern is a loop of cells that meets each unit twice or not at all. If they held only
 * the same two digits, those could be swapped for a second solution. So one of the cells that have
 * other candidates, the guardians, must take one of those. */
#include "logic/patterns/patterns.h"
#include "logic/patterns/tight.h"

enum { LONGEST_LOOP = 18 };

typedef struct {
    Sink draft; /* builds each step in `candidate` */
    Sink *sink;
    Step candidate;
    bool found;
    uint32_t pair;
    CellSet eligible;
    int length, guardian_count;
    uint8_t loop[LONGEST_LOOP], guardians[LONGEST_LOOP];
    uint32_t extras; /* the guardians' other candidates */
} Loops;

static Step *begin_loop_step(Loops *loops, int type, int surcharge) {
    Step *step = begin_step(&loops->draft,
                            loops->length == 4 ? NINEFOLD_UNIQUE_RECTANGLE : NINEFOLD_UNIQUE_LOOP);
    step->rating = (uint8_t)(nf_base_rating(NINEFOLD_UNIQUE_RECTANGLE) + surcharge +
                             (loops->length >= 10 ? 5 : loops->length / 2 - 2));
    step->type = (uint8_t)type;
    step->digits = loops->pair;
    step->other_digits = loops->extras;
    for (int k = 0; k < loops->length; k++) add_cell(step, loops->loop[k]);
    return step;
}

/* Keeps the easiest step, and of those the lowest type. Returns false, as the search goes on. */
static bool consider(Loops *loops) {
    const Step *step = &loops->candidate, *best = loops->sink->step;
    bool better = !loops->found || step->rating < best->rating ||
                  (step->rating == best->rating && step->type < best->type);
    if (!step->removal_count || !(better || loops->sink->collect)) return false;
    *loops->sink->step = *step;
    loops->found = offer(loops->sink);
    return false;
}

static uint32_t guardian_slots(const Loops *loops, int kind) {
    const Geometry *geometry = loops->draft.position->geometry;
    return 1U << geometry->slots[loops->guardians[0]][kind] |
           1U << geometry->slots[loops->guardians[1]][kind];
}

static Step *begin_type_3(Tight *tight, int surcharge, uint32_t slots, uint32_t digits) {
    Loops *loops = tight->extra;
    Step *step = begin_loop_step(loops, 3, surcharge);
    step->other_digits = digits;
    step->units[step->unit_count++] = (uint8_t)tight->unit;
    FOR_EACH_BIT (slot, slots)
        add_other_cell(step, cell_at(tight->sink->position, tight->unit, slot));
    return step;
}

/* The two guardians act as one cell that holds only their extra candidates. */
static bool found_naked(Tight *tight, uint32_t slots, uint32_t digits) {
    Loops *loops = tight->extra;
    const Position *position = tight->sink->position;
    uint32_t covered =
        position->marks[loops->guardians[0]] & position->marks[loops->guardians[1]] & loops->extras;
    FOR_EACH_BIT (slot, slots) covered |= tight->sets[slot];
    if (covered != digits && !loops->sink->thorough) return false;
    begin_type_3(tight, tight->members - 1, slots, digits);
    remove_in_slots(tight->sink, tight->unit,
                    position->open[tight->unit] & ~slots & ~guardian_slots(loops, tight->unit / 9),
                    digits);
    return consider(loops);
}

/* Or as one cell for the pair, which only one of them can take. */
static bool found_hidden(Tight *tight, uint32_t digits, uint32_t slots) {
    Loops *loops = tight->extra;
    slots &= ~guardian_slots(loops, tight->unit / 9);
    begin_type_3(tight, count_bits(slots) - 1, slots, digits | loops->pair)->other_units[0] =
        (uint8_t)tight->unit;
    loops->candidate.other_unit_count = 1;
    remove_in_slots(tight->sink, tight->unit, slots, ~(digits | loops->pair));
    return consider(loops);
}

static void try_type_3(Loops *loops, int unit) {
    const Position *position = loops->draft.position;
    int kind = unit / 9, open = count_bits(position->open[unit]);
    uint32_t marks[SET_ROOM] = {0}, places[9],
             second = 1U << position->geometry->slots[loops->guardians[1]][kind], of_pair = 0,
             others = 0;
    marks_in(position, unit, marks);
    for (int digit = 0; digit < 9; digit++) {
        places[digit] = places_in(position, unit)[digit] & ~second;
        if (loops->pair >> digit & 1)
            of_pair |= places[digit];
        else if (places[digit] && !(loops->extras >> digit & 1))
            others |= 1U << digit;
    }
    for (int size = count_bits(loops->extras);
         loops->sink->thorough ? size < open : 2 * size <= open; size++) {
        Tight tight = {marks, size, found_naked, &loops->draft, unit, .extra = loops};
        choose_tight(&tight,
                     small_sets(marks, position->open[unit] & ~guardian_slots(loops, kind), size),
                     size - 1, 0, loops->extras);
        tight.sets = places, tight.found = found_hidden;
        if (2 * size < open) choose_tight(&tight, others, size - 2, 0, of_pair);
    }
}

/* If one of the pair has no other place in the unit, neither guardian can be the other. */
static void try_type_4(Loops *loops, int unit) {
    FOR_EACH_BIT (digit, loops->pair) {
        if (places_in(loops->draft.position, unit)[digit] != guardian_slots(loops, unit / 9))
            continue;
        Step *step = begin_loop_step(loops, 4, 0);
        step->other_digits = 1U << digit;
        step->units[step->unit_count++] = (uint8_t)unit;
        for (int k = 0; k < 2; k++)
            add_other_cell(step, loops->guardians[k]),
                add_removals(&loops->draft, loops->guardians[k], loops->pair ^ 1U << digit);
        consider(loops);
    }
}

static void use_loop(Loops *loops) {
    const Position *position = loops->draft.position;
    const Geometry *geometry = position->geometry;
    if (loops->guardian_count == 1 || is_single(loops->extras)) {
        Step *step = begin_loop_step(loops, loops->guardian_count == 1 ? 1 : 2, 0);
        CellSet seen = ~(CellSet)0;
        for (int k = 0; k < loops->guardian_count; k++)
            add_other_cell(step, loops->guardians[k]), seen &= geometry->peers[loops->guardians[k]];
        if (step->type == 1) add_removals(&loops->draft, loops->guardians[0], loops->pair);
        FOR_EACH_CELL (cell, step->type == 2 ? seen : 0)
            add_removals(&loops->draft, cell, loops->extras);
        consider(loops);
    }
    for (int k = 0; k < 3 && loops->guardian_count == 2; k++) {
        int kind = (k + BOX) % 3, unit = geometry->units[loops->guardians[0]][kind];
        if (unit != geometry->units[loops->guardians[1]][kind]) continue;
        if (!is_single(loops->extras)) try_type_3(loops, unit);
        try_type_4(loops, unit);
    }
}

/* The loop's cells take the two digits by turns, so no unit may have two of the same turn. `used`
 * has the units of the next cell's turn, and `other` those of the opposite one. */
static void extend(Loops *loops, int cell, uint32_t used, uint32_t other) {
    const Position *position = loops->draft.position;
    const uint8_t *units = position->geometry->units[cell];
    uint32_t own = 1U << units[ROW] | 1U << units[COLUMN] | 1U << units[BOX],
             extras = loops->extras;
    uint32_t more = position->marks[cell] & ~loops->pair;
    if (own & used || (more && loops->guardian_count >= 2 && !is_single(extras | more))) return;
    loops->loop[loops->length++] = (uint8_t)cell;
    loops->extras |= more;
    if (more) loops->guardians[loops->guardian_count++] = (uint8_t)cell;
    loops->eligible ^= cell_set(cell);
    used |= own;
    if (used == other) {
        if (loops->length >= 4 && loops->guardian_count &&
            position->geometry->peers[cell] >> loops->loop[0] & 1)
            use_loop(loops);
    } else {
        FOR_EACH_CELL (next, loops->eligible & position->geometry->peers[cell])
            extend(loops, next, other, used);
    }
    loops->eligible ^= cell_set(cell);
    loops->guardian_count -= more != 0;
    loops->extras = extras;
    loops->length--;
}

bool nf_find_unique_loop(Sink *sink, int degree) {
    (void)degree;
    const Position *position = sink->position;
    Loops loops;
    loops.draft = (Sink){position, &loops.candidate};
    loops.sink = sink;
    loops.found = false;
    loops.candidate = *sink->step;
    loops.length = loops.guardian_count = 0;
    loops.extras = 0;
    CellSet done = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t pair = loops.pair = position->marks[cell];
        if (count_bits(pair) != 2) continue;
        /* The loops through earlier cells with just this pair have been found already. */
        loops.eligible = cells_with(position, __builtin_ctz(pair)) &
                         cells_with(position, 31 - __builtin_clz(pair)) & ~done;
        extend(&loops, cell, 0, 0);
        done |= cell_set(cell);
    }
    return loops.found;
}
