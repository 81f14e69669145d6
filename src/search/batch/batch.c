/* The build compiles this file once for each instruction set, and names the result. */
#include "search/batch/many_puzzles.h"
#include "search/batch/one_count.h"

const BatchEngine NF_BATCH_ENGINE = {
    .memory_size = sizeof(Batch), /* a count needs only the Lanes that this includes */
    .solve = solve_puzzles,
    .begin_count = begin_count,
    .add_lane = add_frontier,
    .shed_nodes = shed_nodes,
    .take_lane = take_frontier,
    .count_some = count_some,
};
