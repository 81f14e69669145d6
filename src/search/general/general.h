/* The engine for every size but 9: a propagating search that gives its stalls to CaDiCaL. */
#ifndef NF_SEARCH_GENERAL_H
#define NF_SEARCH_GENERAL_H

#include "search/walk.h"

/* A build of the 9x9 core alone leaves this folder out. */
#if defined(NF_ONLY_9X9)
enum { HAS_GENERAL_ENGINE = 0 };
#else
enum { HAS_GENERAL_ENGINE = 1 };
#endif

WalkEngine nf_general_walk;

#endif
