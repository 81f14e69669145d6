#include <string.h>

#include "support/check.h"
#include "support/plain.h"

enum { MOST = 2500 };

static ninefold_context *context;
static uint8_t grids[MOST * 81], others[MOST * 81];

static int open_context(void **state) { return (void)state, ninefold_context_new(&context); }
static int close_context(void **state) { return (void)state, ninefold_context_free(context), 0; }

static void make(const ninefold_recipe *recipe, uint64_t first, size_t count, uint8_t *givens) {
    size_t made = 0;
    assert_int_equal(ninefold_generate(context, recipe, first, count, givens, &made), NINEFOLD_OK);
    assert_int_equal(made, count);
}

static int image_of(int size, unsigned symmetry, int cell) {
    int r = cell / size, c = cell % size, z = size - 1;
    const int images[] = {cell,
                          (z - r) * size + z - c,
                          c * size + z - r,
                          r * size + z - c,
                          (z - r) * size + c,
                          c * size + r,
                          (z - c) * size + z - r};
    return images[symmetry ? __builtin_ctz(symmetry) + 1 : 0];
}

/* Returns the number of clues. */
static int assert_proper(ninefold_box box, unsigned symmetry, const uint8_t *givens, bool minimal) {
    int size = box.rows * box.columns, clues = 0;
    assert_int_equal(plain_count(box, givens, NULL, 2, NULL), 1);
    for (int first = 0; first < size * size; first++) {
        if (!givens[first]) continue;
        uint8_t fewer[256];
        memcpy(fewer, givens, (size_t)size * (size_t)size);
        assert_true(givens[image_of(size, symmetry, first)]);
        for (int cell = first; fewer[cell]; cell = image_of(size, symmetry, cell)) fewer[cell] = 0;
        if (minimal) assert_int_equal(plain_count(box, fewer, NULL, 2, NULL), 2);
        clues++;
    }
    return clues;
}

static void puzzles_are_proper_and_minimal(void **state) {
    (void)state;
    static const ninefold_box boxes[] = {{3, 3}, {2, 2}, {2, 3}, {3, 2}, {2, 4}};
    for (size_t b = 0; b < COUNT_OF(boxes); b++) {
        for (unsigned k = 0; k <= 6; k++) {
            ninefold_recipe recipe = {boxes[b], .seed = k, .symmetry = 1U << k >> 1};
            size_t count = b + k ? 12 : 300, size = ninefold_size(recipe.box);
            make(&recipe, 0, count, grids);
            for (size_t p = 0; p < count; p++)
                assert_proper(recipe.box, recipe.symmetry, grids + p * size * size, true);
        }
    }
    make(&(ninefold_recipe){{2, 5}}, 0, 1, grids);
    assert_proper((ninefold_box){2, 5}, 0, grids, true);
}

static void a_puzzle_depends_only_on_its_number(void **state) {
    (void)state;
    const ninefold_recipe recipes[] = {{.seed = 9}, {.seed = 9, .easiest = 32, .hardest = 32}};
    for (size_t r = 0; r < COUNT_OF(recipes); r++) {
        size_t count = r ? 8 : MOST;
        ninefold_set_threads(context, 3);
        make(&recipes[r], 0, count, grids);
        ninefold_set_threads(context, 1);
        ninefold_set_isa(context, "baseline");
        ninefold_set_engine(context, "single");
        make(&recipes[r], count - 5, 5, others);
        assert_memory_equal(grids + (count - 5) * 81, others, 5 * (size_t)81);
        ninefold_set_isa(context, "auto");
        ninefold_set_engine(context, "auto");
    }
    /* Seeds that people have kept must go on giving the same puzzles. */
    char line[82] = "";
    make(&recipes[0], 0, 1, grids);
    ninefold_format_line(BOX_9X9, grids, NULL, line, 81);
    assert_string_equal(
        line, "........91.629.5.897..8..........1.4....4..62.2.3...5...85.....3.........9.4.6.75");
}

static void ratings_and_clue_counts_are_as_asked(void **state) {
    (void)state;
    const ninefold_recipe recipes[] = {
        {BOX_9X9, .hardest = 15},
        {BOX_9X9, .easiest = 26, .hardest = 44, .symmetry = NINEFOLD_ROTATE180},
        {BOX_9X9, .easiest = 76},
        {BOX_9X9, .easiest = 38, .hardest = 38},
        {BOX_9X9, .technique = NINEFOLD_XY_WING},
        {BOX_9X9, .most_clues = 21},
        {BOX_9X9, .fewest_clues = 28, .most_clues = 30, .minimal = true},
        {BOX_9X9, .fewest_clues = 36, .most_clues = 37, .symmetry = NINEFOLD_ROTATE90},
        {{2, 3}, .easiest = 16, .hardest = 25},
        {{3, 4}, .easiest = 26, .hardest = 44},
        {{4, 4}, .hardest = 15}};
    for (const ninefold_recipe *recipe = recipes; recipe < recipes + COUNT_OF(recipes); recipe++) {
        ninefold_rating ratings[3];
        size_t size = ninefold_size(recipe->box);
        make(recipe, 0, 3, grids);
        ninefold_rate(context, &(ninefold_puzzles){3, grids, NULL, recipe->box}, ratings);
        for (size_t k = 0; k < 3; k++) {
            assert_int_equal(ratings[k].verdict, NINEFOLD_UNIQUE);
            assert_in_range(ratings[k].hardest, recipe->easiest,
                            recipe->hardest ? recipe->hardest : 200);
            assert_true(!recipe->technique || ratings[k].techniques >> recipe->technique & 1);
            if (size > 9) continue;
            int clues = assert_proper(recipe->box, recipe->symmetry, grids + k * size * size,
                                      recipe->minimal || !recipe->fewest_clues);
            assert_in_range(clues, recipe->fewest_clues,
                            recipe->most_clues ? recipe->most_clues : 81);
        }
    }
}

