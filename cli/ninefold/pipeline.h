/* Runs a command over its input a chunk at a time, on several threads, with the output in order.
 *
 * Each thread reads a chunk, works on it and formats its results itself. For easy puzzles reading
 * and writing take most of the time, so threads in the search alone would gain little. */
#ifndef CLI_PIPELINE_H
#define CLI_PIPELINE_H

#include "ninefold.h"
#include "ninefold/text.h"

typedef struct Chunk {
    const struct Task *task;
    ninefold_records records;
    const char *source;
    int argument; /* the position of a puzzle on the command line, else 0 */
    ninefold_context *context;
    const char *symbols; /* to write */
    Text header, results, messages;
    int exit_status;
    size_t reported; /* for the task's use; 0 at first */

    /* The pipeline's own. */
    Text scratch;
    uint64_t number, records_before;
    double fraction_before, fraction_after;
    bool in_use;
} Chunk;

typedef struct Task {
    size_t chunk_records;       /* 0 for the many that suit quick work */
    const char *const *columns; /* for CSV and JSON; a list that ends in NULL, or none */
    bool needs_fields;
    bool changes_puzzles; /* so that the input's other columns describe another */
    bool in_turn;         /* one chunk at a time, and all threads to the library */
    /* Optional. Runs on each chunk in turn, before `work` runs on them in any order. */
    void (*after_reading)(Chunk *chunk);
    void (*work)(Chunk *chunk);
    /* Optional. Reports the results that are final before a long count begins. */
    void (*report_finished)(Chunk *chunk, size_t finished);
    uint64_t solution_limit; /* for the progress bar of a long count */
} Task;

/* Returns the exit status. */
int run_pipeline(const Task *task);

/* Memory that lasts until the chunk's next use. */
void *chunk_scratch(Chunk *chunk, size_t bytes);

/* Waits for all earlier chunks, and writes what this one has so far. */
void chunk_flush(Chunk *chunk);

/* Keeps a long listing in constant memory. */
void chunk_flush_if_full(Chunk *chunk);

/* Sets the task, symbols and header of a chunk that has its records. */
void prepare_output(Chunk *chunk, const Task *task);

/* Seconds; infinite without --time-limit. */
double option_time_limit(void);

static inline void chunk_worsen(Chunk *chunk, int exit_status) {
    if (exit_status > chunk->exit_status) chunk->exit_status = exit_status;
}

/* A context with the settings of the environment. Gives up if they are wrong. */
ninefold_context *new_context(void);

/* Gives up unless the call succeeded or ran into --time-limit. */
void check_search(Chunk *chunk, ninefold_status status);

#endif
