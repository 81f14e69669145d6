/* The general engine against the plain solver, for every box. */
#include <string.h>

#include "support/check.h"
#include "support/plain.h"

enum { LIMIT = 40 };

static ninefold_context *context;

static int open_context(void **state) {
    return (void)state, ninefold_context_new(&context) || ninefold_set_threads(context, 2);
}
static int close_context(void **state) { return (void)state, ninefold_context_free(context), 0; }

static uint64_t count_of(const ninefold_puzzles *puzzle, uint64_t limit) {
    uint8_t verdict = 0;
    uint64_t count = 0;
    assert_int_equal(ninefold_count(context, puzzle, limit, &verdict, &count), NINEFOLD_OK);
    assert_int_not_equal(verdict, NINEFOLD_UNKNOWN);
    return count;
}

static void every_box_agrees_with_the_plain_solver(void **state) {
    (void)state;
    uint64_t random = 4, kinds[3] = {0};
    for (int k = 0; k < 16 * 24; k++) {
        ninefold_box box = {(uint8_t)(2 + k % 4), (uint8_t)(2 + k / 4 % 4)};
        int size = box.rows * box.columns, cells = size * size;
        uint8_t givens[625], solution[625], verdict = 0;
        uint32_t marks[625];
        random_clues(&random, box,
                     cells *
                         ((size < 12   ? 38
                           : size < 20 ? 54
                                       : 64) +
                          random_below(&random, 12)) /
                         100,
                     givens);
        for (int cell = 0; cell < cells; cell++) marks[cell] = (1U << size) - 1;
        for (int drops = 0; drops < size; drops++)
            marks[random_below(&random, cells)] &= ~(1U << random_below(&random, size));
        ninefold_puzzles puzzle = {1, givens, k / 16 % 2 ? marks : NULL, box};
        uint64_t expected = plain_count(box, givens, puzzle.marks, LIMIT, NULL);
        kinds[expected < 2 ? expected : 2]++;
        assert_int_equal(count_of(&puzzle, LIMIT), expected);
        assert_int_equal(ninefold_solve_any(context, &puzzle, &verdict, solution), NINEFOLD_OK);
        assert_int_equal(plain_is_solution(box, givens, puzzle.marks, solution), expected > 0);
    }
    assert_true(kinds[0] > 20 && kinds[1] > 20 && kinds[2] > 20);
}

static void empty_grids_have_the_known_counts(void **state) {
    (void)state;
    static const uint8_t empty[625], first_row[36] = {1, 2, 3, 4, 5, 6};
    assert_int_equal(count_of(&(ninefold_puzzles){1, empty, NULL, {2, 2}}, NINEFOLD_UNLIMITED),
                     288);
    assert_int_equal(count_of(&(ninefold_puzzles){1, first_row, NULL, {2, 3}}, NINEFOLD_UNLIMITED),
                     28200960 / 720);
    assert_int_equal(count_of(&(ninefold_puzzles){1, empty, NULL, {5, 5}}, 3000), 3000);
}

typedef struct {
    ninefold_puzzle puzzle;
    int count;
    uint8_t seen[LIMIT][625];
} Listing;

static bool list_solution(void *user, const uint8_t *solution) {
    Listing *listing = user;
    assert_true(plain_is_solution(listing->puzzle.box, listing->puzzle.givens, NULL, solution));
    for (int k = 0; k < listing->count; k++)
        assert_memory_not_equal(listing->seen[k], solution, 625);
    memcpy(listing->seen[listing->count++], solution, 625);
    return listing->count < LIMIT;
}

/* With about half its cells given, a 25x25 grid stalls the search and goes to CaDiCaL. */
static void hard_grids_are_enumerated_and_refuted(void **state) {
    (void)state;
    static Listing listing;
    uint64_t random = 25;
    uint8_t givens[625], verdict = 0;
    ninefold_puzzles puzzle = {1, givens, NULL, {5, 5}};
    random_clues(&random, puzzle.box, 290, givens);
    listing.puzzle = ninefold_puzzle_at(&puzzle, 0);
    assert_int_equal(ninefold_enumerate(context, &puzzle, 0, list_solution, &listing, NULL),
                     NINEFOLD_CANCELLED);
    assert_int_equal(listing.count, LIMIT);

    /* Eight cells of a row with only seven digits among them. */
    uint32_t marks[256];
    for (int cell = 0; cell < 256; cell++) marks[cell] = cell < 16 && cell % 2 ? 0x7F : 0xFFFF;
    ninefold_puzzles pigeons = {1, NULL, marks, {4, 4}};
    assert_int_equal(count_of(&pigeons, 2), 0);
    ninefold_set_guess_limit(context, 20);
    assert_int_equal(ninefold_solve_batch(context, &pigeons, &verdict, NULL), NINEFOLD_OK);
    assert_int_equal(verdict, NINEFOLD_UNKNOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_box_agrees_with_the_plain_solver),
        cmocka_unit_test(empty_grids_have_the_known_counts),
        cmocka_unit_test(hard_grids_are_enumerated_and_refuted),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
