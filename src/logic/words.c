/* Steps and hints in English. All wording is here. */
#include <stdarg.h>
#include <stdio.h>

#include "logic/step.h"

typedef struct {
    char *bytes;
    size_t length, capacity;
    const char *symbols;
    int size, indent;
    const Step *step;
} Words;

static void say(Words *words, const char *format, ...);

static void put(Words *words, const char *text, size_t length) {
    for (size_t k = 0; k < length; k++, words->length++)
        if (words->length + 1 < words->capacity)
            words->bytes[words->length] = text[k], words->bytes[words->length + 1] = '\0';
}

static void put_number(Words *words, int number) {
    /* Nearly all are rows and columns, for which snprintf would be most of a step's time. */
    if (number >= 0 && number <= 9) return put(words, &(char){(char)('0' + number)}, 1);
    char digits[16];
    put(words, digits, (size_t)snprintf(digits, sizeof digits, "%d", number));
}

static void put_separator(Words *words, int index, int count, const char *last) {
    if (index) say(words, index + 1 < count ? ", " : last);
}

static void put_digits(Words *words, uint32_t digits, const char *last) {
    int index = 0;
    FOR_EACH_BIT (digit, digits)
        put_separator(words, index++, count_bits(digits), last),
            put(words, &words->symbols[digit], 1);
}

static void put_cells(Words *words, const uint16_t *cells, int count) {
    for (int k = 0; k < count; k++)
        put_separator(words, k, count, " and "), say(words, "%c", cells[k]);
}

static void put_units(Words *words, const uint8_t *units, int count) {
    static const char *const kinds[][2] = {
        {"row ", "rows "}, {"column ", "columns "}, {"box ", "boxes "}};
    say(words, kinds[units[0] / words->size][count > 1]);
    for (int k = 0; k < count; k++)
        put_separator(words, k, count, " and "), put_number(words, units[k] % words->size + 1);
}

/* Formats with these, of which the capitals take their values from the step:
 *   %c cell  %d digit  %u unit  %n number  %s string  %a digits with "and"  %o with "or"
 *   %C cells  %K other cells  %U units  %V other units */
static void say(Words *words, const char *format, ...) {
    const Step *step = words->step;
    va_list values;
    va_start(values, format);
    for (; *format; format++) {
        if (*format != '%') {
            put(words, format, 1);
            for (int k = 0; *format == '\n' && k < words->indent; k++) put(words, "  ", 2);
            continue;
        }
        int value = strchr("cdunao", *++format) ? va_arg(values, int) : 0;
        switch (*format) {
        case 'c': say(words, "r%nc%n", value / words->size + 1, value % words->size + 1); break;
        case 'd': put(words, &words->symbols[value - 1], 1); break;
        case 'u': put_units(words, &(uint8_t){(uint8_t)value}, 1); break;
        case 'n': put_number(words, value); break;
        case 'a': put_digits(words, (uint32_t)value, " and "); break;
        case 'o': put_digits(words, (uint32_t)value, " or "); break;
        case 'C': put_cells(words, step->cells, step->cell_count); break;
        case 'K': put_cells(words, step->other_cells, step->other_cell_count); break;
        case 'U': put_units(words, step->units, step->unit_count); break;
        case 'V': put_units(words, step->other_units, step->other_unit_count); break;
        default: say(words, va_arg(values, const char *));
        }
    }
    va_end(values);
}

static void say_conclusion(Words *words) {
    const Step *step = words->step;
    if (step->placement.digit)
        return say(words, "So %c is %d.", step->placement.cell, step->placement.digit);
    say(words, "So remove ");
    bool first = true;
    for (int digit = 1; digit <= words->size; digit++) {
        uint16_t cells[NINEFOLD_MAX_REMOVALS];
        int count = 0;
        for (size_t k = 0; k < step->removal_count; k++)
            if (step->removals[k].digit == digit) cells[count++] = step->removals[k].cell;
        if (count)
            say(words, first ? "%d from " : "; %d from ", digit), put_cells(words, cells, count),
                first = false;
    }
    say(words, ".");
}

static void say_deadly_pattern(Words *words) {
    const Step *step = words->step;
    say(words, "if %C held only %a, the two could be swapped for a second solution. ",
        step->digits);
    if (step->type == 1) say(words, "Only %K has anything else. ");
    if (step->type == 2)
        say(words, "The only other candidate among them is %a, so one of %K is %a. ",
            step->other_digits, step->other_digits);
    if (step->type == 4)
        say(words, "In %U, %a can go only in %K, so neither can be %a. ", step->other_digits,
            step->digits & ~step->other_digits);
    if (step->type == 3 && !step->other_unit_count)
        say(words,
            "One of its two cells in %U must take another digit, and with %K that uses up %a "
            "there. ",
            step->other_digits);
    if (step->type == 3 && step->other_unit_count)
        say(words,
            "Its two cells in %U can take only one of that pair, so the rest of %a must fill %K. ",
            step->other_digits);
}

