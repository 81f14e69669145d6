/* Every claim of a diagnosis, confirmed by the plain solver. */
#include <string.h>

#include "support/check.h"
#include "support/plain.h"

static uint64_t count_with(ninefold_box box, const uint8_t *givens, int cell, int digit) {
    uint8_t changed[81];
    memcpy(changed, givens, 81);
    changed[cell] = (uint8_t)digit;
    return plain_count(box, changed, NULL, 2, NULL);
}

static void confirm(ninefold_box box, const uint8_t *givens, const ninefold_diagnosis *found) {
    int size = box.rows * box.columns;
    uint8_t culprits[81] = {0};
    size_t pair[2];
    assert_int_equal(found->verdict, plain_count(box, givens, NULL, 2, NULL));
    assert_int_equal(found->clash, ninefold_find_clash(box, givens, pair));
    for (int cell = 0; cell < size * size; cell++)
        culprits[cell] = found->culprits[cell] ? givens[cell] : 0;
    for (int cell = 0; cell < size * size; cell++) {
        if (!givens[cell]) continue;
        if (found->verdict == NINEFOLD_UNIQUE)
            assert_int_equal(found->redundant[cell], count_with(box, givens, cell, 0) == 1);
        for (int digit = 0; found->verdict == NINEFOLD_NONE && digit <= size; digit++)
            assert_int_equal(found->repairs[cell] >> digit & 1,
                             count_with(box, givens, cell, digit) == 1);
        /* Sparse 9x9 grids can stall the plain solver. */
        if (size < 9 && culprits[cell] && !found->clash)
            assert_true(count_with(box, culprits, cell, 0) > 0);
    }
    if (size < 9 && found->verdict == NINEFOLD_NONE)
        assert_int_equal(plain_count(box, culprits, NULL, 1, NULL), 0);
    if (found->verdict != NINEFOLD_MULTIPLE) return;
    assert_true(plain_is_solution(box, givens, NULL, found->solutions[0]) &&
                plain_is_solution(box, givens, NULL, found->solutions[1]));
    assert_true((found->solutions[0][found->hint_cell] == found->hint_digit) !=
                (found->solutions[1][found->hint_cell] == found->hint_digit));
    assert_int_equal(found->hint_suffices,
                     count_with(box, givens, (int)found->hint_cell, (int)found->hint_digit) == 1);
}

static void diagnoses_hold(void **state) {
    (void)state;
    ninefold_context *context = NULL;
    assert_int_equal(ninefold_context_new(&context), NINEFOLD_OK);
    uint64_t random = 8;
    int kinds[4] = {0};
    for (int k = 0; k < 150; k++) {
        ninefold_box box = k % 5 ? (ninefold_box){2, 3} : BOX_9X9;
        int size = box.rows * box.columns;
        uint8_t givens[81] = {0};
        random_clues(&random, box, size == 9 ? 36 : 14, givens);
        if (k % 3)
            givens[random_below(&random, size * size)] = (uint8_t)(1 + random_below(&random, size));
        ninefold_diagnosis found;
        assert_int_equal(ninefold_diagnose(context, &(ninefold_puzzle){box, givens, NULL}, &found),
                         NINEFOLD_OK);
        confirm(box, givens, &found);
        kinds[found.clash ? 3 : found.verdict]++;
    }
    for (int kind = 0; kind < 4; kind++) assert_true(kinds[kind] >= 5);

    static const uint8_t corners[16] = {[1] = 1, [14] = 2}, diagonal[16] = {[1] = 1, [4] = 2};
    ninefold_diagnosis found;
    ninefold_diagnose(context, &(ninefold_puzzle){{2, 2}, corners, NULL}, &found);
    assert_true(found.symmetries == NINEFOLD_ROTATE180 && found.clues == 2);
    ninefold_diagnose(context, &(ninefold_puzzle){{2, 2}, diagonal, NULL}, &found);
    assert_int_equal(found.symmetries, NINEFOLD_DIAGONAL);
    ninefold_context_free(context);
}

