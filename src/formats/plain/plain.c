/* The build compiles this file once for each instruction set, and names the result. */
#include "formats/plain/plain.h"

static size_t decode_lines(const char *restrict text, size_t width, size_t count,
                           uint8_t *restrict givens) {
    const char *line = text;
    size_t taken = 0;
    for (bool has_blank = false; taken < count; taken++, line += width, givens += CELLS)
        if (line[CELLS] != text[CELLS] || line[width - 1] != text[width - 1] ||
            !decode_plain_9x9(line, givens, &has_blank) || !has_blank)
            break;
    return taken;
}

static bool format_lines(const uint8_t *grids, size_t count, char *text) {
    for (; count; count--, grids += CELLS, text += CELLS + 1) {
        if (!format_plain_9x9(grids, text)) return false;
        text[CELLS] = '\n';
    }
    return true;
}

const PlainLines NF_PLAIN_LINES = {decode_lines, format_lines};
