/* Tells the puzzles whose givens clash from the other unsolvable ones. */
#include "search/sample.h"
#include "search/search.h"

ninefold_status ninefold_find_clashes(ninefold_context *context, const ninefold_puzzles *puzzles,
                                      const uint8_t *verdicts, bool *clashes) {
    if (!context || !nf_are_puzzles(puzzles) || (puzzles->count && !(verdicts && clashes)))
        return NINEFOLD_BAD_ARGUMENT;
    if (puzzles->count == 0) return NINEFOLD_OK;
    memset(clashes, 0, puzzles->count * sizeof *clashes);
    if (!puzzles->givens || !memchr(verdicts, NINEFOLD_NONE, puzzles->count)) return NINEFOLD_OK;

    bool in_lanes =
        size_of(puzzles->box) == 9 && worth_a_sheet(context->engine, puzzles->count, (Sample){0});
    void *memory = in_lanes ? nf_batch_memory(context, context->workers) : NULL;
    if (memory) {
        context->isa->batch->mark_clashes(memory, puzzles, verdicts, clashes);
        return NINEFOLD_OK;
    }
    for (size_t k = 0, cells[2]; k < puzzles->count; k++)
        clashes[k] = verdicts[k] == NINEFOLD_NONE &&
                     ninefold_find_clash(puzzles->box, puzzle_at(puzzles, k).givens, cells);
    return NINEFOLD_OK;
}
