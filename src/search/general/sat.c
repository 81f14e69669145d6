#include "search/general/sat.h"

#include <limits.h>

typedef struct {
    int count;
    int literals[MAX_SIZE];
} Group;

static int variable(const Formula *formula, const uint32_t *root, int cell, uint32_t digit) {
    return formula->first_variable[cell] + __builtin_popcount(root[cell] & (digit - 1));
}

static void add_pair(Formula *formula, int first, int second) {
    ccadical_add(formula->solver, first);
    ccadical_add(formula->solver, second);
    ccadical_add(formula->solver, 0);
}

static void add_exactly_one(Formula *formula, const Group *group) {
    if (group->count == 0) return;
    for (int k = 0; k < group->count; k++) ccadical_add(formula->solver, group->literals[k]);
    ccadical_add(formula->solver, 0);
    for (int k = 0; k < group->count; k++)
        for (int other = 0; other < k; other++)
            add_pair(formula, -group->literals[k], -group->literals[other]);
}

static Group places_of(const Formula *formula, const uint32_t *root, const uint16_t *cells,
                       int count, uint32_t digit) {
    Group group = {0};
    for (int k = 0; k < count; k++)
        if ((root[cells[k]] & (digit | PLACED)) == digit)
            group.literals[group.count++] = variable(formula, root, cells[k], digit);
    return group;
}

static void encode(Formula *formula, const Board *board, const uint32_t *root) {
    Shape shape = board->shape;
    formula->solver = ccadical_init();
    /* Its mode for satisfiable formulas is a quarter faster here. Variables for the intersections
     * of lines and boxes were tried, and slowed it by as much. */
    ccadical_set_option(formula->solver, "stabilizeonly", 1);
    for (int cell = 0; cell < shape.cells; cell++) {
        Group digits = {0};
        formula->first_variable[cell] = formula->variable_count + 1;
        for (uint32_t rest = root[cell] & PLACED ? 0 : root[cell]; rest; rest &= rest - 1)
            digits.literals[digits.count++] = ++formula->variable_count;
        add_exactly_one(formula, &digits);
    }
    for (uint32_t digit = 1; digit <= all_digits(shape); digit <<= 1) {
        for (int unit = 0; unit < 3 * shape.size; unit++) {
            Group places = places_of(formula, root, board->unit_cells[unit], shape.size, digit);
            add_exactly_one(formula, &places);
        }
    }
}

static int should_stop(void *user) {
    Walk *walk = user;
    return walk->should_stop && walk->should_stop(walk);
}

SatResult nf_sat_solve(Formula *formula, const Board *board, const uint32_t *root,
                       const uint32_t *node, Walk *walk, uint32_t *solution) {
    if (!formula->solver) encode(formula, board, root);
    for (int cell = 0; cell < board->shape.cells; cell++)
        for (uint32_t gone = root[cell] & ~node[cell] & ~PLACED; gone; gone &= gone - 1)
            ccadical_assume(formula->solver, -variable(formula, root, cell, gone & -gone));
    uint64_t left = walk->guess_limit - walk->guesses;
    if (left < INT_MAX) ccadical_limit(formula->solver, "conflicts", (int)left);
    ccadical_set_terminate(formula->solver, walk, should_stop);
    SatResult result = ccadical_solve(formula->solver);
    for (int cell = 0; result == SAT_SOLVED && cell < board->shape.cells; cell++) {
        solution[cell] = root[cell] & ~PLACED;
        for (uint32_t rest = root[cell] & PLACED ? 0 : root[cell]; rest; rest &= rest - 1)
            if (ccadical_val(formula->solver, variable(formula, root, cell, rest & -rest)) > 0)
                solution[cell] = rest & -rest;
    }
    return result;
}

void nf_sat_close(Formula *formula) {
    if (formula->solver) ccadical_release(formula->solver);
}
