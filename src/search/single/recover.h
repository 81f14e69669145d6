/* The branching rule for a search that has stalled.
 *
 * A stall means that a few digits hide a contradiction, say three that need the same two cells,
 * and that the search proves it anew under every mix of unrelated guesses. Guesses that fail at
 * once are blamed, and after a restart the most blamed come first, so it is proved only once. */
#ifndef NF_SEARCH_SINGLE_RECOVER_H
#define NF_SEARCH_SINGLE_RECOVER_H

#include "search/single/branch.h"
#include "search/single/single.h"

enum { FIRST_RESTART = 64, BLAME_STEP = 1024 };

static uint32_t *blame_of(Lessons *lessons, Guess guess) {
    return &lessons->blame[guess.down][3 * guess.box_row + guess.box_column][guess.digit];
}

/* A moving average of how often a guess leads straight to a dead node. */
static void learn_outcome(Lessons *lessons, Guess guess, bool failed) {
    uint32_t *blame = blame_of(lessons, guess);
    *blame = *blame - *blame / 8 + (failed ? BLAME_STEP : 0);
}

/* Adds a little noise, so that no two runs between restarts are alike. */
static void unsettle(Lessons *lessons) {
    for (int k = 0; k < 2 * 9 * 9; k++) {
        lessons->random = lessons->random * 6364136223846793005U + 1442695040888963407U;
        lessons->blame[k / 81][k / 9 % 9][k % 9] += (uint32_t)(lessons->random >> 56);
    }
}

static Guess most_blamed_guess(const Node *node, Lessons *lessons) {
    Guess best = {0};
    int64_t best_score = -1;
    for (int down = 0; down < 2; down++) {
        const Boxes *t = node->triad + 3 * down;
        Boxes two = majority(t[0], t[1], t[2]), three = t[0] & t[1] & t[2];
        for (int box = 0; box < 9; box++) {
            unsigned wide = digits_in(three, box);
            for (unsigned rest = digits_in(two, box); rest; rest &= rest - 1) {
                Guess guess = {down, box / 3, box % 3, __builtin_ctz(rest)};
                int64_t score =
                    (int64_t)*blame_of(lessons, guess) * (3 - (wide >> guess.digit & 1));
                if (score > best_score) best = guess, best_score = score;
            }
        }
    }
    return best;
}

#endif
