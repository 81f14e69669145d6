/* Recipes that no puzzle can meet. */
#include "generate/carve.h"

/* Proved for 4x4, 6x6 and 9x9. In any size, all digits but one must be given. */
static unsigned fewest_possible(Shape shape) {
    return (unsigned)(shape.size == 4   ? 4
                      : shape.size == 6 ? 8
                      : shape.size == 9 ? 17
                                        : shape.size - 1);
}

static bool is_on_scale(unsigned rating) {
    bool found = rating == 15 ||
                 (rating >= 45 && rating <= 125 && rating != 55 && rating != 63 && rating != 64);
    for (ninefold_technique technique = 1; technique <= NINEFOLD_XYZ_WING; technique++)
        found |= (unsigned)nf_base_rating(technique) == rating;
    return found;
}

static const char *difficulty_problem(const ninefold_recipe *recipe, Shape shape) {
    /* Hidden singles solve every 4x4 puzzle. */
    unsigned top = shape.size == 9   ? ANY_RATING
                   : shape.size == 4 ? 15
                                     : 44,
             needed = (unsigned)nf_base_rating(recipe->technique);
    unsigned easiest = recipe->easiest > needed ? recipe->easiest : needed,
             hardest = recipe->hardest ? recipe->hardest : ANY_RATING;
    if (easiest > top)
        return shape.size == 4   ? "no 4x4 puzzle is rated above 1.5"
               : shape.size == 9 ? "no puzzle has such a rating"
                                 : "sizes other than 9x9 are rated only up to 4.4";
    if (needed > hardest) return "that technique is harder than the difficulty allows";
    for (unsigned rating = easiest; rating <= hardest && rating <= top; rating++)
        if (is_on_scale(rating)) return NULL;
    return "no step has a rating in that range";
}

static const char *clue_problem(const ninefold_recipe *recipe, Shape shape) {
    unsigned most = recipe->most_clues ? recipe->most_clues : MAX_CELLS;
    if (most < fewest_possible(shape)) return "no puzzle with so few clues has only one solution";
    Orbits orbits;
    nf_find_orbits(&orbits, shape, recipe->symmetry);
    bool possible[MAX_CELLS + 1] = {true};
    for (int k = 0; k < orbits.count; k++)
        for (int clues = shape.cells; clues >= orbits.orbit[k].size; clues--)
            possible[clues] |= possible[clues - orbits.orbit[k].size];
    for (unsigned clues = recipe->fewest_clues > fewest_possible(shape) ? recipe->fewest_clues
                                                                        : fewest_possible(shape);
         clues <= most && clues < (unsigned)shape.cells; clues++)
        if (possible[clues]) return NULL;
    return recipe->symmetry ? "that symmetry allows no such number of clues"
                            : "that range has no number of clues below the number of cells";
}

static const char *pattern_problem(Shape shape, const uint8_t *pattern) {
    unsigned clues = 0, lines[2] = {0};
    for (int cell = 0; cell < shape.cells; cell++)
        if (pattern[cell])
            clues++, lines[0] |= 1U << cell / shape.size, lines[1] |= 1U << cell % shape.size;
    if (clues < fewest_possible(shape))
        return "a pattern has too few clues to leave only one solution";
    for (int way = 0; way < 2; way++) {
        int width = way ? shape.box_columns : shape.box_rows;
        for (int first = 0; first < shape.size; first += width)
            if (count_bits(~lines[way] >> first & ((1U << width) - 1)) > 1)
                return "a pattern has two empty lines in one band, which could always be swapped";
    }
    return NULL;
}

const char *ninefold_recipe_problem(const ninefold_recipe *recipe) {
    if (!recipe || (unsigned)recipe->technique >= NINEFOLD_TECHNIQUE_COUNT ||
        (recipe->symmetry & (recipe->symmetry - 1)) || recipe->symmetry > NINEFOLD_ANTIDIAGONAL ||
        (recipe->pattern_count && !recipe->patterns))
        return ninefold_status_message(NINEFOLD_BAD_ARGUMENT);
    Shape shape = shape_of(recipe->box);
    if (!nf_are_puzzles(&(ninefold_puzzles){.box = recipe->box}) || shape.size > 16)
        return "puzzles are made in sizes 4, 6, 8, 9, 10, 12, 15 and 16";
    if (recipe->pattern_count &&
        (recipe->symmetry || recipe->fewest_clues || recipe->most_clues || recipe->minimal))
        return "a pattern already settles the symmetry and the clues";
    const char *problem = difficulty_problem(recipe, shape);
    for (size_t k = 0; !problem && k < recipe->pattern_count; k++)
        problem = pattern_problem(shape, recipe->patterns + k * (size_t)shape.cells);
    return problem ? problem : clue_problem(recipe, shape);
}
