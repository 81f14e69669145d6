/* The logic engine: the scale's techniques, tried from the easiest. */
#ifndef NF_LOGIC_H
#define NF_LOGIC_H

#include "logic/chains/chains.h"
#include "search/search.h"

/* One thread's working memory. */
typedef struct {
    Worker *worker;
    Geometry geometry;
    Position position;
    Step step;
    Chains chains;
} Logic;

/* The worker's, made on first use. NULL, with the crew stopped, if memory runs out. */
Logic *nf_logic_of(Worker *worker);

/* Starts on a puzzle that has a solution. */
void nf_begin_puzzle(Logic *logic, const ninefold_puzzle *puzzle, bool wants_links);

/* Sets logic->step to the easiest step, trying no technique whose rating starts above `hardest`.
 * False if there is none, or the crew has been stopped. */
bool nf_find_step(Logic *logic, int hardest);

/* Shows `collect` every step of a technique's family, up to the linear chains. The tests need this
 * to find a known step among others. */
void nf_find_every_step(Logic *logic, ninefold_technique technique, void (*collect)(Sink *sink));

/* Takes steps until the puzzle is solved, and rates them. It stops, as NINEFOLD_UNKNOWN with the
 * rating so far, before a step above `hardest`, or if `callback`, which may be NULL, returns false.
 */
ninefold_rating nf_follow_path(Logic *logic, int hardest, ninefold_step_callback *callback,
                               void *user);

enum { ANY_RATING = 255 };

#endif
