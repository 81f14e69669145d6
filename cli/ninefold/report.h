/* The parts of a result that the commands share. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "ninefold/pipeline.h"

static inline ninefold_puzzle puzzle_of(const Chunk *chunk, size_t index) {
    return ninefold_puzzle_at(&chunk->records.puzzles, index);
}

/* Starts a line of `text` with FILE:LINE: for a record. */
void report_place(Text *text, const Chunk *chunk, size_t index);

/* Adds a cell's name, such as r1c5. */
void report_cell(Text *text, ninefold_box box, size_t cell);

/* Reports a puzzle as the result, in the form that was asked for. */
void report_puzzle(Chunk *chunk, size_t index, const ninefold_puzzle *puzzle);

/* Reports a verdict in place of an answer, and worsens the exit status to match. */
void report_no_answer(Chunk *chunk, size_t index, ninefold_verdict verdict);

/* Reports `invalid` and its cause, which `topic` may introduce. */
void report_bad_record(Chunk *chunk, size_t index, const char *topic, const char *problem);

#define NO_MARKS_HERE "this command takes no pencil marks"

/* Reports a record that the command cannot use: for its own problem if it has one, else for this.
 */
void report_unsuitable(Chunk *chunk, size_t index, const char *reason);

/* If the chunk has pencil marks, reports all its records as unsuitable and returns true. */
bool refuse_marks(Chunk *chunk);

/* The empty line after a puzzle's several results. */
void report_end_of_group(Chunk *chunk);

/* If two of the record's givens clash, says which in `text` and returns true. */
bool report_clash(Text *text, const Chunk *chunk, size_t index);

#endif
