/* A long count of a size other than 9, cut beforehand into parts for the threads to claim. */
#include <stdlib.h>

#include "search/general/board.h"
#include "search/long_count.h"
#include "search/tally.h"

enum { PARTS = 512 };

typedef struct {
    Tally tally;
    uint32_t *nodes; /* a ring of PARTS nodes */
    size_t first, count;
    atomic_size_t claimed;
} Parts;

static uint32_t *part_at(const Parts *parts, size_t index) {
    return parts->nodes + (parts->first + index) % PARTS * parts->tally.job->cells;
}

/* Splits the oldest node in two until there are enough, or one has nothing left to split. */
static void cut_into_parts(Parts *parts, Puzzle puzzle) {
    const Job *job = parts->tally.job;
    Board board;
    uint32_t node[MAX_CELLS];
    nf_open_board(&board, job->puzzles.box, puzzle, part_at(parts, 0));
    parts->count = nf_propagate(&board, part_at(parts, 0));
    for (int cell; parts->count && parts->count < PARTS &&
                   (cell = nf_choose_cell(&board, part_at(parts, 0))) >= 0;) {
        memcpy(node, part_at(parts, 0), job->cells * sizeof *node);
        parts->first++, parts->count--;
        for (int side = 0; side < 2; side++) {
            uint32_t *child = memcpy(part_at(parts, parts->count), node, job->cells * sizeof *node);
            child[cell] &= side ? node[cell] - 1 : -node[cell];
            nf_note_change(&board, child, cell);
            parts->count += nf_propagate(&board, child);
        }
        /* Where most children die at once this would be the whole search, and a slow one. */
        if (parts->first > 4 * (size_t)PARTS) break;
    }
    for (size_t k = 0; k < PARTS * job->cells; k++) parts->nodes[k] &= ~PLACED;
}

typedef struct {
    Walk walk;
    Effort published;
} Progress;

static bool publish(Progress *progress) {
    const Walk *walk = &progress->walk;
    Effort fresh = {walk->solutions - progress->published.solutions,
                    walk->guesses - progress->published.guesses};
    progress->published = (Effort){walk->solutions, walk->guesses};
    return nf_add_to_tally(walk->user, fresh);
}

static bool part_should_stop(Walk *walk) { return !publish((Progress *)walk); }

static void work_on_parts(Worker *worker) {
    Parts *parts = worker->crew->task;
    const Job *job = parts->tally.job;
    worker->tally = &parts->tally;
    for (size_t index; !parts->tally.ended && (index = parts->claimed++) < parts->count;) {
        Progress progress = {.walk = {.puzzle = {.marks = part_at(parts, index)},
                                      .box = job->puzzles.box,
                                      .solution_limit = job->solution_limit,
                                      .guess_limit = job->guess_limit,
                                      .should_stop = part_should_stop,
                                      .user = worker}};
        if (nf_walk(worker->crew, &progress.walk) == WALK_GAVE_UP) parts->tally.gave_up = true;
        publish(&progress);
    }
    worker->tally = NULL;
}

static uint64_t helpers_for_parts(const Crew *crew) {
    return nf_helpers_earned(&((const Parts *)crew->task)->tally);
}

void nf_count_in_parts(Crew *crew, const Job *job, size_t index) {
    Parts parts = {.tally = {job, index}, .nodes = calloc(PARTS * job->cells, sizeof(uint32_t))};
    if (!parts.nodes) {
        crew->out_of_memory = crew->stopped = true;
        return;
    }
    cut_into_parts(&parts, puzzle_at(&job->puzzles, index));
    crew->task = &parts;
    crew->work = work_on_parts;
    crew->helpers_wanted = helpers_for_parts;
    nf_crew_run(crew);
    nf_record_tally(&parts.tally);
    crew->task = NULL;
    free(parts.nodes);
}
