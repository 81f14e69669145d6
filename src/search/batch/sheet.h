/* A sheet holds 512 bits for each lane, in one of two forms.
 *
 *   sliced:   fact[f] has bit f of every lane. The rules work on this form.
 *   by lane:  piece[p][l % 128][l / 128] has bits 128 p to 128 p + 127 of lane l. Nodes move to
 *             and from the stacks in this form.
 *
 * Transposing each square of 128 x 128 bits turns either into the other. */
#ifndef NF_SEARCH_BATCH_SHEET_H
#define NF_SEARCH_BATCH_SHEET_H

#include "search/batch/slice.h"

enum { SQUARE = 128, PIECES = 4 };

/* A node's bits. The guess that made it is applied only once the node is sliced again, so that a
 * push is a copy with one bit changed. */
enum {
    BOX_FACTS = 54,                 /* fact 54 b + 9 t + d: digit d may lie in triad t of box b */
    GUESS_BAND = 9 * BOX_FACTS,     /* one of six: across, then down */
    GUESS_SLOT = GUESS_BAND + 6,    /* one of the band's three boxes */
    GUESS_DIGIT = GUESS_SLOT + 3,   /* one of nine, or none where there is no guess */
    GUESS_FAILED = GUESS_DIGIT + 9, /* bar the digit from its first line, not confine it there */
    DOUBLINGS = GUESS_FAILED + 1,   /* in binary: Triads.doublings */
    DOUBLING_BITS = 5,
};

typedef union {
    Slice fact[PIECES * SQUARE];
    Bytes piece[PIECES][SQUARE][GROUPS];
} Sheet;

typedef union {
    _Alignas(64) Bytes piece[PIECES];
    uint64_t word[2 * PIECES];
} Node;

INLINE Bytes *piece_of(Sheet *sheet, int piece, size_t lane) {
    return &sheet->piece[piece][lane % SQUARE][lane / SQUARE];
}

INLINE void read_lane(Node *node, Sheet *sheet, size_t lane) {
    UNROLLED_FOR (p, PIECES) node->piece[p] = *piece_of(sheet, p, lane);
}

INLINE unsigned doublings_of(const Node *node) {
    return node->word[DOUBLINGS / 64] >> DOUBLINGS % 64 & ((1U << DOUBLING_BITS) - 1);
}

INLINE void write_lane(Sheet *sheet, size_t lane, const Node *node) {
    UNROLLED_FOR (p, PIECES) *piece_of(sheet, p, lane) = node->piece[p];
}

INLINE void copy_lane(Sheet *to, size_t to_lane, Sheet *from, size_t from_lane) {
    UNROLLED_FOR (p, PIECES) *piece_of(to, p, to_lane) = *piece_of(from, p, from_lane);
}

/* Transposes the 8 x 8 bits that each byte position has in eight neighbouring rows. */
INLINE void transpose_bits(Slice *to, const Slice *from) {
    Slice rows[8];
    UNROLLED_FOR (k, 8) rows[k] = from[k];
    UNROLLED_FOR (stage, 3) {
        int shift = 1 << stage;
        UNROLLED_FOR (k, 8)
            if (!(k & shift))
                trade_bits(&rows[k], &rows[k + shift], shift, UINT64_MAX / ((1U << shift) + 1));
    }
    UNROLLED_FOR (k, 8) to[k] = rows[k];
}

/* Transposes a sheet's first `pieces` squares. `to` may be `from`. */
static __attribute__((noinline)) void transpose(Sheet *to, const Sheet *from, int pieces) {
    for (int square = 0; square < pieces * SQUARE; square += SQUARE) {
        for (int row = square; row < square + SQUARE; row += 8)
            transpose_bits(&to->fact[row], &from->fact[row]);
        for (int row = square; row < square + 8; row++) transpose_bytes(&to->fact[row], 8);
    }
}

#endif
