/* One lane's bits to and from the forms used outside the batch engine. */
#ifndef NF_SEARCH_BATCH_CONVERT_H
#define NF_SEARCH_BATCH_CONVERT_H

#include "search/batch/branch.h"

/* A set of nine digits may straddle two words. */
INLINE void put_digits(uint64_t *words, int fact, uint64_t digits) {
    words[fact / 64] |= digits << fact % 64;
    if (fact % 64 > 64 - 9) words[fact / 64 + 1] |= digits >> (64 - fact % 64);
}

INLINE unsigned get_digits(const uint64_t *words, int fact) {
    uint64_t digits = words[fact / 64] >> fact % 64;
    if (fact % 64 > 64 - 9) digits |= words[fact / 64 + 1] << (64 - fact % 64);
    return digits & ALL_DIGITS;
}

static Node node_from_triads(const Triads *triads) {
    Node node = {0};
    UNROLLED_FOR (k, 9 * 6) put_digits(node.word, 9 * k, triads->digits[k / 6][k % 6]);
    node.word[DOUBLINGS / 64] |= (uint64_t)triads->doublings << DOUBLINGS % 64;
    return node;
}

/* Applies the node's guess too, as apply_guesses would. */
static Triads triads_from_node(const Node *node) {
    Triads triads = {.doublings = (uint8_t)doublings_of(node)};
    UNROLLED_FOR (k, 9 * 6) triads.digits[k / 6][k % 6] = (uint16_t)get_digits(node->word, 9 * k);
    unsigned digit = get_digits(node->word, GUESS_DIGIT),
             place = get_digits(node->word, GUESS_BAND);
    if (!digit) return triads;
    int fact = band_facts(__builtin_ctz(place), __builtin_ctz(place >> 6));
    uint16_t *lines = &triads.digits[fact / BOX_FACTS][fact % BOX_FACTS / 9];
    int first = !(lines[0] & digit);
    bool failed = node->word[GUESS_FAILED / 64] >> GUESS_FAILED % 64 & 1;
    for (int line = 0; line < 3; line++)
        if ((line == first) == failed) lines[line] &= (uint16_t)~digit;
    return triads;
}

/* A puzzle's 729 pencil marks fill one node and half of another. */
enum { MARK_NODES = 2, MARK_PIECES = 6 };

static void pack_marks(Node packed[MARK_NODES], Puzzle puzzle) {
    uint64_t words[2 * PIECES * MARK_NODES] = {0};
    UNROLLED_FOR (k, CELLS)
        put_digits(words, 9 * k, allowed_digits(puzzle, cell_in_box(k / 9, k % 9)));
    memcpy(packed, words, sizeof words);
}

#endif
