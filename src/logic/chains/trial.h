/* A trial assumes one literal and follows what it implies, nearest first. Every chain technique
 * reads its chains off trials. */
#ifndef NF_LOGIC_TRIAL_H
#define NF_LOGIC_TRIAL_H

#include "logic/chains/graph.h"

/* What a trial may use. */
typedef struct {
    bool cells;   /* links within a cell; without them a trial keeps to one digit */
    bool units;   /* a digit's last place in a unit */
    bool dynamic; /* what has been turned off stays off, so larger houses come down to one too */
    bool go_on;   /* past a contradiction */
    /* Where it would stall: 1 for simple patterns, 2 for linear chains too, 3 for multiple ones,
     * 4 for dynamic ones instead, and 5 for those with chains of their own. */
    int level;
    int max_length; /* of a chain, in facts; 0 for any */
} Rules;

enum { NO_HOUSE = 0xFFFF, DEDUCTION = 0xFFFE, HOUSE_WORDS = (HOUSES + 63) / 64 };

typedef struct {
    uint16_t literal;
    uint16_t cause;  /* the fact that triggered it; for a DEDUCTION, its number among those */
    uint16_t house;  /* for a literal that is on, the house that has no other member left */
    uint16_t length; /* of the chain of triggers that ends in it */
    uint16_t size;   /* how many facts it rests on, itself included; 0 until counted */
} Fact;

/* What a technique within the trial has removed. */
typedef struct {
    uint8_t technique;
    uint16_t known; /* the number of facts at that time */
    uint32_t first_cause, cause_count;
    uint32_t weight;              /* the complexity of a nested chain */
    uint64_t houses[HOUSE_WORDS]; /* those whose missing members it needs */
} Deduction;

typedef struct {
    const Graph *graph;
    Rules rules;
    int fact_count, deduction_count, cause_count;
    /* If it failed: facts that cannot all hold. They are a literal both on and off, or with
     * `emptied` all the members of that house. */
    int end_count, emptied;
    uint16_t ends[9];
    uint16_t *found; /* for each literal, its fact's number plus one, or 0 */
    Fact *facts;
    Deduction *deductions;
    uint16_t *causes;
} Trial;

enum { MAX_FACTS = 2 * MAX_CANDIDATES + 1, MAX_CAUSES = 1 << 15 };

/* Room for any trial. */
typedef struct {
    Trial trial;
    uint16_t found[2 * MAX_CANDIDATES];
    Fact facts[MAX_FACTS + 1];
    Deduction deductions[MAX_CANDIDATES];
    uint16_t causes[MAX_CAUSES];
} TrialRoom;

/* Working memory for the trials of one depth of nesting. */
typedef struct Depth {
    Graph graph;
    uint64_t reach[MAX_CANDIDATES * SET_WORDS];
    TrialRoom room;
    Position position; /* the graph's, less what the trial has turned off */
    int synced;        /* the facts that `position` reflects */
    struct Depth *deeper;
} Depth;

/* The result lasts until the next trial at this depth. */
Trial *nf_try(Depth *depth, int literal, Rules rules);

/* A copy in one block, for the caller to free; or NULL. */
Trial *nf_keep_trial(const Trial *trial);

INLINE int fact_for(const Trial *trial, int literal) { return trial->found[literal] - 1; }

/* The facts that one rests on directly. Returns how many, which is at most MAX_CANDIDATES. */
int nf_causes_of(const Trial *trial, int fact, uint16_t *causes);

/* Lists the given facts and all that they rest on, each once, and returns how many. */
int nf_gather(const Trial *trial, const uint16_t *ends, int end_count,
              uint16_t gathered[MAX_FACTS]);

/* The scale's measure of a proof: for each end the facts that it rests on, and the complexity of
 * each nested chain among them once. */
uint32_t nf_complexity(Trial *trial, const uint16_t *ends, int count);

/* What a complexity adds to a rating. */
INLINE int length_surcharge(uint32_t complexity) {
    int tenths = 0;
    for (uint32_t limit = 4; complexity > limit + 2; tenths++)
        limit = tenths % 2 ? limit / 3 * 4 : limit / 2 * 3;
    return tenths;
}

/* nested.c: turns off what the trial's level can deduce at a stall. False if that is nothing. */
bool nf_deduce(Depth *depth);

#endif
