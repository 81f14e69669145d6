#include "ninefold/steps.h"

#include "ninefold/output.h"

/* Only long chains need more, and are written a second time. */
enum { USUAL_ROOM = 4096 };

void add_rating(Text *text, unsigned tenths) {
    text_number(text, tenths / 10);
    text_add(text, (char[]){'.', (char)('0' + tenths % 10)}, 2);
}

void add_step_words(Text *text, const ninefold_step *step, const char *symbols) {
    size_t length = ninefold_describe_step(step, NINEFOLD_FULL_STEP, symbols,
                                           text_room(text, USUAL_ROOM), USUAL_ROOM);
    if (length >= USUAL_ROOM)
        ninefold_describe_step(step, NINEFOLD_FULL_STEP, symbols, text_room(text, length + 1),
                               length + 1);
    text->length += length;
}

bool steps_are_drawn(void) { return style.form == NINEFOLD_GRID || style.form == NINEFOLD_MARKS; }

json_t *json_step(const ninefold_step *step, const char *symbols) {
    Text text = {0};
    size_t length = ninefold_step_json(step, symbols, text_room(&text, USUAL_ROOM), USUAL_ROOM);
    if (length >= USUAL_ROOM)
        ninefold_step_json(step, symbols, text_room(&text, length + 1), length + 1);
    json_t *value = json_loadb(text.bytes, length, 0, NULL);
    text_free(&text);
    return value;
}

void rating_values(const ninefold_rating *rating, Value values[RATING_VALUES]) {
    values[0] = (Value){"er", NULL, json_real(rating->hardest / 10.0)};
    values[1] = (Value){"ep", NULL, json_real(rating->pearl / 10.0)};
    values[2] = (Value){"ed", NULL, json_real(rating->diamond / 10.0)};
    values[3] = (Value){"level", ninefold_level_name(rating->hardest)};
    values[4] = (Value){"technique", ninefold_technique_name(rating->technique)};
}

typedef struct {
    json_t *list;
    const char *symbols;
} Path;

static bool append_step(void *user, const ninefold_step *step) {
    Path *path = user;
    return json_array_append_new(path->list, json_step(step, path->symbols)) == 0;
}

json_t *json_path(Chunk *chunk, const ninefold_puzzle *puzzle, ninefold_rating *rating) {
    Path path = {json_array(), chunk->symbols};
    check_search(chunk, ninefold_explain(chunk->context, puzzle, append_step, &path, rating));
    return path.list;
}
