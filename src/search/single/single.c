/* The one-puzzle engine's search. The build compiles it once for each instruction set. */
#include "search/single/single.h"

#include "search/single/propagate.h"
#include "search/single/recover.h"

enum { GUESSES_BETWEEN_POLLS = 4096, FIRST_TURN = 8 * PATIENCE, SPARSE_DEPTH = 2 };

typedef struct {
    Walk *walk;
    const Marks *marks;
    WalkEnd end;
    int depth;
    /* Nothing above stack[floor] has had a solution, and all of it descends from `origin`. A
     * restart can therefore drop it and search `origin` again without counting anything twice. */
    int floor;
    Node origin;
    Node node;         /* where the band rule starts or goes on */
    uint64_t stall_at; /* the guess count at which it gives way to the other rule */
    uint64_t turn;     /* how many guesses the other rule then gets */
    uint64_t poll_at;
    Node solved;
    Node stack[MAX_DEPTH + 1];
} Search;

INLINE uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

INLINE bool pop(Search *search, Node *node) {
    if (search->depth == 0) return false;
    *node = search->stack[--search->depth];
    if (search->depth < search->floor) {
        search->floor = search->depth;
        search->origin = *node;
    }
    return true;
}

/* Returns whether the search goes on. */
INLINE bool accept_solution(Search *search, const Node *node) {
    Walk *walk = search->walk;
    if (walk->solutions++ == 0 || walk->visit) search->solved = *node;
    if (walk->visit) store_solution(walk->solution, &search->solved);
    search->floor = search->depth;
    search->stall_at = walk->guesses + PATIENCE;
    search->turn = FIRST_TURN;
    if (walk->visit && !walk->visit(walk))
        search->end = WALK_GAVE_UP;
    else if (walk->solutions == walk->solution_limit)
        search->end = WALK_AT_LIMIT;
    return search->end == WALK_FINISHED;
}

/* Called before a guess; returns whether the search goes on. */
static bool may_guess(Search *search) {
    Walk *walk = search->walk;
    if (walk->guesses < search->poll_at) return true;
    search->poll_at = least(walk->guesses + GUESSES_BETWEEN_POLLS, walk->guess_limit);
    if (walk->guesses >= walk->guess_limit || (walk->should_stop && walk->should_stop(walk)))
        search->end = WALK_GAVE_UP;
    return search->end == WALK_FINISHED;
}

INLINE void make_guess(Search *search, Node *node, Guess choice) {
    split(node, &search->stack[search->depth++], choice);
    search->walk->guesses++;
}

/* Searches by the band rule from `node`. Returns true at a stall, and false at the end. */
INLINE bool search_by_bands(Search *search, const Marks *marks, bool quick) {
    Walk *walk = search->walk;
    Node node = search->node;
    for (bool has_failed = false;;) {
        NodeState state =
            quick ? propagate_quickly(&node, has_failed) : propagate_fully(&node, marks);
        if (state == NODE_OPEN) {
            if (walk->guesses >= search->stall_at) return search->node = node, true;
            if (walk->guesses >= search->poll_at && !may_guess(search)) {
                search->stack[search->depth++] = node;
                return false;
            }
            Bands bands = survey_bands(&node, !quick);
            /* A grid that takes guess after guess is probably sparse, and can take two at once. */
            if (quick && !has_failed && search->depth >= SPARSE_DEPTH && has_second_band(&bands))
                make_guess(search, &node, guess_in_band(&bands, 1, false));
            make_guess(search, &node, guess_in_band(&bands, 0, !quick));
            continue;
        }
        if (state == NODE_SOLVED && !accept_solution(search, &node)) return false;
        has_failed |= state == NODE_DEAD;
        if (!pop(search, &node)) return false;
    }
}

static __attribute__((noinline)) bool search_quickly(Search *search) {
    return search_by_bands(search, NULL, true);
}

static __attribute__((noinline)) bool search_in_order(Search *search) {
    return search_by_bands(search, NULL, false);
}

static __attribute__((noinline)) bool search_marked(Search *search) {
    if (!search->marks) __builtin_unreachable();
    return search_by_bands(search, search->marks, false);
}

typedef enum { RUN_RESTARTS, RUN_PASSED_SOLUTION, RUN_ENDED } RunEnd;

