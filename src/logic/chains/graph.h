/* A 9x9 position as its chains see it: candidates, and houses of which exactly one member holds.
 *
 * Houses 0 to 80 are the cells, and house 81 + 9 u + d has the places of digit d in unit u. */
#ifndef NF_LOGIC_GRAPH_H
#define NF_LOGIC_GRAPH_H

#include "logic/position.h"

enum { MAX_CANDIDATES = 729, HOUSES = 324, MAX_RIVALS = 28, SET_WORDS = 12 };

/* A literal says that a candidate holds ("on") or does not ("off"). */
INLINE int on(int candidate) { return 2 * candidate + 1; }
INLINE int off(int candidate) { return 2 * candidate; }
INLINE bool is_on(int literal) { return literal & 1; }

/* A house's state has its number of members above the XOR of them, which is the last when one is
 * left. */
enum { ONE_MEMBER = 1024 };

/* A set of candidates. */
typedef struct {
    uint64_t word[SET_WORDS];
} Set;

INLINE bool set_has(const uint64_t *words, int member) {
    return words[member / 64] >> member % 64 & 1;
}
INLINE void set_add(uint64_t *words, int member) { words[member / 64] |= 1ULL << member % 64; }

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
#define FOR_EACH_MEMBER(member, words, count)                                                      \
    for (int member##_word = 0; member##_word < (count); member##_word++)                          \
        for (uint64_t member##_rest = (words)[member##_word]; member##_rest;                       \
             member##_rest &= member##_rest - 1)                                                   \
            for (int member = 64 * member##_word + __builtin_ctzll(member##_rest),                 \
                     member##_once = 1;                                                            \
                 member##_once; member##_once = 0)
// NOLINTEND(bugprone-macro-parentheses)

typedef struct {
    uint8_t cell, digit;
    /* Its rivals are the other members of its houses: of its cell first, then box, row and column.
     */
    uint8_t cell_rivals, rival_count;
    uint16_t houses[4]; /* in the same order */
    uint16_t rivals[MAX_RIVALS + 2];
} Candidate;

typedef struct {
    const Position *position;
    int count; /* of candidates, which are numbered in reading order */
    int words; /* in use in a Set of them */
    uint16_t state[HOUSES];
    uint16_t members[HOUSES][9];
    int16_t number[CELLS][9]; /* -1 for what is no candidate */
    Candidate candidates[MAX_CANDIDATES];
} Graph;

INLINE int house_size(const Graph *graph, int house) { return graph->state[house] / ONE_MEMBER; }

/* For a house that is no cell. */
INLINE int unit_of_house(int house) { return (house - CELLS) / 9; }

/* The other member of a house of two. */
INLINE int partner_in(const Graph *graph, int house, int candidate) {
    return (graph->state[house] ^ candidate) % ONE_MEMBER;
}

/* With `skip_singles`, a cell with one candidate counts as filled; its peers must have lost it. */
void nf_build_graph(Graph *graph, const Position *position, bool skip_singles);

/* For each candidate, those that linear chains turn off if it is on: `words` for each, in `reach`.
 */
void nf_find_reach(const Graph *graph, uint64_t *reach);

/* Sets `common` to the candidates that every member of a house turns off. False if there are none.
 */
bool nf_common_reach(const Graph *graph, const uint64_t *reach, int house, Set *common);

#endif
