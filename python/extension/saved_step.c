#include "saved_step.h"

#include <stdlib.h>
#include <string.h>

/* The links and all their causes share one allocation. */
static bool save_links(ninefold_step *copy, const ninefold_step *step) {
    if (!step->link_count) return true;
    size_t cause_count = 0;
    for (size_t k = 0; k < step->link_count; k++) cause_count += step->links[k].cause_count;
    ninefold_link *links =
        malloc(step->link_count * sizeof *links + cause_count * sizeof(uint16_t));
    if (!links) return false;
    uint16_t *causes = (uint16_t *)(links + step->link_count);
    copy->links = links;
    for (size_t k = 0; k < step->link_count; k++) {
        const ninefold_link *link = &step->links[k];
        SavedStep *inner = link->step ? save_step(link->step, NULL) : NULL;
        if (link->step && !inner) return false;
        links[k] = *link;
        links[k].step = inner ? &inner->step : NULL;
        links[k].causes = causes;
        for (int cause = 0; cause < link->cause_count; cause++) *causes++ = link->causes[cause];
        copy->link_count++;
    }
    return true;
}

SavedStep *save_step(const ninefold_step *step, const char *symbols) {
    size_t size = ninefold_size(step->box), cells = step->grid ? size * size : 0;
    SavedStep *saved = malloc(sizeof *saved + cells);
    if (!saved) return NULL;
    saved->step = *step;
    saved->step.grid = cells ? memcpy(saved->grid, step->grid, cells) : NULL;
    saved->step.marks = NULL;
    saved->step.links = NULL;
    saved->step.link_count = 0;
    saved->next = NULL;
    memcpy(saved->symbols, symbols ? symbols : NINEFOLD_SYMBOLS, sizeof saved->symbols);
    if (save_links(&saved->step, step)) return saved;
    free_saved_step(saved);
    return NULL;
}

void free_saved_step(SavedStep *saved) {
    if (!saved) return;
    for (size_t k = 0; k < saved->step.link_count; k++)
        free_saved_step((SavedStep *)saved->step.links[k].step);
    free((void *)saved->step.links);
    free(saved);
}
