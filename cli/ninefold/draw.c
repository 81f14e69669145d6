#include "ninefold/draw.h"

#include "ninefold/output.h"

/* The line above `row`, or below the last, for columns of these widths, or of 3 for NULL. */
static void draw_rule(Text *text, ninefold_box box, const int *widths, int row) {
    static const char *const joints[][3] = {{"┌", "┬", "┐"}, {"├", "┼", "┤"}, {"└", "┴", "┘"}};
    int size = box.rows * box.columns;
    const char *const *joint = joints[(row > 0) + (row == size)];
    for (int column = 0; column < size; column++) {
        if (column % box.columns == 0) text_put(text, joint[column > 0]);
        for (int k = 0; k < (widths ? widths[column] : 3); k++) text_put(text, "─");
    }
    text_printf(text, "%s\n", joint[2]);
}

void draw_grid(Text *text, ninefold_box box, const uint8_t *grid, const uint8_t *givens,
               const bool *notable, const char *symbols) {
    int size = box.rows * box.columns;
    for (int row = 0; row < size; row++) {
        if (row % box.rows == 0) draw_rule(text, box, NULL, row);
        for (int column = 0; column < size; column++) {
            int cell = row * size + column;
            const char *form = " %c ";
            if (notable && notable[cell])
                form = style.colour ? "\033[1;41;97m %c \033[0m" : "(%c)";
            else if (givens && givens[cell])
                form = style.colour ? " \033[1m%c\033[0m " : "[%c]";
            else if (givens && grid[cell] && style.colour)
                form = " \033[36m%c\033[0m ";
            if (column % box.columns == 0) text_put(text, "│");
            text_printf(text, form, grid[cell] ? symbols[grid[cell] - 1] : '.');
        }
        text_put(text, "│\n");
    }
    draw_rule(text, box, NULL, size);
}

typedef enum { PLAIN, PATTERN, SUPPOSED, REMOVED, PLACED } Role;

static void mark_roles(const ninefold_step *step, uint8_t roles[][NINEFOLD_MAX_SIZE + 1]) {
    for (int k = 0; k < step->cell_count + step->other_cell_count; k++) {
        int cell = k < step->cell_count ? step->cells[k] : step->other_cells[k - step->cell_count];
        uint32_t digits = step->digits | step->other_digits;
        for (int digit = 1; digit <= NINEFOLD_MAX_SIZE; digit++)
            roles[cell][digit] = !digits || digits >> (digit - 1) & 1 ? PATTERN : PLAIN;
    }
    for (const ninefold_link *link = step->links; link < step->links + step->link_count; link++) {
        uint8_t *role = &roles[link->candidate.cell][link->candidate.digit];
        *role = link->holds || *role == SUPPOSED ? SUPPOSED : PATTERN;
    }
    for (size_t k = 0; k < step->removal_count; k++)
        roles[step->removals[k].cell][step->removals[k].digit] = REMOVED;
    roles[step->placement.cell][step->placement.digit] = PLACED;
}

/* Without colour a sign before the cell stands for its most notable candidate. Returns the width.
 */
static int draw_candidates(Text *text, const ninefold_step *step, int cell, const uint8_t *roles,
                           const char *symbols) {
    static const char *const colours[] = {"2", "30;43", "30;46", "1;97;41", "1;30;42"};
    if (step->grid[cell])
        return text_printf(text, style.colour ? " \033[1m%c\033[0m" : " %c",
                           symbols[step->grid[cell] - 1]),
               2;
    int width = 1, notable = PLAIN;
    for (uint32_t rest = step->marks[cell]; rest; rest &= rest - 1)
        if (roles[__builtin_ctz(rest) + 1] > notable) notable = roles[__builtin_ctz(rest) + 1];
    text_char(text, " **-+"[style.colour ? PLAIN : notable]);
    for (uint32_t rest = step->marks[cell]; rest; rest &= rest - 1, width++) {
        if (style.colour) text_printf(text, "\033[%sm", colours[roles[__builtin_ctz(rest) + 1]]);
        text_printf(text, style.colour ? "%c\033[0m" : "%c", symbols[__builtin_ctz(rest)]);
    }
    return width;
}

void draw_step(Text *text, const ninefold_step *step, const char *symbols) {
    uint8_t roles[NINEFOLD_MAX_CELLS][NINEFOLD_MAX_SIZE + 1] = {0};
    mark_roles(step, roles);
    ninefold_box box = step->box;
    int size = box.rows * box.columns, widths[NINEFOLD_MAX_SIZE] = {0};
    text_put(text, "    ");
    for (int column = 0; column < size; column++) {
        int most = column < 9 ? 2 : 3, ends_box = (column + 1) % box.columns == 0;
        for (int cell = column; cell < size * size; cell += size)
            if (__builtin_popcount(step->marks[cell]) > most)
                most = __builtin_popcount(step->marks[cell]);
        widths[column] = 1 + most + ends_box;
        text_printf(text, "%sc%-*d", column % box.columns ? " " : "  ", widths[column] - 2,
                    column + 1);
    }
    text_char(text, '\n');
    for (int row = 0; row <= size; row++) {
        if (row % box.rows == 0) text_put(text, "    "), draw_rule(text, box, widths, row);
        if (row == size) break;
        text_printf(text, "r%-3d", row + 1);
        for (int column = 0, cell = row * size; column < size; column++, cell++) {
            if (column % box.columns == 0) text_put(text, "│");
            int drawn = draw_candidates(text, step, cell, roles[cell], symbols);
            text_printf(text, "%*s", widths[column] - drawn, "");
        }
        text_put(text, "│\n");
    }
}
