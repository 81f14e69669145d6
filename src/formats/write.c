/* Grids as text. */
#include "formats/write.h"

#include "formats/plain/plain.h"

static bool format_cells(size_t size, const uint8_t *grid, const char *symbols, char *text) {
    for (size_t cell = 0; cell < size * size; cell++) {
        if (grid[cell] > size) return false;
        text[cell] = (char)(grid[cell] ? symbols[grid[cell] - 1] : '.');
    }
    return true;
}

INLINE size_t format_lines(ninefold_box box, const uint8_t *grids, size_t count, bool newlines,
                           const char *symbols, char *text, size_t capacity) {
    size_t size = ninefold_size(box), cells = size * size, line = cells + newlines, length = 0;
    if (!size || !grids || !text || __builtin_mul_overflow(line, count, &length) ||
        capacity < length)
        return 0;
    bool plain = size == 9 && (!symbols || strncmp(symbols, NINEFOLD_SYMBOLS, 9) == 0);
    if (!symbols) symbols = NINEFOLD_SYMBOLS;
    if (!plain && strnlen(symbols, size) < size) return 0;
    if (plain && newlines) return best_plain_lines()->format(grids, count, text) ? length : 0;
    for (const char *end = text + length; text < end; text += line, grids += cells) {
        if (!(plain ? format_plain_9x9(grids, text) : format_cells(size, grids, symbols, text)))
            return 0;
        if (newlines) text[cells] = '\n';
    }
    return length;
}

size_t ninefold_format_line(ninefold_box box, const uint8_t *grid, const char *symbols, char *text,
                            size_t capacity) {
    return format_lines(box, grid, 1, false, symbols, text, capacity);
}

size_t ninefold_format_lines(ninefold_box box, const uint8_t *grids, size_t count,
                             const char *symbols, char *text, size_t capacity) {
    return format_lines(box, grids, count, true, symbols, text, capacity);
}

/* Text with a limit. It keeps counting past that, so that overflow is checked once. */
typedef struct {
    char *bytes;
    size_t length, capacity;
    Shape shape;
    const ninefold_puzzle *puzzle;
    const char *symbols;
} Writer;

static void put_char(Writer *writer, char character) {
    if (writer->length < writer->capacity) writer->bytes[writer->length] = character;
    writer->length++;
}

static void put(Writer *writer, const char *text) {
    size_t length = strlen(text), start = writer->length;
    writer->length += length;
    if (writer->length <= writer->capacity) memcpy(writer->bytes + start, text, length);
}

static int given_at(const Writer *writer, int cell) {
    return writer->puzzle->givens ? writer->puzzle->givens[cell] : 0;
}

static uint32_t allowed_at(const Writer *writer, const uint32_t *marks, int cell) {
    return marks_with_given(marks[cell], (unsigned)given_at(writer, cell));
}

static void write_candidate_string(Writer *writer) {
    for (int cell = 0; cell < writer->shape.cells; cell++) {
        uint32_t allowed = allowed_at(writer, writer->puzzle->marks, cell);
        for (int d = 0; d < writer->shape.size; d++)
            put_char(writer, (char)(allowed >> d & 1 ? writer->symbols[d] : '.'));
    }
}

/* A ruled grid's rows all have the same layout, so that one empty row serves for all. */
typedef struct {
    size_t length;
    int starts[MAX_SIZE]; /* of each column */
    char row[MAX_SIZE * (MAX_SIZE + 1) + 2 * MAX_BOX_SIDE + 2],
        rule[MAX_SIZE * (MAX_SIZE + 1) + 2 * MAX_BOX_SIDE + 2];
} Ruling;

static void lay_out(Shape shape, const int *widths, Ruling *ruling) {
    int corners[MAX_BOX_SIDE + 1], boxes = 0, at = 0;
    for (int column = 0; column < shape.size; boxes++) {
        corners[boxes] = at, at += 2;
        for (int k = 0; k < shape.box_columns; k++, column++)
            ruling->starts[column] = at, at += widths[column] + 1;
    }
    corners[boxes] = at;
    ruling->length = (size_t)at + 2;
    memset(ruling->row, ' ', ruling->length);
    memset(ruling->rule, '-', ruling->length);
    for (int k = 0; k <= boxes; k++) ruling->row[corners[k]] = '|', ruling->rule[corners[k]] = '+';
    ruling->row[at + 1] = ruling->rule[at + 1] = '\n';
}

/* A cell's candidates, with a plus before a lone one that is no given. */
enum { ENTERED = 1 << MAX_SIZE };

/* Sets each cell's list and each column's width, and returns how many cells have no candidate. */
static size_t measure_lists(const Writer *writer, const uint32_t *marks, uint32_t *lists,
                            int *widths) {
    size_t empty = 0;
    for (int row = 0, cell = 0; row < writer->shape.size; row++) {
        for (int column = 0; column < writer->shape.size; column++, cell++) {
            uint32_t allowed = allowed_at(writer, marks, cell);
            int width = count_bits(allowed), entered = (width == 1) & !given_at(writer, cell);
            lists[cell] = allowed | (uint32_t)entered * ENTERED;
            widths[column] = width + entered > widths[column] ? width + entered : widths[column];
            empty += !allowed;
        }
    }
    return empty;
}

