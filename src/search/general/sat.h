/* A puzzle as a formula for CaDiCaL. */
#ifndef NF_SEARCH_GENERAL_SAT_H
#define NF_SEARCH_GENERAL_SAT_H

#include <ccadical.h>

#include "search/general/board.h"
#include "search/walk.h"

/* Zero it first. What the solver learns on one node serves for the next. */
typedef struct {
    CCaDiCaL *solver;
    int variable_count;
    int first_variable[MAX_CELLS]; /* each candidate of an open cell of the root has one */
} Formula;

typedef enum { SAT_UNKNOWN = 0, SAT_SOLVED = 10, SAT_REFUTED = 20 } SatResult;

/* Looks for a solution of `node`, a descendant of the propagated `root`, and gives it as digit
 * sets. A conflict counts as one of the walk's guesses. */
SatResult nf_sat_solve(Formula *formula, const Board *board, const uint32_t *root,
                       const uint32_t *node, Walk *walk, uint32_t *solution);

void nf_sat_close(Formula *formula);

#endif
