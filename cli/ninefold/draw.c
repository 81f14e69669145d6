#include "ninefold/draw.h"

#include "ninefold/output.h"

static void draw_rule(Text *text, ninefold_box box, int width, const char *left, const char *middle,
                      const char *right) {
    for (int stack = 0; stack < box.rows; stack++) {
        text_put(text, stack ? middle : left);
        for (int k = 0; k < width; k++) text_put(text, "─");
    }
    text_printf(text, "%s\n", right);
}

void draw_grid(Text *text, ninefold_box box, const uint8_t *grid, const uint8_t *givens,
               const bool *notable,

               const char *symbols) {
    int size = box.rows * box.columns, width = 3 * box.columns;
    for (int row = 0; row < size; row++) {
        if (row == 0) draw_rule(text, box, width, "┌", "┬", "┐");
        if (row && row % box.rows == 0) draw_rule(text, box, width, "├", "┼", "┤");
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
    draw_rule(text, box, width, "└", "┴", "┘");
}