/* Fills an empty row, and returns how many bytes longer it has become. */
static size_t fill_lists(const Writer *writer, const Ruling *ruling, const uint32_t *lists,
                         char *row) {
    enum { EXTRA = sizeof NO_CANDIDATES - 2 };
    const char *symbols = writer->symbols;
    size_t grown = 0;
    for (int column = 0, size = writer->shape.size; column < size; column++) {
        char *at = row + grown + ruling->starts[column];
        uint32_t list = lists[column];
        if (!list) {
            memmove(at + EXTRA, at, ruling->length - (size_t)ruling->starts[column]);
            memcpy(at, NO_CANDIDATES, EXTRA + 1);
            grown += EXTRA;
            continue;
        }
        /* Each sign is written over unless it is wanted, as the lists' lengths cannot be predicted.
         */
        *at = '+', at += list / ENTERED;
        for (int digit = 0; digit < size; digit++, list >>= 1) *at = symbols[digit], at += list & 1;
        *at = ' ';
    }
    return grown;
}

static void write_ruled(Writer *writer, const uint32_t *marks) {
    Shape shape = writer->shape;
    int widths[MAX_SIZE];
    uint32_t lists[MAX_CELLS];
    char signs[MAX_SIZE + 1] = ".";
    Ruling ruling;
    memcpy(signs + 1, writer->symbols, (size_t)shape.size);
    for (int column = 0; column < MAX_SIZE; column++) widths[column] = 1;
    size_t empty = marks ? measure_lists(writer, marks, lists, widths) : 0, start = writer->length;
    lay_out(shape, widths, &ruling);
    writer->length += (size_t)(shape.size + shape.box_columns + 1) * ruling.length +
                      empty * (strlen(NO_CANDIDATES) - 1);
    if (writer->length > writer->capacity) return;

    char *at = writer->bytes + start;
    const uint8_t *givens = writer->puzzle->givens;
    for (int band = 0, cell = 0; band < shape.box_columns; band++) {
        memcpy(at, ruling.rule, ruling.length), at += ruling.length;
        for (int row = 0; row < shape.box_rows; row++, cell += shape.size, at += ruling.length) {
            memcpy(at, ruling.row, ruling.length);
            if (marks)
                at += fill_lists(writer, &ruling, lists + cell, at);
            else
                for (int column = 0; column < shape.size; column++)
                    at[ruling.starts[column]] = signs[givens[cell + column]];
        }
    }
    memcpy(at, ruling.rule, ruling.length);
}

static void write_marks(Writer *writer) {
    uint32_t derived[MAX_CELLS];
    const uint32_t *marks = writer->puzzle->marks;
    if (!marks && ninefold_candidates(writer->puzzle->box, writer->puzzle->givens, derived)) {
        put(writer, DERIVED_MARKS_COMMENT "\n");
        marks = derived;
    }
    write_ruled(writer, marks);
}

/* The app's first form of saved game: VALUE|NOTES|EDITABLE| for each cell. */
static bool write_saved_game(Writer *writer) {
    put(writer, "version: 1&#10;");
    for (int cell = 0; cell < CELLS; cell++) {
        uint32_t allowed = allowed_at(writer, writer->puzzle->marks, cell);
        if (!allowed) return false;
        put_char(writer, (char)(is_single(allowed) ? '1' + __builtin_ctz(allowed) : '0'));
        put(writer, is_single(allowed) ? "|-" : "|");
        for (int d = 0; !is_single(allowed) && d < 9; d++)
            if (allowed >> d & 1) put(writer, (char[]){(char)('1' + d), ',', '\0'});
        put(writer, given_at(writer, cell) ? "|0|" : "|1|");
    }
    return true;
}

static bool write_game(Writer *writer) {
    put(writer, "  <game data=\"");
    if (writer->puzzle->marks && (writer->shape.size != 9 || !write_saved_game(writer)))
        return false;
    for (int cell = 0; !writer->puzzle->marks && cell < writer->shape.cells; cell++)
        put_char(writer, ("0" NINEFOLD_SYMBOLS)[given_at(writer, cell)]);
    put(writer, "\" />\n");
    return true;
}

size_t ninefold_format_puzzle(const ninefold_puzzle *puzzle, ninefold_format format,
                              const char *symbols, char *text, size_t capacity) {
    if (!puzzle) return 0;
    if (format == NINEFOLD_LINE && !puzzle->marks)
        return ninefold_format_line(puzzle->box, puzzle->givens, symbols, text, capacity);
    if (!text || !nf_puzzle_in_range(puzzle)) return 0;
    Writer writer = {
        text, 0, capacity, shape_of(puzzle->box), puzzle, symbols ? symbols : NINEFOLD_SYMBOLS};
    if (strnlen(writer.symbols, MAX_SIZE) < (size_t)writer.shape.size) return 0;
    if (format == NINEFOLD_LINE) write_candidate_string(&writer);
    if (format == NINEFOLD_GRID) write_ruled(&writer, puzzle->marks);
    if (format == NINEFOLD_MARKS) write_marks(&writer);
    if (format == NINEFOLD_OPENSUDOKU && !write_game(&writer)) return 0;
    return writer.length <= capacity ? writer.length : 0;
}
