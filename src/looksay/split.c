#include "looksay/split.h"

#include <stdlib.h>

static size_t run_at(Term term, size_t at) {
    size_t end = at;
    while (end < term.length && term.digits[end] == term.digits[at]) end++;
    return end - at;
}

static size_t decimal_width(size_t number) {
    size_t width = 1;
    for (; number > 9; number /= 10) width++;
    return width;
}

Term ls_say(Term term) {
    Term next = {malloc(2 * term.length), 0, term.age < MATURE ? term.age + 1 : MATURE};
    for (size_t at = 0, run = 0; next.digits && at < term.length; at += run) {
        run = run_at(term, at);
        if (run > 9) next.age = 0;
        next.length += decimal_width(run);
        for (size_t rest = run, k = next.length; rest; rest /= 10)
            next.digits[--k] = (char)('0' + rest % 10);
        next.digits[next.length++] = term.digits[at];
    }
    return next;
}

static bool is_large(char digit) { return digit < '1' || digit > '3'; }

/* Whether the rest of a mature term, and every descendant of it, begins with something but 2. */
static bool never_starts_with_two(Term term, size_t at) {
    size_t run = run_at(term, at);
    if (term.digits[at] == '1') return run == 3 || (run == 1 && run_at(term, at + 1) == 1);
    if (term.digits[at] == '3') return run == 1 && run_at(term, at + 1) != 3;
    return is_large(term.digits[at]) && run == 1;
}

static bool mature_term_splits(Term term, size_t at) {
    char left = term.digits[at - 1], right = term.digits[at];
    if (is_large(left) && !is_large(right)) return true;
    if (left == '2') return never_starts_with_two(term, at);
    return right == '2' && run_at(term, at) == 2 &&
           (at + 2 == term.length || never_starts_with_two(term, at + 2));
}

/* A young term splits between two runs exactly where the next one splits between their readings.
 * Each step shortens a long run to its logarithm, so this recurs only a few times. */
uint8_t *ls_find_cuts(Term term) {
    uint8_t *cuts = calloc(term.length, 1);
    if (!cuts) return NULL;
    cuts[0] = 1;
    if (term.age == MATURE) {
        for (size_t at = 1; at < term.length; at++) cuts[at] = mature_term_splits(term, at);
        return cuts;
    }
    Term next = ls_say(term);
    uint8_t *next_cuts = next.digits ? ls_find_cuts(next) : NULL;
    for (size_t at = 0, reading = 0, run = 0; next_cuts && at < term.length; at += run) {
        run = run_at(term, at);
        cuts[at] = next_cuts[reading];
        reading += decimal_width(run) + 1;
    }
    if (!next_cuts) free(cuts), cuts = NULL;
    free(next.digits);
    free(next_cuts);
    return cuts;
}
