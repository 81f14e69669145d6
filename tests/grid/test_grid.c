#include <string.h>

#include "support/check.h"
#include "support/plain.h"

static void every_pair_of_peers_clashes(void **state) {
    (void)state;
    static const ninefold_box boxes[] = {{3, 3}, {2, 3}, {4, 3}};
    for (size_t b = 0; b < COUNT_OF(boxes); b++) {
        size_t size = ninefold_size(boxes[b]), rows = boxes[b].rows, columns = boxes[b].columns;
        for (size_t first = 0; first < size * size; first++) {
            for (size_t second = first + 1; second < size * size; second++) {
                uint8_t givens[144] = {0};
                size_t cells[2] = {0};
                givens[first] = givens[second] = (uint8_t)(1 + second % size);
                bool peers = first / size == second / size || first % size == second % size ||
                             (first / size / rows == second / size / rows &&
                              first % size / columns == second % size / columns);
                assert_int_equal(ninefold_find_clash(boxes[b], givens, cells), peers);
                assert_true(!peers || (cells[0] == first && cells[1] == second));
            }
        }
    }
}

static void a_line_has_the_symbols_asked_for(void **state) {
    (void)state;
    uint8_t grid[81] = {1, 0, 9, [80] = 5};
    char line[82] = "";
    assert_int_equal(ninefold_format_line(BOX_9X9, grid, NULL, line, 81), 81);
    assert_string_equal(
        line, "1.9.............................................................................5");
    assert_int_equal(ninefold_format_line(BOX_9X9, grid, "ABCDEFGHI", line, 81), 81);
    assert_memory_equal(line, "A.I.", 4);
    assert_int_equal(ninefold_format_line(BOX_9X9, grid, NULL, line, 80), 0);
    assert_int_equal(ninefold_format_line(BOX_9X9, grid, "ABC", line, 81), 0);
    uint8_t grids[2][81] = {{1}, {[80] = 9}};
    char lines[164];
    assert_int_equal(ninefold_format_lines(BOX_9X9, grids[0], 2, NULL, lines, 164), 164);
    assert_memory_equal(lines + 80, ".\n.", 3);
    assert_memory_equal(lines + 161, ".9\n", 3);
    assert_int_equal(ninefold_format_lines((ninefold_box){2, 2}, grids[0], 2, "ABCD", lines, 34),
                     34);
    assert_memory_equal(lines, "A...............\n................\n", 34);
    assert_int_equal(ninefold_format_lines(BOX_9X9, grids[0], 2, NULL, lines, 163), 0);
    assert_int_equal(ninefold_format_lines(BOX_9X9, grids[0], SIZE_MAX / 41, NULL, lines, 164), 0);
    grids[1][0] = 10;
    assert_int_equal(ninefold_format_lines(BOX_9X9, grids[0], 2, NULL, lines, 164), 0);
    grid[80] = 10;
    assert_int_equal(ninefold_format_line(BOX_9X9, grid, NULL, line, 81), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_pair_of_peers_clashes),
                                       cmocka_unit_test(a_line_has_the_symbols_asked_for)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