static void say_grave(Words *words) {
    const Step *step = words->step;
    say(words,
        "but for the extra %a in %C, every empty cell would have two candidates and every "
        "candidate two places in each unit, which never gives one solution. ",
        step->digits);
    if (step->type == 2) say(words, "One of those cells is therefore %a. ", step->digits);
    if (step->type == 3)
        say(words, "One of the extras must hold, and with %K that uses up %a in %U. ",
            step->other_digits);
    if (step->type == 4)
        say(words, "In %U, one of the two is %a, so the other takes its extra. ",
            step->other_digits);
}

static void say_step(Words *words, const Step *step);

static void say_causes(Words *words, const ninefold_link *link) {
    for (int k = 0; k < link->cause_count; k++)
        say(words, k ? ", %n" : " (from %n", link->causes[k] + 1);
    if (link->cause_count) say(words, ")");
}

static void say_link(Words *words, size_t index) {
    const ninefold_link *link = &words->step->links[index];
    say(words, "\n%n. %s%c is %s%d", (int)index + 1,
        link->reason == NINEFOLD_ASSUMED ? "Suppose " : "", link->candidate.cell,
        link->holds ? "" : "not ", link->candidate.digit);
    if (link->reason == NINEFOLD_LAST_DIGIT) say(words, ", its last candidate");
    if (link->reason == NINEFOLD_LAST_PLACE)
        say(words, ", the last place for it in %u", link->unit);
    say_causes(words, link);
    say(words, ".");
    if (link->step) say(words, " "), say_step(words, link->step);
}

static void say_contradiction(Words *words) {
    const Step *step = words->step;
    const ninefold_link *last = &step->links[step->link_count - 1];
    if (step->cell_count) return say(words, "That leaves %C no candidate. ");
    if (step->unit_count) return say(words, "That leaves %a no place in %U. ", step->digits);
    for (size_t k = 0; k < step->link_count; k++)
        if (step->links[k].candidate.cell == last->candidate.cell &&
            step->links[k].candidate.digit == last->candidate.digit)
            return say(words, "That contradicts %n. ", (int)k + 1);
}

static void say_chains(Words *words) {
    const Step *step = words->step;
    if (step->argument != NINEFOLD_AGREEMENT)
        say(words, "follow one assumption.");
    else if (step->cell_count)
        say(words, "try each candidate of %C.");
    else if (step->unit_count)
        say(words, "try each place for %a in %U.", step->digits);
    else
        say(words, "try one candidate both ways.");
    words->indent++;
    for (size_t k = 0; k < step->link_count; k++) say_link(words, k);
    say(words, "\n");
    words->indent--;
    if (step->argument == NINEFOLD_CONTRADICTION && step->link_count) say_contradiction(words);
    if (step->argument == NINEFOLD_AGREEMENT)
        say(words, "One of the suppositions is true, and they all end alike. ");
    if (step->argument == NINEFOLD_CYCLE)
        say(words,
            "That leads back to 1, so either all of these are true or all are false. A candidate "
            "is ruled out if it clashes with one that \"is\" above and one that \"is not\". ");
}

