/* Results as CSV or JSON Lines: the puzzle, the command's columns, and then the input's own. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include <jansson.h>

#include "ninefold/pipeline.h"

/* It is the text if there is one, and else JSON, as a value or already encoded. The row takes over
 * either of those. */
typedef struct {
    const char *name;
    const char *text;
    json_t *json;
    Text encoded; /* with a terminator */
} Value;

/* Sets the chunk's CSV header. */
void table_header(Chunk *chunk);

/* A row for a record, with its own puzzle unless `puzzle` replaces it. Those of the task's columns
 * that have no value are empty. */
void table_row(Chunk *chunk, size_t index, const ninefold_puzzle *puzzle, const Value *values,
               size_t count);

/* A grid as a string, in `line`. */
const char *grid_line(const Chunk *chunk, const uint8_t *grid, char line[NINEFOLD_MAX_CELLS + 1]);

/* A cell and a digit, which is null where it is 0. */
json_t *json_clue(const Chunk *chunk, size_t cell, unsigned digit);

#endif
