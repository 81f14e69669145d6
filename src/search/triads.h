/* The search state that both 9x9 engines share.
 *
 * A triad is the three cells where a box meets a row or a column:
 *
 *              triad 3   4   5
 *     triad 0        a | b | c        cell e lies in triads 1 and 4, and its candidates
 *     triad 1        d | e | f        are the digits that both of them allow
 *     triad 2        g | h | i
 *
 * A band is three boxes in line, across or down. The rules are:
 *
 *   1. A digit keeps a triad only if the band's other two boxes can take the other two lines.
 *   2. A digit down to one row and one column of its box takes that cell.
 *   3. A cell with one candidate forces it.
 *   4. A triad holds three digits: three possible are forced, three certain bar the rest.
 *
 * A guess settles an undecided digit: one with several of its band's lines left in some box. It
 * takes the unsettled band with the fewest, counting the heavy ones twice, and there the first
 * digit with two ways to cross it (failing that, with more), in its first undecided box.
 *
 * The canonical search, which puts solutions in order, calls a digit heavy if it has three lines.
 * Where any order will do, it is heavy if it has only one the other way, which takes up to a third
 * fewer guesses, and each engine breaks ties among digits as suits it. */
#ifndef NF_SEARCH_TRIADS_H
#define NF_SEARCH_TRIADS_H

#include "grid/grid.h"

/* Every sweep over the boxes applies rules 1 and 2. These add to it. The rules reach one fixpoint
 * in any order, and the later ones seldom apply, so most sweeps leave some out. */
typedef enum {
    LONE_CANDIDATES = 1, /* rule 3 */
    THREE_POSSIBLE = 2,  /* the first half of rule 4 */
    THREE_CERTAIN = 4,   /* its second half */
    EVERY_RULE = LONE_CANDIDATES | THREE_POSSIBLE | THREE_CERTAIN,
} TriadRules;

/* Each level of a search settles one digit's row or column in one box, so no path is longer. */
enum { MAX_DEPTH = 9 * 9 * 2 };

/* A search node in the form that passes between engines and threads. */
typedef struct {
    uint16_t digits[9][6]; /* [box][triad] */
    uint8_t doublings;     /* each of its solutions stands for 2 to this power */
} Triads;

/* The unsearched part of a tree: disjoint nodes, the next to search last. */
typedef struct {
    int count;
    Triads nodes[MAX_DEPTH + 1];
} Frontier;

/* One of the two other triads that run the same way; `step` is 1 or 2. */
INLINE int parallel_triad(int triad, int step) { return triad / 3 * 3 + (triad + step) % 3; }

/* Which of its box's nine cells is a triad's first, second or third. */
INLINE int cell_in_triad(int triad, int k) { return triad < 3 ? 3 * triad + k : triad - 3 + 3 * k; }

/* The grid position of a box's cell, both numbered in reading order. */
INLINE int cell_in_box(int box, int cell) {
    return box / 3 * 27 + box % 3 * 3 + cell / 3 * 9 + cell % 3;
}

#endif
