#include "ninefold/report.h"

#include "ninefold/draw.h"
#include "ninefold/options.h"
#include "ninefold/output.h"

static const uint8_t *givens_of(const Chunk *chunk, size_t index) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    size_t size = (size_t)puzzles->box.rows * puzzles->box.columns;
    return puzzles->givens + index * size * size;
}

void report_place(Text *text, const Chunk *chunk, size_t index) {
    text_put(text, chunk->source);
    text_char(text, ':');
    text_number(text, chunk->argument ? (uint64_t)chunk->argument : chunk->records.lines[index]);
    text_put(text, ": ");
}

void report_grid(Chunk *chunk, size_t index, const uint8_t *grid) {
    enum { LONGEST = 625 };
    Text *results = &chunk->results;
    const ninefold_records *records = &chunk->records;
    if (style.form == TO_GRID) {
        draw_grid(results, records->puzzles.box, grid, givens_of(chunk, index), records->symbols);
        return;
    }
    char *line = text_room(results, LONGEST + 1);
    size_t length = ninefold_format_line(records->puzzles.box, grid, NULL, line, LONGEST);
    line[length] = '\n';
    results->length += length + 1;
}

bool report_clash(Text *text, const Chunk *chunk, size_t index) {
    ninefold_box box = chunk->records.puzzles.box;
    const uint8_t *givens = givens_of(chunk, index);
    size_t cells[2], size = ninefold_size(box);
    if (!ninefold_find_clash(box, givens, cells)) return false;
    report_place(text, chunk, index);
    text_printf(text, "no solution: r%zuc%zu and r%zuc%zu are both %c\n", cells[0] / size + 1,
                cells[0] % size + 1, cells[1] / size + 1, cells[1] % size + 1,
                chunk->records.symbols[givens[cells[0]] - 1]);
    return true;
}

static void explain_no_answer(Chunk *chunk, size_t index, ninefold_verdict verdict) {
    const ninefold_records *records = &chunk->records;
    Text *results = &chunk->results;
    draw_grid(results, records->puzzles.box, givens_of(chunk, index), NULL, records->symbols);
    if (verdict == NINEFOLD_NONE && report_clash(results, chunk, index)) return;
    report_place(results, chunk, index);
    text_put(results,
             verdict == NINEFOLD_NONE ? "no solution\n"
             : verdict == NINEFOLD_MULTIPLE
                 ? "more than one solution; 'solve --any' shows one, and 'count' counts them\n"
                 : "unknown: given up at the limit\n");
}

void report_no_answer(Chunk *chunk, size_t index, ninefold_verdict verdict) {
    const char *problem =
        chunk->records.invalid ? ninefold_record_problem(&chunk->records, index) : NULL;
    chunk_worsen(chunk, problem ? EXIT_TROUBLE : EXIT_UNANSWERED);
    if (problem) {
        Text *text = style.for_people ? &chunk->results : &chunk->messages;
        report_place(text, chunk, index);
        text_printf(text, "%s\n", problem);
        if (!style.for_people) text_put(&chunk->results, "invalid\n");
    } else if (style.for_people) {
        explain_no_answer(chunk, index, verdict);
    } else {
        if (verdict == NINEFOLD_NONE) report_clash(&chunk->messages, chunk, index);
        text_put(&chunk->results, ninefold_verdict_name(verdict));
        text_char(&chunk->results, '\n');
    }
}
