/* Advice for a game in progress: a mistake, or else the easiest step. */
#include "logic/logic.h"

typedef struct {
    const ninefold_puzzle *game;
    ninefold_hint *hint;
} Question;

static bool find_mistake(const ninefold_puzzle *game, const uint8_t *solution,
                         ninefold_hint *hint) {
    for (int cell = 0; game->marks && cell < shape_of(game->box).cells; cell++) {
        uint32_t marks = game->marks[cell];
        if (marks >> (solution[cell] - 1) & 1) continue;
        if (is_single(marks))
            return hint->kind = NINEFOLD_HINT_WRONG_DIGIT,
                   hint->mistake = candidate_of(cell, __builtin_ctz(marks)), true;
        if (!hint->kind)
            hint->kind = NINEFOLD_HINT_ERASED,
            hint->mistake = candidate_of(cell, solution[cell] - 1);
    }
    return hint->kind != NINEFOLD_HINT_NONE;
}

static void advise(Worker *worker, size_t index, void *user) {
    (void)index;
    const ninefold_puzzle *game = ((Question *)user)->game;
    ninefold_hint *hint = ((Question *)user)->hint;
    uint8_t solution[MAX_CELLS], grid[MAX_CELLS];
    hint->verdict =
        !nf_puzzle_in_range(game) ? NINEFOLD_INVALID
        : !game->givens
            ? NINEFOLD_MULTIPLE
            : nf_solve_one(worker, &(ninefold_puzzle){game->box, game->givens, NULL}, 2, solution);
    if (hint->verdict == NINEFOLD_MULTIPLE && game->marks)
        hint->verdict = nf_solve_one(worker, game, 2, solution);
    if (hint->verdict != NINEFOLD_UNIQUE || find_mistake(game, solution, hint)) return;
    for (int cell = 0; cell < shape_of(game->box).cells; cell++)
        grid[cell] =
            (game->givens && game->givens[cell]) || (game->marks && is_single(game->marks[cell]))
                ? solution[cell]
                : 0;
    Logic *logic = nf_logic_of(worker);
    if (logic) nf_begin_puzzle(logic, &(ninefold_puzzle){game->box, grid, game->marks}, true);
    if (logic && !logic->position.empty_cells)
        hint->kind = NINEFOLD_HINT_SOLVED;
    else if (logic && nf_find_step(logic, ANY_RATING))
        hint->kind = NINEFOLD_HINT_STEP, hint->step = &logic->step;
    else
        hint->verdict = NINEFOLD_UNKNOWN;
}

bool ninefold_game_marks(const ninefold_puzzle *puzzle, const ninefold_puzzle *played,
                         uint32_t *marks) {
    if (!marks || !nf_puzzle_in_range(puzzle) || !nf_puzzle_in_range(played)) return false;
    Shape shape = shape_of(puzzle->box), other = shape_of(played->box);
    if (shape.box_rows != other.box_rows || shape.size != other.size) return false;
    for (int cell = 0; cell < shape.cells; cell++) {
        uint32_t allowed = puzzle->marks ? puzzle->marks[cell] : all_digits(shape);
        if (played->marks) allowed &= played->marks[cell];
        marks[cell] =
            played->givens && played->givens[cell] ? 1U << (played->givens[cell] - 1) : allowed;
    }
    return true;
}

ninefold_status ninefold_find_hint(ninefold_context *context, const ninefold_puzzle *game,
                                   ninefold_hint *hint) {
    if (!context || !game || !hint ||
        !nf_are_puzzles(&(ninefold_puzzles){1, game->givens, game->marks, game->box}))
        return NINEFOLD_BAD_ARGUMENT;
    *hint = (ninefold_hint){.verdict = NINEFOLD_UNKNOWN, .box = game->box};
    return nf_for_each(context, 1, advise, &(Question){game, hint});
}
