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
        far[i] = beside(near[i]);
        near[3 + i] = beneath(t[3 + i]);
        far[3 + i] = beneath(near[3 + i]);
    }
    UNROLLED_FOR (k, 6) {
        int p = parallel_triad(k, 1), q = parallel_triad(k, 2);
        kept[k] = t[k] & ((near[p] & far[q]) | (near[q] & far[p]));
    }
}

/* Applies the rules until none does. The band rule needs only one application, so that point is
 * reached as soon as the other three change nothing after it. */
INLINE NodeState propagate(Node *node, const Marks *marks) {
    Boxes *t = node->triad;
    for (;;) {
        Boxes kept[6], next[6] = {0}, forced[6] = {0}, watch = new_watch();
        apply_band_rule(kept, t);
        Boxes loose = loose_digits(kept);

        UNROLLED_FOR (i, 3) {
            UNROLLED_FOR (j, 3) {
                Boxes cell = kept[i] & kept[3 + j];
                if (marks) cell &= marks->cell[3 * i + j];
                Boxes fixed = cell & ~loose;
                watch = watch_for_empty(watch, cell);
                cell = fixed | (cell & if_empty(fixed));
                Boxes single = cell & if_empty(drop_lowest(cell));
                next[i] |= cell, next[3 + j] |= cell;
                forced[i] |= single, forced[3 + j] |= single;
            }
        }
        /* A fixed digit that is forced nowhere has lost its cell, or shares it. */
        Boxes broken = in_every_box(ALL_DIGITS) & ~(loose | forced[0] | forced[1] | forced[2]);
        if (any(broken | saw_empty(watch))) return NODE_DEAD;
        if (!any(loose)) {
            UNROLLED_FOR (k, 6) t[k] = kept[k];
            return NODE_SOLVED;
        }

        Boxes allowed[6], changed = {0};
        UNROLLED_FOR (k, 6) {
            Boxes past_two = drop_lowest(drop_lowest(next[k]));
            watch = watch_for_empty(watch, past_two);
            Boxes certain = forced[k] | (next[k] & ~elsewhere(next, k));
            forced[k] |= next[k] & if_empty(drop_lowest(past_two));
            past_two = drop_lowest(drop_lowest(certain));
            broken |= drop_lowest(past_two);
            allowed[k] = certain | if_empty(past_two);
        }
        UNROLLED_FOR (k, 6) {
            next[k] &= allowed[k] & ~elsewhere(forced, k);
            changed |= next[k] ^ kept[k];
            t[k] = next[k];
        }
        if (any(broken | saw_empty(watch))) return NODE_DEAD;
        if (!any(changed)) return NODE_OPEN;
    }
}

#endif
