#include "ninefold/draw.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/steps.h"

/* Ratings differ a hundred thousand times in cost, and only the library's threads share out one
 * puzzle at a time. */
enum { CHUNK_RECORDS = 2048 };

static void report_rating(Chunk *chunk, size_t index, const ninefold_rating *rating) {
    Text *text = &chunk->results;
    ninefold_puzzle puzzle = puzzle_of(chunk, index);
    const char *level = ninefold_level_name(rating->hardest),
               *technique = ninefold_technique_name(rating->technique);
    if (style_is_table()) {
        Value values[RATING_VALUES + 1] = {[RATING_VALUES] = {"verdict", "unique"}};
        rating_values(rating, values);
        table_row(chunk, index, NULL, values, RATING_VALUES + 1);
    } else if (style.for_people) {
        draw_grid(text, puzzle.box, puzzle.givens, NULL, NULL, chunk->symbols);
        report_place(text, chunk, index);
        text_printf(text, "%s, %.1f; hardest step: %s (EP %.1f, ED %.1f)\n", level,
                    rating->hardest / 10.0, technique, rating->pearl / 10.0,
                    rating->diamond / 10.0);
    } else {
        report_puzzle(chunk, index, &puzzle);
        text->bytes[text->length - 1] = '\t';
        const uint8_t tenths[] = {rating->hardest, rating->pearl, rating->diamond};
        for (int k = 0; k < 3; k++) add_rating(text, tenths[k]), text_char(text, '\t');
        text_put(text, level), text_char(text, '\t');
        text_put(text, technique), text_char(text, '\n');
    }
}

static void rate_chunk(Chunk *chunk) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    ninefold_rating *ratings = chunk_scratch(chunk, puzzles->count * sizeof *ratings);
    check_search(chunk, ninefold_rate(chunk->context, puzzles, ratings));
    for (size_t k = 0; k < puzzles->count; k++) {
        if (ratings[k].verdict == NINEFOLD_UNIQUE)
            report_rating(chunk, k, &ratings[k]);
        else
            report_no_answer(chunk, k, ratings[k].verdict);
    }
}

static int run(void) {
    static const char *const columns[] = {RATING_COLUMNS, "verdict", NULL};
    output_open(TEXT_OR_TABLE);
    return run_pipeline(&(Task){
        .chunk_records = CHUNK_RECORDS, .work = rate_chunk, .columns = columns, .in_turn = true});
}

const Command rate_command = {
    .name = "rate",
    .operands = PUZZLE_OPERANDS,
    .summary = "Rate puzzles on Sudoku Explainer's scale.",
    .details = "The line has the puzzle, ER (the hardest step), EP (up to the first digit), ED "
               "(the first\n"
               "step), the level and the hardest technique, with tabs between.",
    .options = SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
