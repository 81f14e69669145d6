/* Grids as text. */
#include "formats/write.h"

static size_t format_plain_9x9(const uint8_t *restrict grid, char *restrict text) {
    if (!givens_in_range(grid)) return 0;
    UNROLLED_FOR (run, CELL_RUNS) {
        Bytes digits = load_run(grid, run);
        store_run((uint8_t *)text, run, digits + '0' - ((Bytes)(digits == 0) & ('0' - '.')));
    }
    return CELLS;
}

size_t ninefold_format_line(ninefold_box box, const uint8_t *grid, const char *symbols, char *text,
                            size_t capacity) {
    size_t size = ninefold_size(box);
    if (!grid || !text || capacity < size * size) return 0;
    if (size == 9 && (!symbols || strncmp(symbols, NINEFOLD_SYMBOLS, 9) == 0))
        return format_plain_9x9(grid, text);
    if (!symbols) symbols = NINEFOLD_SYMBOLS;
    if (strnlen(symbols, size) < size) return 0;
    for (size_t cell = 0; cell < size * size; cell++) {
        if (grid[cell] > size) return 0;
        text[cell] = (char)(grid[cell] ? symbols[grid[cell] - 1] : '.');
    }
    return size * size;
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
    while (*text) put_char(writer, *text++);
}

static void repeat(Writer *writer, char character, int times) {
    for (; times > 0; times--) put_char(writer, character);
}

static int given_at(const Writer *writer, int cell) {
    return writer->puzzle->givens ? writer->puzzle->givens[cell] : 0;
}

static uint32_t allowed_at(const Writer *writer, const uint32_t *marks, int cell) {
    return given_at(writer, cell) ? marks[cell] & 1U << (given_at(writer, cell) - 1) : marks[cell];
}

static void write_candidate_string(Writer *writer) {
    for (int cell = 0; cell < writer->shape.cells; cell++) {
        uint32_t allowed = allowed_at(writer, writer->puzzle->marks, cell);
        for (int d = 0; d < writer->shape.size; d++)
            put_char(writer, (char)(allowed >> d & 1 ? writer->symbols[d] : '.'));
    }
}

/* Returns the cell's width. With a NULL `out` it only measures. */
static int write_cell(const Writer *writer, Writer *out, const uint32_t *marks, int cell) {
    Writer measure = {0};
    if (!out) out = &measure;
    int given = given_at(writer, cell);
    if (!marks) return put_char(out, (char)(given ? writer->symbols[given - 1] : '.')), 1;
    uint32_t allowed = allowed_at(writer, marks, cell);
    if (!allowed) return put(out, NO_CANDIDATES), 1;
    size_t start = out->length;
    if (!given && is_single(allowed)) put_char(out, '+');
    for (; allowed; allowed &= allowed - 1) put_char(out, writer->symbols[__builtin_ctz(allowed)]);
    return (int)(out->length - start);
}

static void write_rule(Writer *writer, const int *widths) {
    for (int column = 0; column < writer->shape.size; column++) {
        if (column % writer->shape.box_columns == 0) put(writer, "+-");
        repeat(writer, '-', widths[column] + 1);
    }
    put(writer, "+\n");
}

static void write_ruled(Writer *writer, const uint32_t *marks) {
    Shape shape = writer->shape;
    int widths[MAX_SIZE] = {0};
    for (int cell = 0; cell < shape.cells; cell++) {
        int width = write_cell(writer, NULL, marks, cell);
        if (width > widths[cell % shape.size]) widths[cell % shape.size] = width;
    }
    for (int row = 0; row < shape.size; row++) {
        if (row % shape.box_rows == 0) write_rule(writer, widths);
        for (int column = 0; column < shape.size; column++) {
            if (column % shape.box_columns == 0) put(writer, "| ");
            repeat(writer, ' ',
                   widths[column] + 1 -
                       write_cell(writer, writer, marks, row * shape.size + column));
        }
        put(writer, "|\n");
    }
    write_rule(writer, widths);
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
