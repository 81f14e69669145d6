/* The engines built for each instruction set, and which of them this CPU can run. */
#ifndef NF_SEARCH_ISA_H
#define NF_SEARCH_ISA_H

#include "search/batch/batch.h"
#include "search/single/single.h"

typedef struct {
    const char *name;
    WalkEngine *single;
    const BatchEngine *batch;
} Isa;

const Isa *nf_best_isa(void);

/* NINEFOLD_BAD_ARGUMENT for an unknown name, NINEFOLD_UNSUPPORTED_ISA for one this CPU lacks. */
ninefold_status nf_find_isa(const char *name, const Isa **isa);

#endif
