#include "search/isa.h"

/* Each level includes those before it. */
static const Isa levels[] = {
    {"baseline", nf_single_baseline, &nf_batch_baseline},
#if defined(__x86_64__)
    {"avx2", nf_single_avx2, &nf_batch_avx2},
    {"avx512", nf_single_avx512, &nf_batch_avx512},
#else
    {.name = "avx2"},
    {.name = "avx512"},
#endif
};

/* These are the features that cmake/kernels.cmake compiles for. The compiler's runtime reads them
 * once as the program loads, and counts only those whose registers the system saves. */
const Isa *nf_best_isa(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
        return &levels[avx512 ? 2 : 1];
    }
#endif
    return &levels[0];
}

ninefold_status nf_find_isa(const char *name, const Isa **isa) {
    for (size_t k = 0; k < sizeof levels / sizeof *levels; k++) {
        if (strcmp(name, levels[k].name) != 0) continue;
        if (&levels[k] > nf_best_isa()) return NINEFOLD_UNSUPPORTED_ISA;
        *isa = &levels[k];
        return NINEFOLD_OK;
    }
    return NINEFOLD_BAD_ARGUMENT;
}
