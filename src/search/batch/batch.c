/* The build compiles this file once for each instruction set, and names the result. */
#include "search/batch/clashes.h"
#include "search/batch/many_puzzles.h"
#include "search/batch/one_count.h"

const BatchEngine NF_BATCH_ENGINE = {
    .memory_size = sizeof(Batch), /* the other jobs need only a part of it */
    .solve = solve_puzzles,
    .mark_clashes = mark_clashes,
    .begin_count = begin_count,
    .add_lane = add_frontier,
    .shed_nodes = shed_nodes,
    .take_lane = take_frontier,
    .count_some = count_some,
};
