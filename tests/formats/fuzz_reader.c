/* libFuzzer's entry to the readers. The first byte chooses the options. Whatever is accepted must
 * be in range, and must survive being written and parsed again. */
#include <stdlib.h>
#include <string.h>

#include "ninefold.h"

static void check_record(const ninefold_records *records, size_t index) {
    static char text[NINEFOLD_MAX_TEXT];
    static ninefold_parsed again;
    for (size_t column = 0; column < records->columns; column++) {
        ninefold_field field = ninefold_record_field(records, index, column);
        if (!*field.name || (field.text && field.text[field.length])) abort();
    }
    ninefold_puzzle puzzle = ninefold_puzzle_at(&records->puzzles, index);
    size_t size = ninefold_size(puzzle.box),
           length = ninefold_format_puzzle(&puzzle, NINEFOLD_LINE, NULL, text, sizeof text);
    if (!length != !!ninefold_record_problem(records, index)) abort();
    /* In a large grid, too few clues may leave the symbols in doubt. */
    if (!length || puzzle.marks || size > 9) return;
    if (!ninefold_parse(text, length, puzzle.box, &again) ||
        memcmp(again.givens, puzzle.givens, size * size) != 0)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) return 0;
    static ninefold_parsed pasted;
    if (ninefold_parse_pasted((const char *)data, size, (ninefold_box){0}, &pasted) ==
        !!pasted.problem[0])
        abort();
    static const char *const columns[] = {NULL, NULL, "2", "puzzle"};
    unsigned choice = data[0] >= 0x80 ? data[0] : 0;
    ninefold_read_options options = {.format = choice % 7,
                                     .box =
                                         choice % 5 == 1 ? (ninefold_box){3, 2} : (ninefold_box){0},
                                     .column = columns[choice % 4],
                                     .answers = choice % 11 == 1,
                                     .keep_fields = size % 2,
                                     .batch = size % 4};
    ninefold_reader *reader = NULL;
    ninefold_records records = {0};
    if (ninefold_reader_from_text(&reader, (const char *)data + !!choice, size - !!choice,
                                  &options))
        abort();
    while (ninefold_read(reader, &records) == NINEFOLD_OK && records.puzzles.count)
        for (size_t k = 0; k < records.puzzles.count; k++) check_record(&records, k);
    ninefold_records_clear(&records);
    ninefold_reader_free(reader);
    return 0;
}
