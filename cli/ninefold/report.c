#include "ninefold/report.h"

#include "common/usage.h"
#include "ninefold/draw.h"
#include "ninefold/output.h"
#include "ninefold/table.h"

void report_place(Text *text, const Chunk *chunk, size_t index) {
    text_put(text, chunk->source);
    text_char(text, ':');
    text_number(text, chunk->argument ? (uint64_t)chunk->argument : chunk->records.lines[index]);
    text_put(text, ": ");
}

void report_cell(Text *text, ninefold_box box, size_t cell) {
    size_t size = ninefold_size(box);
    text_char(text, 'r');
    text_number(text, cell / size + 1);
    text_char(text, 'c');
    text_number(text, cell % size + 1);
}

static void report_word(Chunk *chunk, size_t index, ninefold_verdict verdict) {
    const char *word = ninefold_verdict_name(verdict);
    if (style_is_table())
        table_row(chunk, index, NULL, &(Value){"verdict", word}, 1);
    else if (style.form == NINEFOLD_OPENSUDOKU)
        text_printf(&chunk->results, "  <game data=\"%s\" />\n", word);
    else
        text_put(&chunk->results, word),
            text_put(&chunk->results, style.form == NINEFOLD_LINE ? "\n" : "\n\n");
}

void report_bad_record(Chunk *chunk, size_t index, const char *topic, const char *problem) {
    Text *text = style.for_people ? &chunk->results : &chunk->messages;
    report_place(text, chunk, index);
    text_printf(text, "%s%s\n", topic, problem);
    chunk_worsen(chunk, EXIT_TROUBLE);
    if (!style.for_people) report_word(chunk, index, NINEFOLD_INVALID);
}

void report_puzzle(Chunk *chunk, size_t index, const ninefold_puzzle *puzzle) {
    Text *results = &chunk->results;
    if (style_is_table()) return table_row(chunk, index, puzzle, NULL, 0);
    if (style.for_people && !puzzle->marks)
        return draw_grid(results, puzzle->box, puzzle->givens, NULL, NULL, chunk->symbols);
    char *text = text_room(results, NINEFOLD_MAX_TEXT + 1);
    size_t length =
        ninefold_format_puzzle(puzzle, style.form, chunk->symbols, text, NINEFOLD_MAX_TEXT);
    if (length == 0)
        return report_bad_record(chunk, index, "",
                                 "OpenSudoku's format cannot hold these pencil marks");
    if (style.form != NINEFOLD_OPENSUDOKU) text[length++] = '\n';
    results->length += length;
}

bool report_clash(Text *text, const Chunk *chunk, size_t index) {
    ninefold_puzzle puzzle = puzzle_of(chunk, index);
    size_t cells[2];
    if (!ninefold_find_clash(puzzle.box, puzzle.givens, cells)) return false;
    report_place(text, chunk, index);
    text_put(text, "no solution: ");
    report_cell(text, puzzle.box, cells[0]);
    text_put(text, " and ");
    report_cell(text, puzzle.box, cells[1]);
    text_put(text, " are both ");
    text_char(text, chunk->symbols[puzzle.givens[cells[0]] - 1]);
    text_char(text, '\n');
    return true;
}

static void explain_no_answer(Chunk *chunk, size_t index, ninefold_verdict verdict) {
    ninefold_puzzle puzzle = puzzle_of(chunk, index);
    Text *results = &chunk->results;
    draw_grid(results, puzzle.box, puzzle.givens, NULL, NULL, chunk->symbols);
    if (verdict == NINEFOLD_NONE && report_clash(results, chunk, index)) return;
    report_place(results, chunk, index);
    text_put(results, verdict == NINEFOLD_NONE ? "no solution; 'ninefold check' tells why\n"
                      : verdict == NINEFOLD_MULTIPLE
                          ? "more than one solution; 'ninefold check' shows where they differ\n"
                          : "unknown: given up at a limit, or beyond the techniques\n");
}

void report_no_answer(Chunk *chunk, size_t index, ninefold_verdict verdict) {
    const char *problem = ninefold_record_problem(&chunk->records, index);
    if (problem) return report_bad_record(chunk, index, "", problem);
    chunk_worsen(chunk, EXIT_UNANSWERED);
    if (style.for_people) return explain_no_answer(chunk, index, verdict);
    if (verdict == NINEFOLD_NONE) report_clash(&chunk->messages, chunk, index);
    report_word(chunk, index, verdict);
}

void report_unsuitable(Chunk *chunk, size_t index, const char *reason) {
    const char *problem = ninefold_record_problem(&chunk->records, index);
    report_bad_record(chunk, index, "", problem ? problem : reason);
}

bool refuse_marks(Chunk *chunk) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    for (size_t k = 0; puzzles->marks && k < puzzles->count; k++)
        report_unsuitable(chunk, k, NO_MARKS_HERE);
    return puzzles->marks != NULL;
}

void report_end_of_group(Chunk *chunk) {
    if (style.form == NINEFOLD_LINE || style.for_people) text_char(&chunk->results, '\n');
}
