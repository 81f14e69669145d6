#include "ninefold/recipe.h"

#include <stdlib.h>
#include <unistd.h>

#include "ninefold/inputs.h"
#include "ninefold/options.h"
#include "ninefold/patterns.h"

uint64_t option_seed(void) {
    uint64_t seed = 0;
    if (!option_text(OPT_SEED) && getentropy(&seed, sizeof seed) != 0)
        fail("no random seed is to be had; give --seed");
    return option_number(OPT_SEED, 0, UINT64_MAX, seed);
}

unsigned option_symmetry(void) { return 1U << option_choice(OPT_SYMMETRY, 0) >> 1; }

/* "LOW-HIGH", or one number for both, in units of 1 / `scale`. */
static bool parse_range(const char *text, int scale, unsigned *low, unsigned *high) {
    char *end = NULL;
    double first = strtod(text, &end), last = *end == '-' ? strtod(end + 1, &end) : first;
    if (*text < '0' || *text > '9' || *end || !(first <= last && last > 0 && last * scale < 1000))
        return false;
    *low = (unsigned)(first * scale + 0.999), *high = (unsigned)(last * scale + 0.001);
    return *high > 0;
}

static void parse_difficulty(const char *text, ninefold_recipe *recipe) {
    if (!ninefold_level_range(text, &recipe->easiest, &recipe->hardest) &&
        !parse_range(text, 10, &recipe->easiest, &recipe->hardest))
        fail("--difficulty takes easy, medium, hard, expert, extreme or a range such as 3.2-4.0, "
             "not '%s'",
             text);
}

ninefold_recipe option_recipe(void) {
    unsigned size =
        (unsigned)option_number(OPT_SIZE, 4, NINEFOLD_MAX_SIZE, ninefold_size(option_box()));
    ninefold_recipe recipe = {.box = option_text(OPT_BOX) ? option_box() : ninefold_usual_box(size),
                              .seed = option_seed(),
                              .symmetry = option_symmetry(),
                              .minimal = option_text(OPT_MINIMAL),
                              .effort = (unsigned)option_number(OPT_EFFORT, 1, 1000000, 0)};
    if (!recipe.box.rows || ninefold_size(recipe.box) != size)
        fail("%s", recipe.box.rows ? "--size and --box disagree"
                                   : "--size takes 4, 6, 8, 9, 10, 12, 15 or 16");
    const char *clues = option_text(OPT_CLUES), *technique = option_text(OPT_TECHNIQUE);
    if (option_text(OPT_DIFFICULTY)) parse_difficulty(option_text(OPT_DIFFICULTY), &recipe);
    if (clues &&
        (strchr(clues, '.') || !parse_range(clues, 1, &recipe.fewest_clues, &recipe.most_clues)))
        fail("--clues takes a number or a range such as 24-28, not '%s'", clues);
    if (technique && !(recipe.technique = ninefold_technique_named(technique))) {
        Text names = {0};
        for (int k = 1; k < NINEFOLD_TECHNIQUE_COUNT; k++)
            text_printf(&names, k > 1 ? ", %s" : "%s", ninefold_technique_name(k));
        fail("no technique is called '%s'; they are: %s", technique, names.bytes);
    }
    if (option_text(OPT_PATTERN)) read_patterns(option_text(OPT_PATTERN), &recipe);
    const char *problem = ninefold_recipe_problem(&recipe);
    if (problem) fail("impossible: %s", problem);
    return recipe;
}