static void say_reasoning(Words *words) {
    const Step *step = words->step;
    int cell = step->placement.cell, digit = step->placement.digit;
    switch (step->technique) {
    case NINEFOLD_FULL_HOUSE: return say(words, "%c is the last empty cell of %U. ", cell);
    case NINEFOLD_HIDDEN_SINGLE: return say(words, "in %U, %d can go only in %c. ", digit, cell);
    case NINEFOLD_NAKED_SINGLE:
        return say(words, "%d is the only candidate left for %c. ", digit, cell);
    case NINEFOLD_POINTING:
    case NINEFOLD_CLAIMING:
        return say(words, "in %U, %a can go only in %C, which lie in %V. ", step->digits);
    case NINEFOLD_DIRECT_POINTING:
    case NINEFOLD_DIRECT_CLAIMING:
        return say(words,
                   "in %U, %d can go only in %C, and so nowhere else in %u. That leaves it one "
                   "place in %u. ",
                   digit, step->other_units[0], step->other_units[1]);
    case NINEFOLD_NAKED_PAIR:
    case NINEFOLD_NAKED_TRIPLE:
    case NINEFOLD_NAKED_QUAD:
        return say(words, "%C have only %a among them, and so use those up in %U. ", step->digits);
    case NINEFOLD_HIDDEN_PAIR:
    case NINEFOLD_HIDDEN_TRIPLE:
    case NINEFOLD_HIDDEN_QUAD:
        return say(words, "in %U, %a can go only in %C, and so fill them. ", step->digits);
    case NINEFOLD_DIRECT_HIDDEN_PAIR:
    case NINEFOLD_DIRECT_HIDDEN_TRIPLE:
        return say(
            words,
            "in %U, %a can go only in %C, and so fill them. That leaves %d one place there. ",
            step->digits, digit);
    case NINEFOLD_X_WING:
    case NINEFOLD_SWORDFISH:
    case NINEFOLD_JELLYFISH:
        return say(words, "in %U, %a can go only in %V, so those have no other %a. ", step->digits,
                   step->digits);
    case NINEFOLD_XY_WING:
    case NINEFOLD_XYZ_WING:
        return say(words, "if %c is %o, then %c or %c is %a%s. ", step->cells[0], step->digits,
                   step->cells[1], step->cells[2], step->other_digits,
                   step->technique == NINEFOLD_XYZ_WING
                       ? ", and otherwise it takes that digit itself"
                       : "");
    case NINEFOLD_UNIQUE_RECTANGLE:
    case NINEFOLD_UNIQUE_LOOP: return say_deadly_pattern(words);
    case NINEFOLD_BUG: return say_grave(words);
    case NINEFOLD_ALIGNED_PAIR_EXCLUSION:
    case NINEFOLD_ALIGNED_TRIPLE_EXCLUSION:
        return say(words,
                   "list the ways to fill %C, and strike out those that would leave no candidate "
                   "to one of %K, which see them all. Some candidates are in none of the rest. ");
    default: return say_chains(words);
    }
}

static void say_step(Words *words, const Step *step) {
    const Step *outer = words->step;
    words->step = step;
    say(words, step->type ? "%s, type %n: " : "%s: ", ninefold_technique_name(step->technique),
        step->type);
    say_reasoning(words);
    say_conclusion(words);
    words->step = outer;
}

static void say_where(Words *words) {
    const Step *step = words->step;
    if (step->unit_count)
        say(words, "%U");
    else if (step->cell_count)
        say(words, "%C");
    else if (step->link_count)
        say(words, "%c", step->links[0].candidate.cell);
    else
        say(words, "%c", step->placement.digit ? step->placement.cell : step->removals[0].cell);
}

static Words open_words(ninefold_box box, const char *symbols, char *text, size_t capacity) {
    if (text && capacity) *text = '\0';
    return (Words){text, 0, text ? capacity : 0, symbols ? symbols : NINEFOLD_SYMBOLS,
                   shape_of(box).size};
}

size_t ninefold_describe_step(const Step *step, ninefold_strength strength, const char *symbols,
                              char *text, size_t capacity) {
    Words words = open_words(step->box, symbols, text, capacity);
    words.step = step;
    if (strength == NINEFOLD_FULL_STEP) return say_step(&words, step), words.length;
    if (strength == NINEFOLD_WHICH_TECHNIQUE)
        say(&words, "%s: look at ", ninefold_technique_name(step->technique));
    else
        say(&words, "Look at ");
    say_where(&words);
    say(&words, ".");
    return words.length;
}

size_t ninefold_describe_hint(const ninefold_hint *hint, ninefold_strength strength,
                              const char *symbols, char *text, size_t capacity) {
    if (hint->kind == NINEFOLD_HINT_STEP)
        return ninefold_describe_step(hint->step, strength, symbols, text, capacity);
    Words words = open_words(hint->box, symbols, text, capacity);
    int cell = hint->mistake.cell, digit = hint->mistake.digit;
    if (hint->kind == NINEFOLD_HINT_SOLVED)
        say(&words, "The puzzle is solved.");
    else if (hint->kind == NINEFOLD_HINT_NONE)
        say(&words, hint->verdict == NINEFOLD_NONE       ? "The puzzle has no solution."
                    : hint->verdict == NINEFOLD_MULTIPLE ? "The puzzle has more than one solution."
                    : hint->verdict == NINEFOLD_INVALID  ? "That is not a puzzle."
                                                         : "No next step was found.");
    else if (strength == NINEFOLD_WHERE)
        say(&words, "There is a mistake in %u.",
            2 * words.size + box_at(shape_of(hint->box), cell / words.size, cell % words.size));
    else if (hint->kind == NINEFOLD_HINT_WRONG_DIGIT)
        say(&words, "The %d in %c is wrong.", digit, cell);
    else if (strength == NINEFOLD_WHICH_TECHNIQUE)
        say(&words, "A candidate was wrongly erased from %c.", cell);
    else
        say(&words, "The candidate %d was wrongly erased from %c.", digit, cell);
    return words.length;
}
