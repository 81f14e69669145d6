/* Prints the seconds that term 70 takes into memory: from the library, then by plain iteration. */
#include "clock.h"
#include "looksay.h"
#include "support/plain_say.h"

enum { TERM = 70 };

int main(void) {
    double start = seconds_now();
    char *expected = plain_term("1", TERM);
    double plain = seconds_now() - start, best = plain;
    size_t capacity = strlen(expected) + 1;
    char *term = malloc(capacity);
    bool right = term != NULL;
    /* The first round also pays for the kernel to hand over the buffer's pages. */
    for (int round = 0; right && round < 8; round++) {
        looksay_sequence *sequence = NULL;
        start = seconds_now();
        right = !looksay_new(&sequence, "1", 1) && !looksay_term(sequence, TERM, term, capacity);
        double taken = seconds_now() - start;
        best = taken < best ? taken : best;
        right = right && strcmp(term, expected) == 0;
        looksay_free(sequence);
    }
    printf("%.6f %.6f\n", best, plain);
    free(term);
    free(expected);
    return !right;
}
