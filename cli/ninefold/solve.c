#include <stdio.h>

#include "ninefold/draw.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/table.h"

typedef struct {
    Chunk *chunk;
    size_t index;
    uint64_t left;
} Listing;

/* Few enough for a thread to hold their listings, and enough to fill the lanes. */
enum { LISTING_CHUNK_RECORDS = 512 };

static uint64_t listing_limit;

static void report_solution(Chunk *chunk, size_t index, const uint8_t *grid,
                            ninefold_verdict verdict) {
    ninefold_box box = chunk->records.puzzles.box;
    char line[NINEFOLD_MAX_CELLS + 1];
    if (style_is_table())
        table_row(chunk, index, NULL,
                  (Value[]){{"solution", grid_line(chunk, grid, line)},
                            {"verdict", ninefold_verdict_name(verdict)}},
                  2);
    else if (style.for_people)
        draw_grid(&chunk->results, box, grid, puzzle_of(chunk, index).givens, NULL, chunk->symbols);
    else
        report_puzzle(chunk, index, &(ninefold_puzzle){box, grid, NULL});
}

static bool list_solution(void *user, const uint8_t *solution) {
    Listing *listing = user;
    report_solution(listing->chunk, listing->index, solution, NINEFOLD_MULTIPLE);
    chunk_flush_if_full(listing->chunk);
    return --listing->left;
}

static void list_solutions(Chunk *chunk, size_t index) {
    Listing listing = {chunk, index, listing_limit};
    ninefold_verdict verdict = NINEFOLD_UNKNOWN;
    ninefold_status status = ninefold_enumerate(chunk->context, &chunk->records.puzzles, index,
                                                list_solution, &listing, &verdict);
    if (listing.left == 0) return;
    check_search(chunk, status);
    if (verdict == NINEFOLD_UNKNOWN) report_no_answer(chunk, index, verdict);
}

static bool has_solution(uint8_t verdict) {
    return verdict == NINEFOLD_UNIQUE || verdict == NINEFOLD_SOLVABLE;
}

static void report_clashes(Chunk *chunk, const uint8_t *verdicts, bool *clashes) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    check_search(chunk, ninefold_find_clashes(chunk->context, puzzles, verdicts, clashes));
    const bool *end = clashes + puzzles->count;
    for (const bool *at = clashes; (at = memchr(at, true, (size_t)(end - at))); at++)
        report_clash(&chunk->messages, chunk, (size_t)(at - clashes));
}

static void find_solutions(Chunk *chunk, uint8_t *verdicts, uint8_t *solutions) {
    check_search(chunk, (option_text(OPT_ANY) ? ninefold_solve_any : ninefold_solve_batch)(
                            chunk->context, &chunk->records.puzzles, verdicts, solutions));
}

/* The usual output, for a chunk with no invalid record. Going by way of report.c would add a fifth
 * to an ordinary puzzle's time, much of it in branches on the verdict. */
static void solve_into_lines(Chunk *chunk, size_t cells) {
    enum { WORD_ROOM = 16 }; /* less than the shortest grid's line */
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    char words[NINEFOLD_UNKNOWN + 1][WORD_ROOM] = {0};
    int lengths[NINEFOLD_UNKNOWN + 1];
    for (unsigned verdict = 0; verdict <= NINEFOLD_UNKNOWN; verdict++)
        lengths[verdict] =
            snprintf(words[verdict], WORD_ROOM, "%s\n", ninefold_verdict_name(verdict));

    size_t count = puzzles->count, solved = 0;
    /* The lines overwrite the solutions, which keeps them in the cache. */
    char *text = text_room(&chunk->results, count * (cells + 1) + cells);
    uint8_t *solutions = (uint8_t *)text + count + cells;
    uint8_t *verdicts = chunk_scratch(chunk, count * (1 + sizeof(bool)));
    find_solutions(chunk, verdicts, solutions);
    for (size_t k = 0; k < count; k++) {
        size_t first = k;
        while (k < count && has_solution(verdicts[k])) k++;
        if (k > first)
            text += ninefold_format_lines(puzzles->box, solutions + first * cells, k - first,
                                          chunk->symbols, text, (k - first) * (cells + 1));
        solved += k - first;
        if (k == count) break;
        memcpy(text, words[verdicts[k]], WORD_ROOM);
        text += lengths[verdicts[k]];
    }
    chunk->results.length = (size_t)(text - chunk->results.bytes);
    if (solved < count) chunk_worsen(chunk, EXIT_UNANSWERED);
    report_clashes(chunk, verdicts, (bool *)(verdicts + count));
}

static void solve_chunk(Chunk *chunk) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    size_t size = ninefold_size(puzzles->box), cells = size * size;
    bool all = option_text(OPT_ALL);
    if (!all && style.form == NINEFOLD_LINE && !style.for_people && !chunk->records.invalid)
        return solve_into_lines(chunk, cells);
    uint8_t *solutions = chunk_scratch(chunk, puzzles->count * (cells + 1));
    uint8_t *verdicts = solutions + puzzles->count * cells;
    find_solutions(chunk, verdicts, solutions);
    for (size_t k = 0; k < puzzles->count; k++) {
        if (has_solution(verdicts[k])) {
            report_solution(chunk, k, solutions + k * cells, verdicts[k]);
        } else if (all && verdicts[k] == NINEFOLD_MULTIPLE) {
            list_solutions(chunk, k);
        } else if (all && verdicts[k] == NINEFOLD_NONE && style.form == NINEFOLD_LINE) {
            report_clash(&chunk->messages, chunk, k);
            chunk_worsen(chunk, EXIT_UNANSWERED);
        } else {
            report_no_answer(chunk, k, verdicts[k]);
        }
        if (all) report_end_of_group(chunk);
    }
}

static int run(void) {
    if (option_text(OPT_ANY) && option_text(OPT_ALL)) fail("--any and --all exclude each other");
    if (option_text(OPT_LIMIT) && !option_text(OPT_ALL)) fail("--limit goes with --all");
    listing_limit = option_number(OPT_LIMIT, 0, UINT64_MAX, 0);
    if (listing_limit == 0) listing_limit = NINEFOLD_UNLIMITED;
    static const char *const columns[] = {"solution", "verdict", NULL};
    output_open(ANY_FORM);
    return run_pipeline(&(Task){.chunk_records = option_text(OPT_ALL) ? LISTING_CHUNK_RECORDS : 0,
                                .work = solve_chunk,
                                .columns = columns});
}

const Command solve_command = {
    .name = "solve",
    .operands = PUZZLE_OPERANDS,
    .summary = "Solve puzzles, and prove each solution the only one.",
    .details = "A pipe or file gets one line for each puzzle: its solution, or none, multiple,\n"
               "unknown or invalid.",
    .options =
        OPTION(OPT_ANY) | OPTION(OPT_ALL) | OPTION(OPT_LIMIT) | SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
