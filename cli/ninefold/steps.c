#include "ninefold/steps.h"

#include "common/usage.h"
#include "ninefold/output.h"

/* Only long chains need more room than this, and are written a second time. */
enum { USUAL_STEP_ROOM = 1 << 14 };

void add_rating(Text *text, unsigned tenths) {
    text_number(text, tenths / 10);
    text_add(text, (char[]){'.', (char)('0' + tenths % 10)}, 2);
}

void add_hint_words(Text *text, const ninefold_hint *hint, ninefold_strength strength,
                    const char *symbols) {
    size_t length = ninefold_describe_hint(hint, strength, symbols,
                                           text_room(text, USUAL_STEP_ROOM), USUAL_STEP_ROOM);
    if (length >= USUAL_STEP_ROOM)
        ninefold_describe_hint(hint, strength, symbols, text_room(text, length + 1), length + 1);
    text->length += length;
}

void add_step_words(Text *text, const ninefold_step *step, const char *symbols) {
    add_hint_words(text, &(ninefold_hint){.kind = NINEFOLD_HINT_STEP, .step = step},
                   NINEFOLD_FULL_STEP, symbols);
}

bool steps_are_drawn(void) { return style.form == NINEFOLD_GRID || style.form == NINEFOLD_MARKS; }

void add_step_json(Text *text, const ninefold_step *step, const char *symbols) {
    char *end = text_room(text, USUAL_STEP_ROOM);
    size_t room = text->capacity - text->length,
           length = ninefold_step_json(step, symbols, end, room);
    if (length >= room) ninefold_step_json(step, symbols, text_room(text, length + 1), length + 1);
    if (!length) fail("out of memory");
    text->length += length;
}

void rating_values(const ninefold_rating *rating, Value values[RATING_VALUES]) {
    values[0] = (Value){"er", NULL, json_real(rating->hardest / 10.0)};
    values[1] = (Value){"ep", NULL, json_real(rating->pearl / 10.0)};
    values[2] = (Value){"ed", NULL, json_real(rating->diamond / 10.0)};
    values[3] = (Value){"level", ninefold_level_name(rating->hardest)};
    values[4] = (Value){"technique", ninefold_technique_name(rating->technique)};
}

typedef struct {
    Text list;
    const char *symbols;
} Path;

static bool append_step(void *user, const ninefold_step *step) {
    Path *path = user;
    if (path->list.length > 1) text_char(&path->list, ',');
    add_step_json(&path->list, step, path->symbols);
    return true;
}

Value steps_value(Chunk *chunk, const ninefold_puzzle *puzzle, ninefold_rating *rating) {
    Path path = {.symbols = chunk->symbols};
    text_char(&path.list, '[');
    check_search(chunk, ninefold_explain(chunk->context, puzzle, append_step, &path, rating));
    text_printf(&path.list, "]");
    return (Value){"steps", .encoded = path.list};
}
