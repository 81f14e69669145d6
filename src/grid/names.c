/* The words for the library's version, statuses and verdicts. */
#include "ninefold.h"

const char *ninefold_version(void) { return NINEFOLD_VERSION; }

const char *ninefold_status_message(ninefold_status status) {
    switch (status) {
    case NINEFOLD_OK: return "success";
    case NINEFOLD_CANCELLED: return "cancelled";
    case NINEFOLD_BAD_ARGUMENT: return "an argument is missing or out of range";
    case NINEFOLD_OUT_OF_MEMORY: return "out of memory";
    case NINEFOLD_UNSUPPORTED_ISA: return "this CPU lacks the instruction set that was asked for";
    case NINEFOLD_BAD_ENVIRONMENT:
        return "NINEFOLD_ISA must be baseline, avx2 or avx512, and NINEFOLD_ENGINE single or batch";
    case NINEFOLD_READ_FAILED: return "the input could not be read";
    case NINEFOLD_GAVE_UP: return "the work allowed was not enough";
    case NINEFOLD_BAD_INPUT: return "the input could not be understood";
    }
    return "unknown status";
}

const char *ninefold_verdict_name(ninefold_verdict verdict) {
    static const char *const names[] = {"none", "unique", "multiple", "solvable", "unknown"};
    return (unsigned)verdict < NINEFOLD_INVALID ? names[verdict] : "invalid";
}

const char *ninefold_symmetry_name(unsigned symmetry) {
    static const char *const names[] = {"rotate180", "rotate90", "mirror",
                                        "flip",      "diagonal", "antidiagonal"};
    for (unsigned k = 0; k < sizeof names / sizeof *names; k++)
        if (symmetry == 1U << k) return names[k];
    return "none";
}
