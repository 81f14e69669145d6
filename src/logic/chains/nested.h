/* The techniques that a trial may use within itself. */
#ifndef NF_LOGIC_NESTED_H
#define NF_LOGIC_NESTED_H

#include "logic/chains/trial.h"
#include "logic/step.h"

/* Removes the candidates that a trial's facts from `first` to before `end` turn off. */
INLINE void apply_facts(Position *position, const Trial *trial, int first, int end) {
    for (const Fact *fact = trial->facts + first; fact < trial->facts + end; fact++) {
        const Candidate *candidate = &trial->graph->candidates[fact->literal / 2];
        if (!is_on(fact->literal)) remove_candidate(position, candidate->cell, candidate->digit);
    }
}

/* Runs the simple patterns, easiest first, until *found is set after one of them. */
void nf_find_simple_patterns(Sink *sink, const bool *found);

/* Refutes a candidate of the depth's graph by one of the techniques of a nested chain. Returns the
 * failed trial and sets its complexity, or returns NULL. */
Trial *nf_refute(Depth *depth, int candidate, ninefold_technique technique, uint32_t *complexity);

#endif
