/* A sequence as a tree of atoms: strings that do not split, each decaying into a fixed list.
 *
 * The root stands for the start and has its atoms as children, so term n is the root after n
 * steps. Within a few dozen steps only the lasting atoms remain: Conway's 92 elements, and two
 * for each digit outside 1-3. */
#ifndef LOOKSAY_SEQUENCE_H
#define LOOKSAY_SEQUENCE_H

#include "looksay.h"

enum { MAX_LASTING = 92 + 2 * 7, MAX_CACHED_STEPS = 22 };

typedef struct {
    size_t digits; /* where its NUL-terminated string begins in `text` */
    uint32_t length;
    uint32_t first_child, child_count;
    int age; /* as in a Term */
} Atom;

/* The digits of every lasting atom after 0, 1, 2, ... steps, made on demand. */
typedef struct {
    char *bytes; /* its own mapping, only ever appended to, since pipes may hold its pages */
    size_t capacity, used;
    int levels;
    uint32_t start[MAX_CACHED_STEPS + 1][MAX_LASTING + 1];
} Expansions;

struct looksay_sequence {
    Atom *atoms; /* the lasting ones first, and the root last */
    uint32_t atom_count, lasting;
    uint32_t *children;
    char *text;
    unsigned settling_steps; /* after this many, only lasting atoms are left of the root */
    Expansions expansions;
};

static inline uint32_t root_of(const looksay_sequence *sequence) {
    return sequence->atom_count - 1;
}

static inline const uint32_t *children_of(const looksay_sequence *sequence, uint32_t atom) {
    return sequence->children + sequence->atoms[atom].first_child;
}

static inline const char *digits_of(const looksay_sequence *sequence, uint32_t atom) {
    return sequence->text + sequence->atoms[atom].digits;
}

/* Checks a term number against a limit. For the start 22 it replaces it with 1. */
looksay_status ls_check_term(const looksay_sequence *sequence, uint64_t *n, uint64_t limit);

#endif
