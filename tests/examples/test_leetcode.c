#include "leetcode.h"
#include "support/check.h"
#include "support/plain.h"
#include "support/plain_say.h"

static void solve_board(char cells[81]) {
    char *rows[9];
    int widths[9];
    for (size_t row = 0; row < 9; row++) rows[row] = cells + 9 * row, widths[row] = 9;
    solveSudoku(rows, 9, widths);
}

static void solve_sudoku_fills_the_board(void **state) {
    (void)state;
    uint64_t random = 37;
    uint8_t givens[81], grid[81];
    char cells[81], before[81];
    random_minimal_puzzle(&random, givens);
    for (int cell = 0; cell < 81; cell++) cells[cell] = ".123456789"[givens[cell]];
    solve_board(cells);
    grid_from_text(cells, grid);
    assert_true(plain_is_solution(BOX_9X9, givens, NULL, grid));

    cells[0] = cells[1];
    cells[80] = '.';
    memcpy(before, cells, 81);
    solve_board(cells);
    assert_memory_equal(cells, before, 81);
}

static void count_and_say_gives_the_terms(void **state) {
    (void)state;
    for (int n = 1; n <= 30; n++) {
        char *term = countAndSay(n), *expected = plain_term("1", n);
        assert_string_equal(term, n == 1 ? "1" : n == 5 ? "111221" : expected);
        free(term);
        free(expected);
    }
    assert_null(countAndSay(0));
    assert_null(countAndSay(130));
    assert_null(countAndSay(INT32_MAX));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(solve_sudoku_fills_the_board),
                                       cmocka_unit_test(count_and_say_gives_the_terms)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
