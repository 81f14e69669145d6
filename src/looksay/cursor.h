/* A place in a term, as a path from the root of its tree. */
#ifndef LOOKSAY_CURSOR_H
#define LOOKSAY_CURSOR_H

#include "looksay/sequence.h"

/* An atom on the path, and the end of its siblings: positions in the list of children. */
typedef struct {
    uint32_t at, end;
} Frame;

typedef struct {
    const looksay_sequence *sequence;
    uint64_t term;
    Frame *path; /* room for `term` frames */
    uint64_t depth;
    uint32_t skipped_digits; /* of the current atom, which then has no steps to go */
} Cursor;

static inline uint32_t current_atom(const Cursor *cursor) {
    return cursor->depth ? cursor->sequence->children[cursor->path[cursor->depth - 1].at]
                         : root_of(cursor->sequence);
}

/* How many times the current atom has yet to decay. */
static inline uint64_t steps_to_go(const Cursor *cursor) { return cursor->term - cursor->depth; }

static inline void enter_first_child(Cursor *cursor) {
    const Atom *atom = &cursor->sequence->atoms[current_atom(cursor)];
    cursor->path[cursor->depth++] =
        (Frame){atom->first_child, atom->first_child + atom->child_count};
}

/* Moves to the next sibling of the current atom or of an ancestor. False at the term's end. */
static inline bool leave_atom(Cursor *cursor) {
    for (; cursor->depth; cursor->depth--) {
        Frame *frame = &cursor->path[cursor->depth - 1];
        if (++frame->at < frame->end) return true;
    }
    return false;
}

/* Takes a cursor from the root to the slice's first digit. */
looksay_status ls_seek(Cursor *cursor, const looksay_slice *slice);

#endif
