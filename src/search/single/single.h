/* The one-puzzle engine: a depth-first walk with all nine boxes in one vector. */
#ifndef NF_SEARCH_SINGLE_H
#define NF_SEARCH_SINGLE_H

#include "search/walk.h"

/* Guesses without a solution after which a walk changes its branching rule. The hardest proper
 * puzzles known rarely reach it. It decides which of several solutions comes first. */
enum { PATIENCE = 1024 };

WalkEngine nf_single_baseline, nf_single_avx2, nf_single_avx512;

#endif
