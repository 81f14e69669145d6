/* What the writers put in a text for the readers' sake. */
#ifndef NF_FORMATS_WRITE_H
#define NF_FORMATS_WRITE_H

#include "grid/grid.h"

/* Above a grid of candidates that add nothing, so that it reads back as the plain puzzle. */
#define DERIVED_MARKS_COMMENT "# The candidates follow from the givens."

#define NO_CANDIDATES "\xE2\x88\x85" /* the sign for the empty set */

#endif
