#include <inttypes.h>
#include <stdlib.h>

#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/recipe.h"
#include "ninefold/report.h"
#include "ninefold/steps.h"

enum { LARGEST_BATCH = 16384, MOST_REPEATS = 5000 };

typedef struct {
    ninefold_recipe recipe;
    Chunk chunk;
    bool with_solution, with_rating, with_steps;
    ninefold_catalog seen;
    uint64_t wanted, written, repeats; /* repeats: equivalents in a row */
    double time_limit;
    Text grids;
} Run;

static bool on_progress(void *user, const ninefold_progress *progress) {
    const Run *run = user;
    (void)progress;
    if (progress_is_due())
        progress_show((double)run->written / (double)run->wanted, run->written, "puzzles");
    return seconds_elapsed() < run->time_limit;
}

static void choose_columns(Run *run, const char **columns) {
    const char *list = option_text(OPT_WITH) ? option_text(OPT_WITH) : "solution";
    if (option_text(OPT_WITH) && !style_is_table()) fail("--with goes with --to csv or --to json");
    for (size_t length = 0; *list; list += length + (list[length] == ',')) {
        length = strcspn(list, ",");
        bool *flag = length == 8 && !strncmp(list, "solution", 8) ? &run->with_solution
                     : length == 6 && !strncmp(list, "rating", 6) ? &run->with_rating
                     : length == 5 && !strncmp(list, "steps", 5)  ? &run->with_steps
                                                                  : NULL;
        if (!flag) fail("--with takes a list of solution, rating and steps");
        *flag = true;
    }
    static const char *const rating[] = {RATING_COLUMNS};
    if (run->with_solution) *columns++ = "solution";
    for (int k = 0; run->with_rating && k < RATING_VALUES; k++) *columns++ = rating[k];
    if (run->with_steps) *columns = "steps";
}

/* Moves the puzzles that are new to the front, and returns how many they are. */
static size_t drop_equivalents(Run *run, uint8_t *grids, size_t count, size_t cells) {
    size_t kept = 0;
    for (size_t k = 0; k < count && run->repeats < MOST_REPEATS; k++) {
        ninefold_fingerprint fingerprint;
        bool is_new = false;
        ninefold_fingerprint_of(run->recipe.box, grids + k * cells, &fingerprint, NULL);
        check_search(&run->chunk, ninefold_catalog_add(&run->seen, fingerprint, &is_new));
        run->repeats = is_new ? 0 : run->repeats + 1;
        if (is_new) memmove(grids + kept++ * cells, grids + k * cells, cells);
    }
    return kept;
}

static void tabulate(Run *run, size_t cells) {
    Chunk *chunk = &run->chunk;
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    ninefold_rating *ratings = chunk_scratch(chunk, puzzles->count * (sizeof *ratings + cells + 1));
    uint8_t *verdicts = (uint8_t *)(ratings + puzzles->count),
            *solutions = verdicts + puzzles->count;
    if (run->with_solution)
        check_search(chunk, ninefold_solve_batch(chunk->context, puzzles, verdicts, solutions));
    if (run->with_rating && !run->with_steps)
        check_search(chunk, ninefold_rate(chunk->context, puzzles, ratings));
    for (size_t k = 0; k < puzzles->count; k++) {
        Value values[RATING_VALUES + 2];
        char line[NINEFOLD_MAX_CELLS + 1];
        size_t count = 0;
        ninefold_puzzle puzzle = puzzle_of(chunk, k);
        if (run->with_solution)
            values[count++] = (Value){"solution", grid_line(chunk, solutions + k * cells, line)};
        if (run->with_steps) values[count++] = steps_value(chunk, &puzzle, &ratings[k]);
        if (run->with_rating && ratings[k].verdict == NINEFOLD_UNIQUE)
            rating_values(&ratings[k], values + count), count += RATING_VALUES;
        table_row(chunk, k, NULL, values, count);
        if (run->with_steps) output_write(&chunk->header, &chunk->results, &chunk->messages);
    }
}

