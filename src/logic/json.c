/* Steps as JSON, in the one form that every front end gives. docs/techniques.md describes it. */
#include <jansson.h>
#include <stdlib.h>

#include "logic/step.h"

static json_t *json_cell(int size, int cell) {
    return json_pack("{sisi}", "row", cell / size + 1, "column", cell % size + 1);
}

static json_t *json_candidate(int size, ninefold_candidate candidate, const char *symbols) {
    json_t *object = json_cell(size, candidate.cell);
    json_object_set_new(object, "digit", json_stringn(&symbols[candidate.digit - 1], 1));
    return object;
}

static json_t *json_unit(int size, int unit) {
    static const char *const kinds[] = {"row", "column", "box"};
    return json_pack("{si}", kinds[unit / size], unit % size + 1);
}

static void add_pattern(json_t *object, const char *const names[3], const Step *step, bool other,
                        const char *symbols) {
    int size = shape_of(step->box).size;
    json_t *lists[] = {json_array(), json_array(), json_array()};
    FOR_EACH_BIT (digit, other ? step->other_digits : step->digits)
        json_array_append_new(lists[0], json_stringn(&symbols[digit], 1));
    for (int k = 0; k < (other ? step->other_cell_count : step->cell_count); k++)
        json_array_append_new(lists[1],
                              json_cell(size, (other ? step->other_cells : step->cells)[k]));
    for (int k = 0; k < (other ? step->other_unit_count : step->unit_count); k++)
        json_array_append_new(lists[2],
                              json_unit(size, (other ? step->other_units : step->units)[k]));
    for (int k = 0; k < 3; k++) {
        if (json_array_size(lists[k])) json_object_set(object, names[k], lists[k]);
        json_decref(lists[k]);
    }
}

static json_t *json_step(const Step *step, const char *symbols);

static json_t *json_link(int size, const ninefold_link *link, const char *symbols) {
    static const char *const reasons[] = {"assumed", "excluded", "last_digit", "last_place",
                                          "deduced"};
    json_t *object = json_candidate(size, link->candidate, symbols), *causes = json_array();
    for (int k = 0; k < link->cause_count; k++)
        json_array_append_new(causes, json_integer(link->causes[k]));
    json_object_update_new(
        object, json_pack("{sbsisssoso*so*}", "holds", link->holds, "branch", link->branch,
                          "reason", reasons[link->reason], "causes", causes, "unit",
                          link->unit == NINEFOLD_NO_UNIT ? NULL : json_unit(size, link->unit),
                          "step", link->step ? json_step(link->step, symbols) : NULL));
    return object;
}

static json_t *json_step(const Step *step, const char *symbols) {
    static const char *const arguments[] = {NULL, "contradiction", "agreement", "cycle"};
    int size = shape_of(step->box).size;
    json_t *placements = json_array(), *removals = json_array(),
           *links = step->link_count ? json_array() : NULL;
    if (step->placement.digit)
        json_array_append_new(placements, json_candidate(size, step->placement, symbols));
    for (size_t k = 0; k < step->removal_count; k++)
        json_array_append_new(removals, json_candidate(size, step->removals[k], symbols));
    for (size_t k = 0; k < step->link_count; k++)
        json_array_append_new(links, json_link(size, &step->links[k], symbols));
    json_t *object = json_pack(
        "{ssso*sfsososs*so*}", "technique", ninefold_technique_name(step->technique), "type",
        step->type ? json_integer(step->type) : NULL, "rating", step->rating / 10.0, "placements",
        placements, "removals", removals, "argument", arguments[step->argument], "links", links);
    add_pattern(object, (const char *const[]){"digits", "cells", "units"}, step, false, symbols);
    add_pattern(object, (const char *const[]){"other_digits", "other_cells", "other_units"}, step,
                true, symbols);
    return object;
}

size_t ninefold_step_json(const Step *step, const char *symbols, char *text, size_t capacity) {
    /* Only long chains need more room, and are worded a second time. */
    char usual[4096];
    size_t length = ninefold_describe_step(step, NINEFOLD_FULL_STEP, symbols, usual, sizeof usual);
    char *words = length < sizeof usual ? usual : malloc(length + 1);
    if (!words) return 0;
    if (words != usual)
        ninefold_describe_step(step, NINEFOLD_FULL_STEP, symbols, words, length + 1);
    json_t *object = json_step(step, symbols ? symbols : NINEFOLD_SYMBOLS);
    length = json_object_set_new(object, "text", json_string(words))
                 ? 0
                 : json_dumpb(object, text, capacity, JSON_COMPACT | JSON_REAL_PRECISION(4));
    if (capacity) text[length < capacity ? length : 0] = '\0';
    json_decref(object);
    if (words != usual) free(words);
    return length;
}
