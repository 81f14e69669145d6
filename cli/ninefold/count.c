#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/report.h"
#include "ninefold/table.h"

enum { DEFAULT_LIMIT = 1000 * 1000 * 1000 };

static uint64_t limit;

static uint64_t *counts_of(Chunk *chunk) {
    return chunk_scratch(chunk, chunk->records.puzzles.count * (sizeof(uint64_t) + 1));
}

static uint8_t *verdicts_of(Chunk *chunk) {
    return (uint8_t *)(counts_of(chunk) + chunk->records.puzzles.count);
}

static void report_count(Chunk *chunk, size_t index, uint64_t count) {
    Text *results = &chunk->results;
    if (count == 0 && !style.for_people) report_clash(&chunk->messages, chunk, index);
    if (style_is_table()) {
        Value values[] = {{"verdict", ninefold_verdict_name(verdicts_of(chunk)[index])},
                          {"count", NULL, json_integer((json_int_t)count)},
                          {"exact", NULL, json_boolean(count < limit)}};
        table_row(chunk, index, NULL, values, 3);
    } else if (!style.for_people) {
        text_number(results, count);
        text_put(results, count == limit ? "+\n" : "\n");
    } else if (count || !report_clash(results, chunk, index)) {
        report_place(results, chunk, index);
        text_grouped(results, count);
        text_put(results, count == 1 ? " solution" : " solutions");
        text_put(results, count == limit ? " or more; --limit counts further\n" : "\n");
    }
}

static void report_counts(Chunk *chunk, size_t finished) {
    const uint64_t *counts = counts_of(chunk);
    const uint8_t *verdicts = verdicts_of(chunk);
    for (size_t k = chunk->reported; k < finished; k++) {
        if (verdicts[k] == NINEFOLD_UNKNOWN || verdicts[k] == NINEFOLD_INVALID)
            report_no_answer(chunk, k, verdicts[k]);
        else
            report_count(chunk, k, counts[k]);
    }
    chunk->reported = finished;
}

static void count_chunk(Chunk *chunk) {
    const ninefold_puzzles *puzzles = &chunk->records.puzzles;
    check_search(chunk, ninefold_count(chunk->context, puzzles, limit, verdicts_of(chunk),
                                       counts_of(chunk)));
    report_counts(chunk, puzzles->count);
}

static int run(void) {
    limit = option_number(OPT_LIMIT, 0, UINT64_MAX, DEFAULT_LIMIT);
    if (limit == 0) limit = NINEFOLD_UNLIMITED;
    static const char *const columns[] = {"count", "exact", "verdict", NULL};
    output_open(TEXT_OR_TABLE);
    return run_pipeline(&(Task){.columns = columns,
                                .work = count_chunk,
                                .report_finished = report_counts,
                                .solution_limit = limit});
}

const Command count_command = {
    .name = "count",
    .operands = PUZZLE_OPERANDS,
    .summary = "Count each puzzle's solutions.",
    .details =
        "The line is the exact number, or N+ once the limit of N is reached. Without --limit,\n"
        "N is 1,000,000,000.",
    .options = OPTION(OPT_LIMIT) | SEARCH_OPTIONS | COMMON_OPTIONS,
    .run = run,
};
