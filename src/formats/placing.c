/* Rows whose blanks are spaces: `| 5 3   |   7   |       |`, with or without the outer bars. */
#include "formats/cells.h"

enum { LONGEST_ROW = 256, WIDEST_BOX = 2 * MAX_BOX_SIDE + 1 };

typedef struct {
    int first, width, count; /* a bar's column, the columns between two, and how many there are */
} Bars;

typedef struct {
    int margin, pitch; /* from a bar to the first cell, and from one cell to the next */
    int most_boxes;    /* past this, the boxes would look like the cells of a Markdown table */
} Spacing;

/* False unless they are evenly spaced. */
static bool find_bars(Span line, Bars *bars) {
    const char *first = memchr(line.at, '|', line.length);
    if (!first) return false;
    /* A lone bar has a box before it, perhaps without its first space. */
    *bars = (Bars){(int)(first - line.at), (int)(first - line.at) | 1, 1};
    for (int k = bars->first + 1; k < (int)line.length; k++) {
        if (line.at[k] != '|') continue;
        if (bars->count == 1) bars->width = k - bars->first - 1;
        if (bars->width > WIDEST_BOX || k != bars->first + bars->count++ * (bars->width + 1))
            return false;
    }
    return true;
}

/* A 0 or an x would be a second kind of blank, and the spaces then a slip. */
static bool is_symbol(char c, int size) {
    return c == '0' ? size > 9 : is_digit(c) || (is_letter(c) && to_upper(c) - 'A' < size);
}

/* `start` is the column of the bar before the first box, whether or not it is drawn. */
static Placing place(Span line, int start, int width, Spacing spacing, int boxes, int columns,
                     Cells *cells) {
    int size = boxes * columns, clues = 0;
    for (int box = 0; box < boxes; box++) {
        for (int column = 0; column < columns; column++) {
            int at = start + box * (width + 1) + 1 + spacing.margin + column * spacing.pitch;
            bool filled = at >= 0 && at < (int)line.length && line.at[at] != ' ';
            if (filled && !is_symbol(line.at[at], size)) return UNPLACED;
            add_symbol(cells, (char)(filled ? line.at[at] : '.'));
            clues += filled;
        }
    }
    size_t signs = line.length - count_byte(line, ' ') - count_byte(line, '|');
    if (signs != (size_t)(clues + cells->count - size)) return UNPLACED;
    return clues == size ? PLACED_FULL : signs ? PLACED_WITH_BLANKS : PLACED_EMPTY;
}

Placing nf_place_cells(Line line, Cells *cells) {
    static const Spacing spacings[] = {{1, 2, MAX_BOX_SIDE}, {0, 2, 3}, {0, 1, 3}};
    char plain[LONGEST_ROW];
    Bars bars;
    if (line.text.length > sizeof plain) return UNPLACED;
    if (line.text.length && line.text.at[line.text.length - 1] == '\r') line.text.length--;
    if (line.classes & NOT_PLAIN) line = nf_make_plain(line.text, plain);
    if (!may_be_placed(line.classes) || !find_bars(line.text, &bars)) return UNPLACED;
    for (size_t k = 0; k < sizeof spacings / sizeof *spacings; k++) {
        Spacing spacing = spacings[k];
        int span = bars.width - 2 * spacing.margin - 1, columns = span / spacing.pitch + 1;
        bool framed = bars.count > 2 && (bars.count >= columns || bars.first + 1 < bars.width);
        int boxes = framed ? bars.count - 1 : bars.count + 1;
        if (span % spacing.pitch || boxes > columns || columns > MAX_BOX_SIDE ||
            boxes > spacing.most_boxes)
            continue;
        clear_cells(cells, line.classes);
        Span coordinate = trimmed((Span){line.text.at, framed ? (size_t)bars.first : 0});
        if (coordinate.length == 1) add_symbol(cells, *coordinate.at);
        return place(line.text, framed ? bars.first : bars.first - bars.width - 1, bars.width,
                     spacing, boxes, columns, cells);
    }
    return UNPLACED;
}
