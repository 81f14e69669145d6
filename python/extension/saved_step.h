/* Copies of steps that outlast the library's call. Making and freeing one needs no GIL. */
#ifndef NINEFOLD_PYTHON_SAVED_STEP_H
#define NINEFOLD_PYTHON_SAVED_STEP_H

#include "ninefold.h"

/* The step comes first, so that a pointer to it is also one to the whole. */
typedef struct SavedStep {
    ninefold_step step;     /* without the marks, which its words and JSON do not use */
    struct SavedStep *next; /* for the owner's use */
    char symbols[NINEFOLD_MAX_SIZE + 1];
    uint8_t grid[];
} SavedStep;

/* NULL if memory runs out. `symbols` may be NULL. */
SavedStep *save_step(const ninefold_step *step, const char *symbols);

/* Does nothing with NULL. */
void free_saved_step(SavedStep *saved);

#endif