/* Enough puzzles to fill the pool of trials several times, with every verdict among them. */
static void a_batch_agrees_with_single_calls(void **state) {
    (void)state;
    enum { COUNT = 300 };
    static uint8_t givens[COUNT][81];
    ninefold_diagnosis *found = test_calloc(COUNT, sizeof *found), alone;
    ninefold_context *context = NULL;
    assert_int_equal(ninefold_context_new(&context), NINEFOLD_OK);
    uint64_t random = 9;
    for (int k = 0; k < COUNT; k++) {
        random_clues(&random, BOX_9X9, 36, givens[k]);
        if (k % 2) givens[k][random_below(&random, 81)] = (uint8_t)(1 + random_below(&random, 10));
    }
    ninefold_puzzles puzzles = {COUNT, givens[0]};
    assert_int_equal(ninefold_diagnose_batch(context, &puzzles, found), NINEFOLD_OK);
    unsigned seen = 0;
    for (int k = 0; k < COUNT; k++) {
        ninefold_diagnose(context, &(ninefold_puzzle){BOX_9X9, givens[k]}, &alone);
        assert_int_equal(found[k].verdict, alone.verdict);
        assert_true(found[k].hint_cell == alone.hint_cell &&
                    found[k].hint_digit == alone.hint_digit);
        assert_memory_equal(found[k].culprits, alone.culprits, sizeof alone.culprits);
        assert_memory_equal(found[k].repairs, alone.repairs, sizeof alone.repairs);
        assert_memory_equal(found[k].redundant, alone.redundant, sizeof alone.redundant);
        seen |= 1U << alone.verdict;
    }
    assert_int_equal(seen, 1 << NINEFOLD_NONE | 1 << NINEFOLD_UNIQUE | 1 << NINEFOLD_MULTIPLE |
                               1 << NINEFOLD_INVALID);

    ninefold_cancel(context);
    assert_int_equal(ninefold_diagnose_batch(context, &puzzles, found), NINEFOLD_CANCELLED);
    for (int k = 0; k < COUNT; k++) assert_true(found[k].verdict >= NINEFOLD_UNKNOWN);
    test_free(found);
    ninefold_context_free(context);
}

static void answers_are_judged(void **state) {
    (void)state;
    uint8_t givens[16] = {1}, answer[16] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
    uint32_t marks[16];
    for (int cell = 0; cell < 16; cell++) marks[cell] = cell == 5 ? 7 : 15;
    size_t cells[2];
    ninefold_puzzle puzzle = {{2, 2}, givens, NULL};
    assert_int_equal(ninefold_check_answer(&puzzle, answer, cells), NINEFOLD_ANSWER_VALID);
    assert_true(ninefold_check_answer(&(ninefold_puzzle){{2, 2}, givens, marks}, answer, cells) ==
                    NINEFOLD_ANSWER_NOT_IN_MARKS &&
                cells[0] == 5);
    answer[15] = 0;
    assert_true(ninefold_check_answer(&puzzle, answer, cells) == NINEFOLD_ANSWER_INCOMPLETE &&
                cells[0] == 15);
    answer[15] = 4;
    assert_true(ninefold_check_answer(&puzzle, answer, cells) == NINEFOLD_ANSWER_REPEATS_DIGIT &&
                cells[1] == 15);
    givens[2] = 2;
    assert_true(ninefold_check_answer(&puzzle, answer, cells) == NINEFOLD_ANSWER_CHANGES_GIVEN &&
                cells[0] == 2);
    answer[15] = 5;
    assert_int_equal(ninefold_check_answer(&puzzle, answer, cells), NINEFOLD_ANSWER_NO_GRID);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(diagnoses_hold),
                                       cmocka_unit_test(a_batch_agrees_with_single_calls),
                                       cmocka_unit_test(answers_are_judged)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
