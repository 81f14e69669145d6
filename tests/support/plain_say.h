/* Look-and-say by plain iteration. */
#ifndef TESTS_SUPPORT_PLAIN_SAY_H
#define TESTS_SUPPORT_PLAIN_SAY_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Frees a term and returns the next. */
static inline char *plain_next_term(char *term) {
    char *next = malloc(2 * strlen(term) + 1), *end = next;
    if (!next) abort();
    for (const char *at = term; *at;) {
        const char *first = at;
        while (*at == *first) at++;
        if (at - first < 10)
            *end++ = (char)('0' + (at - first));
        else
            end += snprintf(end, 11, "%d", (int)(at - first));
        *end++ = *first;
    }
    *end = '\0';
    free(term);
    return next;
}

static inline char *plain_term(const char *start, int n) {
    char *term = strdup(start);
    if (!term) abort();
    while (--n) term = plain_next_term(term);
    return term;
}

#endif
