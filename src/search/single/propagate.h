/* The four rules of search/triads.h, on all nine boxes of one node at once. */
#ifndef NF_SEARCH_SINGLE_PROPAGATE_H
#define NF_SEARCH_SINGLE_PROPAGATE_H

#include "search/single/node.h"

typedef enum { NODE_DEAD, NODE_SOLVED, NODE_OPEN } NodeState;

/* The digits that still have more than one cell in their box. */
INLINE Boxes loose_digits(const Boxes t[6]) {
    return majority(t[0], t[1], t[2]) | majority(t[3], t[4], t[5]);
}

INLINE void apply_band_rule(Boxes kept[6], const Boxes t[6]) {
    Boxes near[6], far[6];
    UNROLLED_FOR (i, 3) {
        near[i] = beside(t[i]);
        far[i] = behind(t[i]);
        near[3 + i] = beneath(t[3 + i]);
        far[3 + i] = above(t[3 + i]);
    }
    UNROLLED_FOR (k, 6) {
        int p = parallel_triad(k, 1), q = parallel_triad(k, 2);
        kept[k] = t[k] & or_both(near[p] & far[q], near[q], far[p]);
    }
}

/* What a sweep saw once it had applied the band rule. The compiler drops what is not used. */
typedef struct {
    Boxes loose;
    Boxes broken; /* not empty if there is a contradiction */
    Boxes placed; /* the fixed digits that have a cell */
    Boxes changed;
} Findings;

/* Every rule reads the band rule's result and none reads another's, which keeps the longest chain
 * of operations short. */
INLINE Findings sweep(Node *node, const Marks *marks, TriadRules rules) {
    Boxes kept[6], untaken[9], single[9], forced[6] = {0}, watch = new_watch();
    apply_band_rule(kept, node->triad);
    Findings found = {.loose = loose_digits(kept)};

    UNROLLED_FOR (c, 9) {
        Boxes row = marks ? kept[c / 3] & marks->cell[c] : kept[c / 3], column = kept[3 + c % 3];
        Boxes cell = row & column, fixed = both_unless(row, column, found.loose);
        untaken[c] = cell & if_empty(fixed);
        single[c] = cell & if_empty(drop_lowest(cell));
        watch = watch_for_empty(watch, cell);
        found.placed |= fixed;
        found.broken |= drop_lowest(fixed);
    }
    UNROLLED_FOR (k, 6) {
        if (rules & LONE_CANDIDATES) forced[k] = in_triad(single, k);
        if (!(rules & THREE_POSSIBLE)) continue;
        Boxes past_two = drop_lowest(drop_lowest(kept[k]));
        watch = watch_for_empty(watch, past_two);
        forced[k] |= kept[k] & if_empty(drop_lowest(past_two));
    }
    UNROLLED_FOR (k, 6) {
        int p = parallel_triad(k, 1), q = parallel_triad(k, 2);
        Boxes digits = or_unless(in_triad(untaken, k), kept[k], found.loose);
        if (rules & (LONE_CANDIDATES | THREE_POSSIBLE))
            digits = and_neither(digits, forced[p], forced[q]);
        if (rules & THREE_CERTAIN) {
            Boxes certain = and_neither(kept[k], kept[p], kept[q]);
            Boxes past_two = drop_lowest(drop_lowest(certain));
            found.broken |= drop_lowest(past_two);
            digits = and_either(digits, certain, if_empty(past_two));
        }
        found.changed |= digits ^ kept[k];
        node->triad[k] = digits;
    }
    found.broken |= saw_empty(watch);
    return found;
}

/* Applies the rules until none does. The band rule needs only one application, so that point is
 * reached as soon as the other three change nothing after it. */
INLINE NodeState propagate_fully(Node *node, const Marks *marks) {
    for (;;) {
        sweep(node, marks, LONE_CANDIDATES);
        Findings found = sweep(node, marks, EVERY_RULE);
        if (any(found.broken)) return NODE_DEAD;
        if (!any(found.loose)) return NODE_SOLVED;
        if (any(found.changed)) continue;
        /* A fixed digit that is placed nowhere has lost its cell. */
        return any(in_every_box(ALL_DIGITS) & ~(found.loose | found.placed)) ? NODE_DEAD
                                                                             : NODE_OPEN;
    }
}

/* Stops once a sweep fixes no digit, where a guess gains more than another sweep would. Three
 * certain digits seldom bar any other until a puzzle has proved `hard`. */
INLINE NodeState propagate_quickly(Node *node, bool hard) {
    for (;;) {
        sweep(node, NULL, LONE_CANDIDATES);
        if (hard) sweep(node, NULL, LONE_CANDIDATES | THREE_CERTAIN);
        Findings found = sweep(node, NULL, THREE_POSSIBLE);
        if (any(found.broken)) return NODE_DEAD;
        if (!any(found.loose)) return NODE_SOLVED;
        if (!any(found.loose & ~loose_digits(node->triad))) return NODE_OPEN;
    }
}

#endif