/* Searches from `origin` by blame, for up to `budget` guesses. */
static RunEnd run_by_blame(Search *search, Lessons *lessons, uint64_t budget) {
    Walk *walk = search->walk;
    Guess guesses[MAX_DEPTH + 1];
    const Guess *cause = NULL;
    Node node = search->origin;
    int first_own = search->depth = search->floor;
    unsettle(lessons);
    for (uint64_t restart_at = walk->guesses + budget; walk->guesses < restart_at;) {
        NodeState state = propagate_fully(&node, search->marks);
        if (cause) learn_outcome(lessons, *cause, state == NODE_DEAD);
        if (state == NODE_OPEN) {
            if (!may_guess(search)) return search->stack[search->depth++] = node, RUN_ENDED;
            cause = &guesses[search->depth];
            guesses[search->depth] = most_blamed_guess(&node, lessons);
            make_guess(search, &node, *cause);
            continue;
        }
        if (state == NODE_SOLVED)
            return accept_solution(search, &node) && pop(search, &search->node)
                       ? RUN_PASSED_SOLUTION
                       : RUN_ENDED;
        if (!pop(search, &node)) return RUN_ENDED;
        cause = search->depth < first_own ? NULL : &guesses[search->depth];
        first_own = search->depth < first_own ? search->depth : first_own;
    }
    return RUN_RESTARTS;
}

/* Gives the blame rule a turn, with restarts ever further apart. A puzzle that is hard throughout
 * does better by bands, so if the turn fails that search goes on where it stood, and for longer.
 * Returns whether the walk goes on. */
static __attribute__((noinline)) bool take_turn_by_blame(Search *search, Lessons *lessons) {
    Walk *walk = search->walk;
    Node saved[MAX_DEPTH + 1];
    int floor = search->floor, depth = search->depth;
    memcpy(saved, search->stack + floor, (size_t)(depth - floor) * sizeof *saved);
    uint64_t turn_ends = walk->guesses + search->turn;
    for (uint64_t budget = FIRST_RESTART; walk->guesses < turn_ends; budget += budget / 4) {
        RunEnd end = run_by_blame(search, lessons, budget);
        if (end != RUN_RESTARTS) return end == RUN_PASSED_SOLUTION;
    }
    if (search->floor == floor) {
        memcpy(search->stack + floor, saved, (size_t)(depth - floor) * sizeof *saved);
        search->depth = depth;
    } else {
        search->depth = search->floor;
        search->node = search->origin;
    }
    search->turn *= 2;
    search->stall_at = walk->guesses + 8 * search->turn;
    return true;
}

static void resume(Search *search, const Frontier *frontier) {
    for (int k = 0; k < frontier->count; k++)
        search->stack[k] = node_from_triads(&frontier->nodes[k]);
    search->depth = search->floor = frontier->count - 1;
    search->origin = search->stack[search->depth];
}

static void suspend(const Search *search, Frontier *frontier) {
    frontier->count = search->depth;
    for (int k = 0; k < search->depth; k++)
        frontier->nodes[k] = triads_from_node(&search->stack[k]);
}

WalkEnd NF_SINGLE_ENGINE(Walk *walk) {
    Search search;
    Marks marks;
    Lessons own_lessons, *lessons = walk->lessons;
    walk->solutions = walk->guesses = 0;
    search.walk = walk;
    search.marks = walk->puzzle.marks ? &marks : NULL;
    search.end = WALK_FINISHED;
    search.depth = search.floor = 0;
    search.stall_at = lessons ? 0 : PATIENCE;
    search.turn = FIRST_TURN;
    search.poll_at = least(GUESSES_BETWEEN_POLLS, walk->guess_limit);
    if (search.marks) load_marks(&marks, walk->puzzle);
    if (walk->frontier && walk->frontier->count)
        resume(&search, walk->frontier);
    else
        search.origin = search.marks ? unconstrained_node() : node_from_givens(walk->puzzle.givens);
    search.node = search.origin;

    while (search.marks      ? search_marked(&search)
           : walk->any_order ? search_quickly(&search)
                             : search_in_order(&search)) {
        if (!lessons) lessons = memset(&own_lessons, 0, sizeof own_lessons);
        if (!take_turn_by_blame(&search, lessons)) break;
    }
    if (walk->solution && walk->solutions && (walk->solutions == 1 || !walk->any_order) &&
        !walk->visit)
        store_solution(walk->solution, &search.solved);
    if (walk->frontier) suspend(&search, walk->frontier);
    return search.end;
}
