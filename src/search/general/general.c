#include "search/general/general.h"

#include <stdlib.h>

#include "search/general/sat.h"

/* Failed guesses without a solution, after which CaDiCaL takes over. */
enum { FAILURES_BEFORE_SAT = 512 };
enum { GUESSES_BETWEEN_POLLS = 128 };

typedef struct {
    Walk *walk;
    Board board;
    Formula formula;
    /* As in the 9x9 engine, nothing above stack[floor] has had a solution, and all of it descends
     * from `origin`. */
    int depth, floor, failures;
    /* While `guided`, guesses follow a solution that CaDiCaL has found. */
    bool guided;
    uint32_t root[MAX_CELLS], origin[MAX_CELLS], node[MAX_CELLS], guide[MAX_CELLS];
    uint16_t guessed_cell[MAX_CELLS];
    uint32_t stack[]; /* a guess places a cell, so it needs no more nodes than there are cells */
} Search;

static void copy_node(const Search *search, uint32_t *to, const uint32_t *from) {
    memcpy(to, from, (size_t)search->board.shape.cells * sizeof *to);
}

static uint32_t *stacked(Search *search, int depth) {
    return search->stack + depth * search->board.shape.cells;
}

/* Goes back to the latest node that propagates. False if there is none. */
static bool backtrack(Search *search) {
    while (search->depth) {
        copy_node(search, search->node, stacked(search, --search->depth));
        nf_note_change(&search->board, search->node, search->guessed_cell[search->depth]);
        bool alive = nf_propagate(&search->board, search->node);
        if (search->depth < search->floor) {
            search->floor = search->depth;
            copy_node(search, search->origin, search->node);
        }
        if (alive) return true;
        search->failures++;
    }
    return false;
}

/* Returns whether the node is still alive. */
static bool guess(Search *search, int cell) {
    uint32_t *other = stacked(search, search->depth), digits = search->node[cell];
    copy_node(search, other, search->node);
    search->guessed_cell[search->depth++] = (uint16_t)cell;
    search->node[cell] = search->guided ? search->guide[cell] : digits & -digits;
    other[cell] ^= search->node[cell];
    nf_note_change(&search->board, search->node, cell);
    bool alive = nf_propagate(&search->board, search->node);
    search->failures += !alive;
    return alive;
}

static WalkEnd accept_solution(Search *search) {
    Walk *walk = search->walk;
    if (walk->solution && (walk->solutions == 0 || walk->visit))
        for (int cell = 0; cell < search->board.shape.cells; cell++)
            walk->solution[cell] = (uint8_t)(__builtin_ctz(search->node[cell]) + 1);
    walk->solutions++;
    search->floor = search->depth;
    search->failures = 0;
    search->guided = false;
    if (walk->visit && !walk->visit(walk)) return WALK_GAVE_UP;
    return walk->solutions == walk->solution_limit ? WALK_AT_LIMIT : WALK_FINISHED;
}

static SatResult ask_sat(Search *search) {
    SatResult result = nf_sat_solve(&search->formula, &search->board, search->root, search->origin,
                                    search->walk, search->guide);
    search->depth = search->floor;
    search->guided = result == SAT_SOLVED;
    /* The next node is likely to be as hard. */
    search->failures = FAILURES_BEFORE_SAT * 7 / 8;
    copy_node(search, search->node, search->origin);
    return result;
}

static WalkEnd run(Search *search) {
    Walk *walk = search->walk;
    for (bool alive = true; alive || backtrack(search);) {
        int cell = nf_choose_cell(&search->board, search->node);
        if (cell < 0) {
            WalkEnd end = accept_solution(search);
            if (end != WALK_FINISHED) return end;
            alive = false;
        } else if (search->failures >= FAILURES_BEFORE_SAT) {
            SatResult result = ask_sat(search);
            if (result == SAT_UNKNOWN) return WALK_GAVE_UP;
            alive = result == SAT_SOLVED;
        } else if (walk->guesses == walk->guess_limit ||
                   (++walk->guesses % GUESSES_BETWEEN_POLLS == 0 && walk->should_stop &&
                    walk->should_stop(walk))) {
            return WALK_GAVE_UP;
        } else {
            alive = guess(search, cell);
        }
    }
    return WALK_FINISHED;
}

WalkEnd nf_general_walk(Walk *walk) {
    size_t cells = (size_t)shape_of(walk->box).cells;
    walk->solutions = walk->guesses = 0;
    Search *search = malloc(sizeof *search + cells * cells * sizeof *search->stack);
    if (!search) return WALK_OUT_OF_MEMORY;
    search->walk = walk;
    search->formula.solver = NULL;
    search->formula.variable_count = search->depth = search->floor = search->failures = 0;
    search->guided = false;
    nf_open_board(&search->board, walk->box, walk->puzzle, search->root);
    WalkEnd end = WALK_FINISHED;
    if (nf_propagate(&search->board, search->root)) {
        copy_node(search, search->origin, search->root);
        copy_node(search, search->node, search->root);
        end = run(search);
    }
    nf_sat_close(&search->formula);
    free(search);
    return end;
}