static void patterns_are_filled_in_turn(void **state) {
    (void)state;
    uint8_t patterns[2 * 81];
    make(&(ninefold_recipe){.symmetry = NINEFOLD_MIRROR}, 0, 2, patterns);
    make(&(ninefold_recipe){.seed = 1, .patterns = patterns, .pattern_count = 2}, 0, 4, grids);
    for (size_t k = 0; k < 4; k++) {
        assert_proper(BOX_9X9, NINEFOLD_MIRROR, grids + 81 * k, false);
        for (size_t cell = 0; cell < 81; cell++)
            assert_int_equal(!grids[81 * k + cell], !patterns[k % 2 * 81 + cell]);
    }
}

static void the_impossible_is_refused_and_the_hopeless_given_up(void **state) {
    (void)state;
    static const uint8_t two_empty_rows[16] = {[8] = 1, 1, 1, 1, 1, 1, 1, 1};
    const ninefold_recipe impossible[] = {
        {.most_clues = 16},
        {{2, 2}, .easiest = 16},
        {{2, 3}, .easiest = 45},
        {.easiest = 21, .hardest = 22},
        {.hardest = 30, .technique = NINEFOLD_X_WING},
        {.fewest_clues = 22, .most_clues = 23, .symmetry = NINEFOLD_ROTATE90},
        {{5, 5}},
        {{2, 2}, .patterns = two_empty_rows, .pattern_count = 1}};
    size_t made = 1;
    for (size_t k = 0; k < COUNT_OF(impossible); k++)
        assert_int_equal(ninefold_generate(context, &impossible[k], 0, 1, grids, &made),
                         NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_generate(context, &(ninefold_recipe){.most_clues = 17, .effort = 1},
                                       0, 3, grids, &made),
                     NINEFOLD_GAVE_UP);
    assert_int_equal(made, 0);
}

/* The refusal of harder 4x4 puzzles rests on this. Every 4x4 solution is equivalent to one of two.
 */
static void hidden_singles_solve_every_4x4(void **state) {
    (void)state;
    static const uint8_t solutions[2][16] = {{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1},
                                             {1, 2, 3, 4, 3, 4, 1, 2, 2, 3, 4, 1, 4, 1, 2, 3}};
    int proper = 0;
    for (int k = 0; k < 2 << 16; k++) {
        uint8_t givens[16];
        ninefold_rating rating;
        for (int cell = 0; cell < 16; cell++)
            givens[cell] = k >> cell & 1 ? solutions[k >> 16][cell] : 0;
        if (__builtin_popcount(k & 0xFFFF) > 6) continue; /* no minimal one has more */
        ninefold_rate(context, &(ninefold_puzzles){1, givens, NULL, {2, 2}}, &rating);
        assert_true(rating.verdict == NINEFOLD_MULTIPLE ||
                    (rating.verdict == NINEFOLD_UNIQUE && rating.hardest <= 15));
        proper += rating.verdict == NINEFOLD_UNIQUE;
    }
    assert_true(proper > 1000);
}

static void minimize_keeps_only_what_is_needed(void **state) {
    (void)state;
    uint64_t random = 2;
    uint8_t verdicts[40];
    for (size_t k = 0; k < 40; k++) random_clues(&random, BOX_9X9, 30 + (int)k, grids + 81 * k);
    assert_int_equal(
        ninefold_minimize(context, &(ninefold_puzzles){40, grids}, 0, &random, 0, verdicts, others),
        NINEFOLD_OK);
    for (size_t k = 0; k < 40; k++) {
        assert_int_equal(verdicts[k], plain_count(BOX_9X9, grids + 81 * k, NULL, 2, NULL));
        if (verdicts[k] == NINEFOLD_UNIQUE) assert_proper(BOX_9X9, 0, others + 81 * k, true);
        for (size_t cell = 81 * k; cell < 81 * k + 81; cell++)
            assert_true(!others[cell] || others[cell] == grids[cell]);
    }
}

static bool count_neighbor(void *count, const uint8_t *givens) {
    assert_int_equal(plain_count((ninefold_box){2, 3}, givens, NULL, 2, NULL), 1);
    return ++*(int *)count;
}

static void neighbors_are_all_found(void **state) {
    (void)state;
    ninefold_box box = {2, 3};
    make(&(ninefold_recipe){box}, 0, 1, grids);
    int expected = 0, found = 0;
    for (int k = 0; k < 36 * 36 * 6; k++) {
        int gone = k % 36, cell = k / 36 % 36, digit = k / 36 / 36 + 1;
        memcpy(others, grids, 36);
        others[gone] = 0;
        if (!grids[gone] || others[cell] || grids[cell] == digit) continue;
        others[cell] = (uint8_t)digit;
        expected += plain_count(box, others, NULL, 2, NULL) == 1;
    }
    assert_int_equal(ninefold_neighbors(context, &(ninefold_puzzle){box, grids, NULL}, 1, 1,
                                        count_neighbor, &found),
                     NINEFOLD_OK);
    assert_true(found == expected && found > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(puzzles_are_proper_and_minimal),
        cmocka_unit_test(a_puzzle_depends_only_on_its_number),
        cmocka_unit_test(ratings_and_clue_counts_are_as_asked),
        cmocka_unit_test(patterns_are_filled_in_turn),
        cmocka_unit_test(the_impossible_is_refused_and_the_hopeless_given_up),
        cmocka_unit_test(hidden_singles_solve_every_4x4),
        cmocka_unit_test(minimize_keeps_only_what_is_needed),
        cmocka_unit_test(neighbors_are_all_found),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
