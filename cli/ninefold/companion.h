/* A second grid for each puzzle, such as its answer, from a file in the same order or a column. */
#ifndef CLI_COMPANION_H
#define CLI_COMPANION_H

#include "ninefold/pipeline.h"

/* Runs the task with the companions that `option` names. `answers` prefers full grids. Returns the
 * exit status. */
int run_with_companions(Task task, int option, bool answers);

/* A companion's `problem` says why it is no grid, or none of its puzzle's size. */
const ninefold_parsed *companion_of(Chunk *chunk, size_t index);

#endif
