/* Locked candidates: a digit whose places in one unit all lie in another leaves the rest of that.
 */
#include "logic/patterns/patterns.h"

/* Whole for 9x9, where the count is a constant. */
#define UNROLLED_SIDE(index, count)                                                                \
    _Pragma("GCC unroll 3") for (int index = 0; (index) < (count); (index)++) // NOLINT

static Step *begin_locked(Sink *sink, ninefold_technique technique, int base, int cover,
                          int digit) {
    Step *step = begin_step(sink, technique);
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): a bit's index is not -1
    step->digits = 1U << digit;
    step->units[step->unit_count++] = (uint8_t)base;
    step->other_units[step->other_unit_count++] = (uint8_t)cover;
    add_slots(sink, base, places_in(sink->position, base)[digit]);
    return step;
}

/* The single must be in another unit of the base's kind. */
static bool offer_direct(Sink *sink, int base, int cover, int digit, uint32_t removed) {
    const Position *position = sink->position;
    const Geometry *geometry = position->geometry;
    int base_kind = base / position->size, cover_kind = cover / position->size;
    FOR_EACH_BIT (slot, removed) {
        int cell = cell_at(position, cover, slot), third = geometry->units[cell][base_kind];
        uint32_t left =
            places_in(position, third)[digit] & ~geometry->shared[cell][base_kind][cover_kind];
        if (!is_single(left)) continue;
        Step *step = begin_locked(
            sink, base_kind == BOX ? NINEFOLD_DIRECT_POINTING : NINEFOLD_DIRECT_CLAIMING, base,
            cover, digit);
        step->other_units[step->other_unit_count++] = (uint8_t)third;
        step->placement = candidate_of(cell_at(position, third, __builtin_ctz(left)), digit);
        if (offer(sink)) return true;
    }
    return false;
}

/* The digits that are locked in each crossing of a line and a box, and have something to remove:
 * [ROW or COLUMN][line][box along it]. */
typedef struct {
    uint32_t pointing[2][MAX_SIZE][MAX_BOX_SIDE], claiming[2][MAX_SIZE][MAX_BOX_SIDE];
} Locks;

/* Returns whether there are any. */
INLINE bool find_locks(const Position *position, Shape shape, int kind, Locks *locks) {
    int lines = kind == ROW ? shape.box_rows : shape.box_columns, width = shape.size / lines;
    int line_step = kind == ROW ? shape.size : 1, cell_step = kind == ROW ? 1 : shape.size;
    uint32_t any = 0;
    for (int first = 0; first < shape.size; first += lines) {
        uint32_t part[MAX_BOX_SIDE][MAX_BOX_SIDE], line_twice[MAX_BOX_SIDE] = {0},
                                                   box_once[MAX_BOX_SIDE] = {0},
                                                   box_twice[MAX_BOX_SIDE] = {0};
        UNROLLED_SIDE (line, lines) {
            uint32_t once = 0;
            UNROLLED_SIDE (box, lines) {
                uint32_t digits = 0;
                UNROLLED_SIDE (k, width)
                    digits |=
                        position->marks[(first + line) * line_step + (box * width + k) * cell_step];
                part[line][box] = digits;
                line_twice[line] |= once & digits, once |= digits;
                box_twice[box] |= box_once[box] & digits, box_once[box] |= digits;
            }
        }
        UNROLLED_SIDE (line, lines) {
            UNROLLED_SIDE (box, lines) {
                any |= locks->pointing[kind][first + line][box] =
                    part[line][box] & line_twice[line] & ~box_twice[box];
                any |= locks->claiming[kind][first + line][box] =
                    part[line][box] & box_twice[box] & ~line_twice[line];
            }
        }
    }
    return any != 0;
}

static bool offer_locks(Sink *sink, bool direct, int cell, int base_kind, int cover_kind,
                        uint32_t digits) {
    const Position *position = sink->position;
    int base = position->geometry->units[cell][base_kind],
        cover = position->geometry->units[cell][cover_kind];
    FOR_EACH_BIT (digit, digits & ~position->lone[base]) {
        uint32_t removed = places_in(position, cover)[digit] &
                           ~position->geometry->shared[cell][cover_kind][base_kind];
        if (!direct) {
            begin_locked(sink, base_kind == BOX ? NINEFOLD_POINTING : NINEFOLD_CLAIMING, base,
                         cover, digit);
            remove_in_slots(sink, cover, removed, 1U << digit);
        }
        if (direct ? offer_direct(sink, base, cover, digit, removed) : offer(sink)) return true;
    }
    return false;
}

/* The scale takes pointing box by box, and then claiming line by line, each with columns first. */
INLINE bool find_locked_in(Sink *sink, Shape shape, bool direct) {
    Locks locks;
    bool any[2] = {find_locks(sink->position, shape, ROW, &locks),
                   find_locks(sink->position, shape, COLUMN, &locks)};
    UNROLLED_FOR (way, 4) {
        int kind = way % 2 ? ROW : COLUMN, lines = kind == ROW ? shape.box_rows : shape.box_columns,
            width = shape.size / lines;
        bool pointing = way < 2;
        for (int base = 0; any[kind] && base < shape.size; base++) {
            int band = kind == ROW ? base / shape.box_rows : base % shape.box_rows,
                along = kind == ROW ? base % shape.box_rows : base / shape.box_rows;
            UNROLLED_SIDE (k, lines) {
                int line = pointing ? band * lines + k : base, box = pointing ? along : k;
                uint32_t digits = (pointing ? locks.pointing : locks.claiming)[kind][line][box];
                int cell =
                    kind == ROW ? line * shape.size + box * width : box * width * shape.size + line;
                if (digits && offer_locks(sink, direct, cell, pointing ? BOX : kind,
                                          pointing ? kind : BOX, digits))
                    return true;
            }
        }
    }
    return false;
}

static bool find_locked(Sink *sink, bool direct) {
    if (sink->position->size == 9)
        return find_locked_in(sink, shape_of((ninefold_box){3, 3}), direct);
    return find_locked_in(sink, sink->position->geometry->shape, direct);
}

bool nf_find_locked(Sink *sink, int degree) { return (void)degree, find_locked(sink, false); }

bool nf_find_direct_locked(Sink *sink, int degree) { return (void)degree, find_locked(sink, true); }
