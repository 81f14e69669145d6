/* Flattens the public API for src/core.ts, so that JavaScript knows no struct's layout. Results
 * with many parts go to the host as records, a field at a time. */
#include <stdlib.h>
#include <string.h>

#include "ninefold.h"

#if defined(__wasm__)
#define IMPORT(name) __attribute__((import_module("record"), import_name(#name))) void name
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define IMPORT(name) void name
#define EXPORT(name) name
#endif

IMPORT(begin_record)(void);
IMPORT(put_text)(const char *field, const char *text);
IMPORT(put_name)(const char *field, const char *static_text);
IMPORT(put_cells)(const char *field, const uint32_t *numbers);
IMPORT(add_number)(const char *field, unsigned number);

enum { CELLS = 81 };
static const ninefold_box box = {3, 3};

ninefold_context *EXPORT(web_context)(void) {
    ninefold_context *context;
    if (ninefold_context_new(&context) == NINEFOLD_OK) ninefold_set_threads(context, 1);
    return context;
}

/* Returns whether it has marks. A text that is no puzzle gives a record with the problem. */
bool EXPORT(web_parse)(const char *text, size_t length, bool pasted, uint8_t *givens,
                       uint32_t *marks) {
    ninefold_parsed parsed;
    if (!(pasted ? ninefold_parse_pasted : ninefold_parse)(text, length, box, &parsed)) {
        begin_record();
        put_text("problem", parsed.problem);
        return false;
    }
    memcpy(givens, parsed.givens, CELLS);
    if (parsed.has_marks) memcpy(marks, parsed.marks, CELLS * sizeof *marks);
    return parsed.has_marks;
}

bool EXPORT(web_has_clash)(const uint8_t *givens) {
    return ninefold_find_clash(box, givens, (size_t[2]){0});
}

bool EXPORT(web_candidates)(const uint8_t *givens, uint32_t *marks) {
    return ninefold_candidates(box, givens, marks);
}

ninefold_status EXPORT(web_solve)(ninefold_context *context, const uint8_t *givens,
                                  const uint32_t *marks, size_t count, uint8_t *verdicts,
                                  uint8_t *solutions) {
    return ninefold_solve_batch(context, &(ninefold_puzzles){count, givens, marks, box}, verdicts,
                                solutions);
}

ninefold_status EXPORT(web_count)(ninefold_context *context, const uint8_t *givens,
                                  const uint32_t *marks, size_t count, uint64_t limit,
                                  uint8_t *verdicts, uint64_t *counts) {
    return ninefold_count(context, &(ninefold_puzzles){count, givens, marks, box}, limit, verdicts,
                          counts);
}

ninefold_status EXPORT(web_generate)(ninefold_context *context, const char *level, uint64_t seed,
                                     unsigned symmetry, size_t first, size_t count,
                                     uint8_t *givens) {
    ninefold_recipe recipe = {.box = box, .seed = seed, .symmetry = symmetry};
    if (*level && !ninefold_level_range(level, &recipe.easiest, &recipe.hardest))
        return NINEFOLD_BAD_ARGUMENT;
    size_t made;
    return ninefold_generate(context, &recipe, first, count, givens, &made);
}

static unsigned packed(ninefold_candidate candidate) {
    return candidate.cell * 10U + candidate.digit;
}

static bool put_step(void *out_of_memory, const ninefold_step *step) {
    size_t size = ninefold_describe_step(step, NINEFOLD_FULL_STEP, NULL, NULL, 0) + 1;
    char *words = malloc(size);
    *(bool *)out_of_memory = !words;
    if (!words) return false;
    ninefold_describe_step(step, NINEFOLD_FULL_STEP, NULL, words, size);
    begin_record();
    put_text("text", words);
    free(words);
    put_name("technique", ninefold_technique_name(step->technique));
    add_number("rating", step->rating);
    if (step->placement.digit) add_number("placement", packed(step->placement));
    for (size_t k = 0; k < step->removal_count; k++)
        add_number("removals", packed(step->removals[k]));
    for (size_t k = 0; k < step->link_count; k++)
        add_number("chain", packed(step->links[k].candidate));
    for (int k = 0; k < step->cell_count; k++) add_number("cells", step->cells[k]);
    for (int k = 0; k < step->other_cell_count; k++) add_number("cells", step->other_cells[k]);
    for (int k = 0; k < step->unit_count; k++) add_number("units", step->units[k]);
    for (int k = 0; k < step->other_unit_count; k++) add_number("units", step->other_units[k]);
    uint32_t grid[CELLS];
    for (int cell = 0; cell < CELLS; cell++) grid[cell] = step->grid[cell];
    put_cells("grid", grid);
    put_cells("marks", step->marks);
    return true;
}

/* A record for each step, if wanted, and then the rating's. */
ninefold_status EXPORT(web_rate)(ninefold_context *context, const uint8_t *givens,
                                 const uint32_t *marks, bool with_steps) {
    ninefold_rating rating = {0};
    bool out_of_memory = false;
    ninefold_status status =
        with_steps ? ninefold_explain(context, &(ninefold_puzzle){box, givens, marks}, put_step,
                                      &out_of_memory, &rating)
                   : ninefold_rate(context, &(ninefold_puzzles){1, givens, marks, box}, &rating);
    begin_record();
    add_number("verdict", rating.verdict);
    add_number("ratings", rating.hardest);
    add_number("ratings", rating.pearl);
    add_number("ratings", rating.diamond);
    put_name("level", ninefold_level_name(rating.hardest));
    put_name("technique", ninefold_technique_name(rating.technique));
    return out_of_memory ? NINEFOLD_OUT_OF_MEMORY : status;
}

/* The hint's record, and then its step's if it has one. */
ninefold_status EXPORT(web_hint)(ninefold_context *context, const uint8_t *givens,
                                 const uint32_t *marks) {
    ninefold_hint hint;
    ninefold_status status =
        ninefold_find_hint(context, &(ninefold_puzzle){box, givens, marks}, &hint);
    if (status != NINEFOLD_OK) return status;
    begin_record();
    add_number("verdict", hint.verdict);
    add_number("kind", hint.kind);
    if (hint.mistake.digit) add_number("mistake", packed(hint.mistake));
    bool out_of_memory = false;
    if (hint.step) {
        put_step(&out_of_memory, hint.step);
    } else {
        char words[256];
        ninefold_describe_hint(&hint, NINEFOLD_FULL_STEP, NULL, words, sizeof words);
        put_text("text", words);
    }
    return out_of_memory ? NINEFOLD_OUT_OF_MEMORY : NINEFOLD_OK;
}
