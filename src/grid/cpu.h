/* Which of the kernels' instruction sets this CPU can run. */
#ifndef NF_GRID_CPU_H
#define NF_GRID_CPU_H

#include "grid/grid.h"

/* Each level includes those before it. */
typedef enum { CPU_BASELINE, CPU_AVX2, CPU_AVX512, CPU_LEVELS } CpuLevel;

/* These are the features that cmake/kernels.cmake compiles for. The compiler's runtime reads them
 * once as the program loads, and counts only those whose registers the system saves. */
INLINE CpuLevel cpu_level(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
        bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
        return avx512 ? CPU_AVX512 : CPU_AVX2;
    }
#endif
    return CPU_BASELINE;
}

#endif
