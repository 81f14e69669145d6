#include "ninefold/answers.h"
#include "ninefold/draw.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/table.h"

enum { CHUNK_RECORDS = 64 };

typedef struct {
    Chunk *chunk;
    ninefold_puzzle puzzle;
    size_t cells;
    const ninefold_diagnosis *found;
    bool differs[NINEFOLD_MAX_CELLS];
} Check;

static char symbol(const Check *check, unsigned digit) { return check->chunk->symbols[digit - 1]; }

static size_t count_chosen(const Check *check, const bool *chosen) {
    size_t count = 0;
    for (size_t cell = 0; cell < check->cells; cell++) count += chosen[cell];
    return count;
}

/* The chosen cells, each with its digit in `grid` unless that is NULL. */
static void list_cells(const Check *check, const bool *chosen, const uint8_t *grid) {
    Text *text = &check->chunk->results;
    for (size_t cell = 0; cell < check->cells; cell++) {
        if (!chosen[cell]) continue;
        text_char(text, ' ');
        report_cell(text, check->puzzle.box, cell);
        if (grid) text_printf(text, "=%c", symbol(check, grid[cell]));
    }
    text_char(text, '\n');
}

static void describe_none(const Check *check) {
    const ninefold_diagnosis *found = check->found;
    Text *text = &check->chunk->results;
    size_t culprits = count_chosen(check, found->culprits), repairs = 0;
    text_put(text, "no solution\n");
    if (!culprits) return text_put(text, "  The pencil marks allow none, whatever the clues.\n");
    if (found->clash)
        text_put(text, "  These clues repeat a digit in a row, column or box:");
    else
        text_printf(text,
                    "  These %zu clues cannot hold together, though any fewer can:", culprits);
    list_cells(check, found->culprits, check->puzzle.givens);
    for (size_t cell = 0; cell < check->cells; cell++) {
        for (uint32_t rest = found->repairs[cell]; rest; rest &= rest - 1) {
            if (!repairs++) text_put(text, "  Any one of these changes makes the puzzle proper:\n");
            text_put(text, rest & 1 ? "    remove " : "    change ");
            report_cell(text, check->puzzle.box, cell);
            if (!(rest & 1))
                text_printf(text, " from %c to %c", symbol(check, check->puzzle.givens[cell]),
                            symbol(check, (unsigned)__builtin_ctz(rest)));
            text_char(text, '\n');
        }
    }
    if (!repairs) text_put(text, "  No change to a single clue makes the puzzle proper.\n");
}

static void describe_multiple(const Check *check) {
    const ninefold_diagnosis *found = check->found;
    Text *text = &check->chunk->results;
    text_printf(text, "multiple solutions\n  Two of them differ in %zu cells.\n    One has  ",
                count_chosen(check, check->differs));
    list_cells(check, check->differs, found->solutions[0]);
    text_put(text, "    The other");
    list_cells(check, check->differs, found->solutions[1]);
    text_put(text, "  The clue ");
    report_cell(text, check->puzzle.box, found->hint_cell);
    text_printf(text, "=%c tells them apart, %s.\n", symbol(check, found->hint_digit),
                found->hint_suffices ? "and makes the puzzle proper"
                                     : "but leaves other solutions");
}

static void describe_proper(const Check *check) {
    const ninefold_diagnosis *found = check->found;
    Text *text = &check->chunk->results;
    text_printf(text, "proper: one solution\n  Clues: %u\n  Symmetry:%s", found->clues,
                found->symmetries ? "" : " none");
    for (unsigned rest = found->symmetries; rest; rest &= rest - 1)
        text_printf(text, " %s", ninefold_symmetry_name(rest & -rest));
    if (!count_chosen(check, found->redundant))
        return text_put(text, "\n  No clue is redundant: the puzzle is minimal.\n");
    text_put(text, "\n  Redundant clues, of which any one can go:");
    list_cells(check, found->redundant, check->puzzle.givens);
}

static void describe(const Check *check, size_t index) {
    Chunk *chunk = check->chunk;
    ninefold_verdict verdict = check->found->verdict;
    const bool *notable = verdict == NINEFOLD_NONE     ? check->found->culprits
                          : verdict == NINEFOLD_UNIQUE ? check->found->redundant
                                                       : check->differs;
    if (style.for_people)
        draw_grid(&chunk->results, check->puzzle.box, check->puzzle.givens, NULL, notable,
                  chunk->symbols);
    report_place(&chunk->results, chunk, index);
    (verdict == NINEFOLD_NONE     ? describe_none
     : verdict == NINEFOLD_UNIQUE ? describe_proper
                                  : describe_multiple)(check);
}

