#include "grid/canon/least.h"
#include "grid/runs.h"

bool ninefold_canon(const uint8_t grid[81], uint8_t least[81], uint32_t *automorphisms) {
    if (!grid || !least || !givens_in_range(grid)) return false;
    LeastForm *find = nf_least_baseline;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("ssse3")) find = nf_least_ssse3;
#endif
    uint32_t count = find(grid, least);
    if (automorphisms) *automorphisms = count;
    return true;
}
