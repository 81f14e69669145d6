#include "ninefold/companion.h"
#include "ninefold/draw.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/steps.h"

enum { CHUNK_RECORDS = 64 };

static ninefold_strength strength;

static void merge_game(ninefold_puzzle *puzzle, const ninefold_parsed *game, uint32_t *marks) {
    ninefold_puzzle played = {puzzle->box, game->givens, game->has_marks ? game->marks : NULL};
    if (ninefold_game_marks(puzzle, &played, marks)) puzzle->marks = marks;
}

static void report_hint(Chunk *chunk, size_t index, const ninefold_hint *hint) {
    static const char *const kinds[] = {"none", "wrong_digit", "erased_candidate", "step",
                                        "solved"};
    Text words = {0}, step = {0};
    add_hint_words(&words, hint, strength, chunk->symbols);
    bool in_full = strength == NINEFOLD_FULL_STEP, mistake = hint->mistake.digit != 0;
    if (style_is_table()) {
        if (hint->step && in_full) add_step_json(&step, hint->step, chunk->symbols);
        Value values[] = {
            {"verdict", "unique"},
            {"kind", kinds[hint->kind]},
            {"text", words.bytes},
            {"technique", hint->step && strength != NINEFOLD_WHERE
                              ? ninefold_technique_name(hint->step->technique)
                              : NULL},
            {"mistake", NULL,
             mistake && in_full ? json_clue(chunk, hint->mistake.cell, hint->mistake.digit) : NULL},
            {"step", .encoded = step}};
        table_row(chunk, index, NULL, values, sizeof values / sizeof *values);
    } else {
        if (hint->step && in_full && steps_are_drawn())
            draw_step(&chunk->results, hint->step, chunk->symbols);
        text_printf(&chunk->results, "%s\n", words.bytes);
    }
    text_free(&words);
}

static void hint_chunk(Chunk *chunk) {
    for (size_t k = 0; k < chunk->records.puzzles.count; k++) {
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        uint32_t marks[NINEFOLD_MAX_CELLS];
        const ninefold_parsed *game =
            option_text(OPT_GAME) && !ninefold_record_problem(&chunk->records, k)
                ? companion_of(chunk, k)
                : NULL;
        if (game && game->problem[0]) {
            report_bad_record(chunk, k, "--game: ", game->problem);
            continue;
        }
        if (game) merge_game(&puzzle, game, marks);
        ninefold_hint hint;
        check_search(chunk, ninefold_find_hint(chunk->context, &puzzle, &hint));
        if (hint.kind == NINEFOLD_HINT_NONE)
            report_no_answer(chunk, k, hint.verdict);
        else
            report_hint(chunk, k, &hint);
    }
}

static int run(void) {
    static const char *const columns[] = {"verdict", "kind", "text", "technique",
                                          "mistake", "step", NULL};
    strength = NINEFOLD_WHERE + option_choice(OPT_STRENGTH, NINEFOLD_FULL_STEP - NINEFOLD_WHERE);
    output_open(ANY_FORM & ~(1U << NINEFOLD_OPENSUDOKU));
    Task task = {.chunk_records = CHUNK_RECORDS, .work = hint_chunk, .columns = columns};
    return option_text(OPT_GAME) ? run_with_companions(task, OPT_GAME, false) : run_pipeline(&task);
}

const Command hint_command = {
    .name = "hint",
    .operands = PUZZLE_OPERANDS,
    .summary = "Point out a mistake in a game, or else its easiest next step.",
    .details =
        "Give the player's digits and pencil marks with --game, or in the puzzle itself with a +\n"
        "before each digit that is not a given.",
    .options = OPTION(OPT_GAME) | OPTION(OPT_STRENGTH) | SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
