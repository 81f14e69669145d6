#include "ninefold/draw.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/steps.h"

enum { CHUNK_RECORDS = 16 };

typedef struct {
    Chunk *chunk;
    size_t steps;
} Lesson;

static bool tell_step(void *user, const ninefold_step *step) {
    Lesson *lesson = user;
    Chunk *chunk = lesson->chunk;
    if (lesson->steps++ == 0) {
        char line[NINEFOLD_MAX_CELLS + 1];
        text_printf(&chunk->results, "Puzzle: %s\n", grid_line(chunk, step->grid, line));
    }
    if (steps_are_drawn())
        text_char(&chunk->results, '\n'), draw_step(&chunk->results, step, chunk->symbols);
    text_printf(&chunk->results, "Step %zu (%.1f). ", lesson->steps, step->rating / 10.0);
    add_step_words(&chunk->results, step, chunk->symbols);
    text_char(&chunk->results, '\n');
    return true;
}

static void explain_chunk(Chunk *chunk) {
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        ninefold_rating rating;
        bool table = style_is_table();
        Value steps = table ? steps_value(chunk, &puzzle, &rating) : (Value){0};
        if (!table)
            check_search(chunk, ninefold_explain(chunk->context, &puzzle, tell_step,
                                                 &(Lesson){chunk}, &rating));
        if (steps.encoded.length > strlen("[]") && rating.verdict == NINEFOLD_UNKNOWN) {
            table_row(chunk, k, NULL, (Value[]){{"verdict", "unknown"}, steps}, 2);
            chunk_worsen(chunk, EXIT_UNANSWERED);
        } else if (rating.verdict != NINEFOLD_UNIQUE) {
            text_free(&steps.encoded);
            report_no_answer(chunk, k, rating.verdict);
        } else if (table) {
            Value values[RATING_VALUES + 2] = {[RATING_VALUES] = {"verdict", "unique"}, steps};
            rating_values(&rating, values);
            table_row(chunk, k, NULL, values, RATING_VALUES + 2);
        } else {
            text_printf(&chunk->results, "Solved: %s, %.1f; hardest step: %s.\n\n",
                        ninefold_level_name(rating.hardest), rating.hardest / 10.0,
                        ninefold_technique_name(rating.technique));
        }
    }
}

static int run(void) {
    static const char *const columns[] = {RATING_COLUMNS, "verdict", "steps", NULL};
    output_open(ANY_FORM & ~(1U << NINEFOLD_OPENSUDOKU));
    return run_pipeline(
        &(Task){.chunk_records = CHUNK_RECORDS, .work = explain_chunk, .columns = columns});
}

const Command explain_command = {
    .name = "explain",
    .operands = PUZZLE_OPERANDS,
    .summary = "Solve a puzzle step by step, as a person would.",
    .details =
        "A terminal, or --to marks, also shows the candidates before each step. --to json gives\n"
        "the steps as data.",
    .options = SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