static ninefold_status make_batch(Run *run, uint64_t first, size_t count) {
    Chunk *chunk = &run->chunk;
    size_t size = ninefold_size(run->recipe.box), cells = size * size, made = 0;
    uint8_t *grids = (uint8_t *)text_room(&run->grids, count * cells);
    ninefold_set_progress(chunk->context, on_progress, run);
    ninefold_status status =
        ninefold_generate(chunk->context, &run->recipe, first, count, grids, &made);
    /* What has been made is written whole, even past the time limit. */
    ninefold_set_progress(chunk->context, NULL, NULL);
    if (option_text(OPT_UNIQUE)) made = drop_equivalents(run, grids, made, cells);
    chunk->records.puzzles = (ninefold_puzzles){made, grids, NULL, run->recipe.box};
    if (style_is_table()) tabulate(run, cells);
    for (size_t k = 0; !style_is_table() && k < made; k++)
        report_puzzle(chunk, k, &(ninefold_puzzle){run->recipe.box, grids + k * cells, NULL});
    output_write(&chunk->header, &chunk->results, &chunk->messages);
    run->written += made;
    return status == NINEFOLD_OK && !on_progress(run, NULL) && run->written < run->wanted
               ? NINEFOLD_CANCELLED
               : status;
}

static int generate(void) {
    static Run run;
    static const char *columns[RATING_VALUES + 3];
    if (arguments.operand_count) fail("generate reads no puzzles; give the number to make with -n");
    output_open(ANY_FORM);
    run = (Run){option_recipe(),
                {.context = new_context()},
                .wanted = option_number(OPT_COUNT, 0, UINT64_MAX, 1),
                .time_limit = option_time_limit()};
    Chunk *chunk = &run.chunk;
    unsigned threads = (unsigned)option_number(OPT_THREADS, 1, NINEFOLD_MAX_THREADS,
                                               ninefold_threads(chunk->context));
    ninefold_set_threads(chunk->context, threads);
    choose_columns(&run, columns);
    chunk->records.puzzles = (ninefold_puzzles){.count = 1, .box = run.recipe.box};
    strcpy(chunk->records.symbols, NINEFOLD_SYMBOLS); // NOLINT: it is of just this size
    static const Task task = {.columns = columns};
    prepare_output(chunk, &task);

    /* Batches grow while they are quick, so that slow puzzles appear as they are made. */
    ninefold_status status = NINEFOLD_OK;
    for (uint64_t next = option_number(OPT_SKIP, 0, UINT64_MAX, 0), batch = threads;
         run.written < run.wanted && !status && run.repeats < MOST_REPEATS;) {
        size_t count =
            (size_t)(batch < run.wanted - run.written ? batch : run.wanted - run.written);
        double began = seconds_elapsed();
        status = make_batch(&run, next, count);
        next += count;
        if (seconds_elapsed() - began < 0.1 && batch < (uint64_t)LARGEST_BATCH * threads)
            batch *= 4;
    }
    if (status && status != NINEFOLD_CANCELLED && status != NINEFOLD_GAVE_UP)
        fail("%s", ninefold_status_message(status));
    if (run.written < run.wanted)
        text_printf(
            &chunk->messages, "ninefold: stopped after %" PRIu64 " of %" PRIu64 " puzzles: %s\n",
            run.written, run.wanted,
            status == NINEFOLD_CANCELLED ? "the time limit was reached"
            : status
                ? "the next was not found within the work limit; ask for less, or raise --effort"
                : "only equivalents of those turn up");
    output_write(&chunk->header, &chunk->results, &chunk->messages);
    output_close(run.written || !run.wanted);
    return run.written < run.wanted ? EXIT_UNANSWERED : EXIT_SUCCESS;
}

const Command generate_command = {
    .name = "generate",
    .operands = "",
    .summary = "Make puzzles that have exactly one solution.",
    .details = "They are minimal under their symmetry, unless --clues or --pattern asks for more. "
               "Puzzle k\n"
               "depends only on the seed, the options and k.",
    .options = OPTION(OPT_COUNT) | OPTION(OPT_SEED) | OPTION(OPT_SKIP) | OPTION(OPT_DIFFICULTY) |
               OPTION(OPT_TECHNIQUE) | OPTION(OPT_SYMMETRY) | OPTION(OPT_SIZE) | OPTION(OPT_BOX) |
               OPTION(OPT_CLUES) | OPTION(OPT_MINIMAL) | OPTION(OPT_PATTERN) | OPTION(OPT_UNIQUE) |
               OPTION(OPT_WITH) | OPTION(OPT_EFFORT) | OPTION(OPT_TIME_LIMIT) | OUTPUT_OPTIONS,
    .run = generate,
};
