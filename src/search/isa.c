#include "search/isa.h"

#include "grid/cpu.h"

static const Isa levels[CPU_LEVELS] = {
    {"baseline", nf_single_baseline, &nf_batch_baseline},
#if defined(__x86_64__)
    {"avx2", nf_single_avx2, &nf_batch_avx2},
    {"avx512", nf_single_avx512, &nf_batch_avx512},
#else
    {.name = "avx2"},
    {.name = "avx512"},
#endif
};

const Isa *nf_best_isa(void) { return &levels[cpu_level()]; }

ninefold_status nf_find_isa(const char *name, const Isa **isa) {
    for (size_t k = 0; k < sizeof levels / sizeof *levels; k++) {
        if (strcmp(name, levels[k].name) != 0) continue;
        if (&levels[k] > nf_best_isa()) return NINEFOLD_UNSUPPORTED_ISA;
        *isa = &levels[k];
        return NINEFOLD_OK;
    }
    return NINEFOLD_BAD_ARGUMENT;
}
