#include "logic/position.h"

void nf_make_geometry(Geometry *geometry, Shape shape) {
    geometry->shape = shape;
    for (int unit = 0; unit < 3 * shape.size; unit++) {
        int kind = unit / shape.size;
        geometry->unit_order[(BOX - kind) * shape.size + unit % shape.size] = (uint8_t)unit;
        for (int slot = 0; slot < shape.size; slot++) {
            int cell = unit_cell(shape, unit, slot);
            geometry->cells[unit][slot] = (uint16_t)cell;
            geometry->units[cell][kind] = (uint8_t)unit;
            geometry->slots[cell][kind] = (uint8_t)slot;
        }
    }
    for (int cell = 0; cell < shape.cells; cell++) {
        memset(geometry->shared[cell], 0, sizeof geometry->shared[cell]);
        for (int kind = 0; kind < 3; kind++)
            for (int slot = 0; slot < shape.size; slot++) {
                const uint8_t *others =
                    geometry->units[geometry->cells[geometry->units[cell][kind]][slot]];
                UNROLLED_FOR (other, 3)
                    geometry->shared[cell][kind][other] |=
                        (uint32_t)(others[other] == geometry->units[cell][other]) << slot;
            }
    }
    for (int cell = 0; shape.size == 9 && cell < CELLS; cell++) {
        CellSet peers = 0;
        for (int k = 0; k < 27; k++)
            peers |= cell_set(geometry->cells[geometry->units[cell][k / 9]][k % 9]);
        geometry->peers[cell] = peers ^ cell_set(cell);
    }
}

void nf_set_up(Position *position, const Geometry *geometry, const uint8_t *grid,
               const uint32_t *marks) {
    Shape shape = geometry->shape;
    int size = position->size = shape.size;
    position->geometry = geometry;
    position->empty_cells = 0;
    memcpy(position->grid, grid, (size_t)shape.cells);
    memset(position->nearly_full, 0, sizeof position->nearly_full);
    memset(position->open, 0, sizeof position->open);
    memset(position->places, 0, 3 * (size_t)shape.cells * sizeof *position->places);
    uint32_t used[MAX_UNITS] = {0};
    for (int cell = 0; cell < shape.cells; cell++)
        UNROLLED_FOR (kind, 3) used[geometry->units[cell][kind]] |= 1U << grid[cell] >> 1;
    for (int cell = 0; cell < shape.cells; cell++) {
        const uint8_t *units = geometry->units[cell], *slots = geometry->slots[cell];
        position->marks[cell] = 0;
        if (grid[cell]) continue;
        position->empty_cells++;
        position->marks[cell] = (marks ? marks[cell] : all_digits(shape)) &
                                ~(used[units[0]] | used[units[1]] | used[units[2]]);
        UNROLLED_FOR (kind, 3) position->open[units[kind]] |= 1U << slots[kind];
        FOR_EACH_BIT (digit, position->marks[cell])
            UNROLLED_FOR (kind, 3)
                position->places[units[kind] * size + digit] |= 1U << slots[kind];
    }
    for (int unit = 0; unit < 3 * size; unit++) {
        uint32_t once = 0, twice = 0;
        for (int slot = 0; slot < size; slot++) {
            uint32_t digits = position->marks[geometry->cells[unit][slot]];
            twice |= once & digits, once |= digits;
        }
        position->lone[unit] = once & ~twice;
        position->nearly_full[unit / size] |= (uint32_t)is_single(position->open[unit])
                                              << unit % size;
    }
}

void nf_copy_position(Position *to, const Position *from) {
    size_t cells = (size_t)from->geometry->shape.cells;
    memcpy(to, from, offsetof(Position, grid) + cells);
    memcpy(to->marks, from->marks, cells * sizeof *to->marks);
    memcpy(to->places, from->places, 3 * cells * sizeof *to->places);
}

void nf_place(Position *position, int cell, int digit) {
    FOR_EACH_BIT (own, position->marks[cell]) remove_candidate(position, cell, own);
    UNROLLED_FOR (kind, 3) {
        int unit = position->geometry->units[cell][kind];
        uint32_t open = position->open[unit] &= ~(1U << position->geometry->slots[cell][kind]);
        /* It turns on with one cell left, and off with none. */
        position->nearly_full[kind] ^= (uint32_t) !(open & (open - 1))
                                       << (unit - kind * position->size);
        FOR_EACH_BIT (slot, places_in(position, unit)[digit])
            remove_candidate(position, cell_at(position, unit, slot), digit);
    }
    position->grid[cell] = (uint8_t)(digit + 1);
    position->empty_cells--;
}
