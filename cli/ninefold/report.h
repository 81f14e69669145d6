/* The parts of a result that the commands share. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "ninefold/pipeline.h"

/* Starts a line of `text` with FILE:LINE: for a record. */
void report_place(Text *text, const Chunk *chunk, size_t index);

/* Reports a grid that belongs to the record, such as a solution. */
void report_grid(Chunk *chunk, size_t index, const uint8_t *grid);

/* Reports a verdict in place of an answer, and worsens the exit status to match. */
void report_no_answer(Chunk *chunk, size_t index, ninefold_verdict verdict);

/* If two of the record's givens clash, says which in `text` and returns true. */
bool report_clash(Text *text, const Chunk *chunk, size_t index);

#endif
