/* LeetCode 38, Count and Say. */
#include <looksay.h>
#include <stdlib.h>
#include <unistd.h>

#include "leetcode.h"

char *countAndSay(int n) {
    looksay_sequence *sequence = NULL;
    uint64_t size = 0;
    char *term = NULL;
    /* malloc may promise more than the machine has, and the process would die filling it. */
    uint64_t memory = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    if (n >= 1 && looksay_new(&sequence, "1", 1) == LOOKSAY_OK &&
        looksay_size(sequence, (uint64_t)n, &size) == LOOKSAY_OK && size < memory / 2 &&
        size < SIZE_MAX)
        term = malloc((size_t)size + 1);
    if (term && looksay_term(sequence, (uint64_t)n, term, (size_t)size + 1) != LOOKSAY_OK) {
        free(term);
        term = NULL;
    }
    looksay_free(sequence);
    return term;
}