static json_t *json_clues(const Check *check, const bool *chosen, const uint8_t *grid) {
    json_t *list = json_array();
    for (size_t cell = 0; cell < check->cells; cell++)
        if (chosen[cell]) json_array_append_new(list, json_clue(check->chunk, cell, grid[cell]));
    return list;
}

static void tabulate(const Check *check, size_t index) {
    const ninefold_diagnosis *found = check->found;
    char lines[2][NINEFOLD_MAX_CELLS + 1];
    Value values[8] = {{"verdict", ninefold_verdict_name(found->verdict)},
                       {"clues", NULL, json_integer(found->clues)},
                       {"symmetry", NULL, json_array()}};
    size_t count = 3;
    for (unsigned rest = found->symmetries; rest; rest &= rest - 1)
        json_array_append_new(values[2].json, json_string(ninefold_symmetry_name(rest & -rest)));
    if (found->verdict != NINEFOLD_NONE)
        values[count++] =
            (Value){"solution", grid_line(check->chunk, found->solutions[0], lines[0])};
    if (found->verdict == NINEFOLD_UNIQUE) {
        values[count++] =
            (Value){"redundant", NULL, json_clues(check, found->redundant, check->puzzle.givens)};
    } else if (found->verdict == NINEFOLD_MULTIPLE) {
        json_t *clue = json_clue(check->chunk, found->hint_cell, found->hint_digit);
        json_object_set_new(clue, "makes_proper", json_boolean(found->hint_suffices));
        values[count++] =
            (Value){"other_solution", grid_line(check->chunk, found->solutions[1], lines[1])};
        values[count++] =
            (Value){"differences", NULL, json_clues(check, check->differs, found->solutions[0])};
        values[count++] = (Value){"new_clue", NULL, clue};
    } else {
        json_t *repairs = json_array();
        for (size_t cell = 0; cell < check->cells; cell++)
            for (uint32_t rest = found->repairs[cell]; rest; rest &= rest - 1)
                json_array_append_new(repairs,
                                      json_clue(check->chunk, cell, (unsigned)__builtin_ctz(rest)));
        values[count++] = (Value){found->clash ? "clashes" : "conflict", NULL,
                                  json_clues(check, found->culprits, check->puzzle.givens)};
        values[count++] = (Value){"repairs", NULL, repairs};
    }
    table_row(check->chunk, index, NULL, values, count);
}

static void check_chunk(Chunk *chunk) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    size_t size = ninefold_size(puzzles->box);
    ninefold_diagnosis *found = chunk_scratch(chunk, puzzles->count * sizeof *found);
    check_search(chunk, ninefold_diagnose_batch(chunk->context, puzzles, found));
    for (size_t k = 0; k < puzzles->count; k++) {
        Check check = {chunk, puzzle_of(chunk, k), size * size, &found[k]};
        if (found[k].verdict > NINEFOLD_MULTIPLE) {
            report_no_answer(chunk, k, found[k].verdict);
            continue;
        }
        for (size_t cell = 0; cell < check.cells; cell++)
            check.differs[cell] = found[k].solutions[0][cell] != found[k].solutions[1][cell];
        if (found[k].verdict != NINEFOLD_UNIQUE) chunk_worsen(chunk, EXIT_UNANSWERED);
        (style_is_table() ? tabulate : describe)(&check, k);
    }
}

static int run(void) {
    static const char *const columns[] = {"verdict",   "clues",          "symmetry",    "solution",
                                          "redundant", "other_solution", "differences", "new_clue",
                                          "clashes",   "conflict",       "repairs",     NULL};
    output_open(TEXT_OR_TABLE);
    if (option_text(OPT_ANSWER)) return check_answers();
    return run_pipeline(
        &(Task){.chunk_records = CHUNK_RECORDS, .work = check_chunk, .columns = columns});
}

const Command check_command = {
    .name = "check",
    .operands = PUZZLE_OPERANDS,
    .summary = "Say what is wrong with a puzzle, or with an answer to it.",
    .details =
        "With no solution: the clues at fault, and each change to one clue that repairs it.\n"
        "With several: where two differ, and a clue that tells them apart.\n"
        "With one: the number of clues, their symmetry, and those that are redundant.",
    .options = OPTION(OPT_ANSWER) | SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
