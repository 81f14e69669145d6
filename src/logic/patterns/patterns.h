/* The techniques that need no chain. */
#ifndef NF_LOGIC_PATTERNS_H
#define NF_LOGIC_PATTERNS_H

#include "logic/step.h"

/* For any size. A direct form places the single that its removals would uncover. */
Finder nf_find_hidden_single, nf_find_naked_single;
Finder nf_find_locked, nf_find_direct_locked;
Finder nf_find_naked_subset, nf_find_hidden_subset, nf_find_direct_hidden_subset, nf_find_fish;
Finder nf_find_wing; /* the degree is the number of the pivot's candidates */

/* For 9x9. */
Finder nf_find_unique_loop, nf_find_bug, nf_find_aligned_exclusion;

#endif
