#include <string.h>

#include "grid/canon/least.h"
#include "support/check.h"
#include "support/plain.h"

static void list_line_orders(int orders[1296][9]) {
    static const int three[6][3] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2},
                                    {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    for (int k = 0; k < 1296; k++)
        for (int line = 0; line < 9; line++)
            orders[k][line] = 3 * three[k % 6][line / 3] + three[k /
                                                                 (line < 3   ? 6
                                                                  : line < 6 ? 36
                                                                             : 216) %
                                                                 6][line % 3];
}

/* Tries all 3,359,232 reorderings, and returns how many give the least grid. */
static uint32_t plain_canon(const uint8_t *grid, uint8_t *least) {
    static int orders[1296][9];
    list_line_orders(orders);
    memset(least, 10, 81);
    uint32_t ties = 0;
    for (int k = 0; k < 2 * 1296 * 1296; k++) {
        const int *rows = orders[k / 2 % 1296], *columns = orders[k / 2 / 1296];
        uint8_t labels[10] = {0}, next = 0, image[81];
        int order = 0, cell = 0;
        for (; cell < 81 && order <= 0; cell++) {
            int row = rows[cell / 9], column = columns[cell % 9],
                digit = grid[k % 2 ? 9 * column + row : 9 * row + column];
            if (digit && !labels[digit]) labels[digit] = ++next;
            image[cell] = labels[digit];
            if (!order) order = image[cell] - least[cell];
        }
        if (order < 0) memcpy(least, image, 81), ties = 0;
        ties += order <= 0;
    }
    return ties;
}

static void canon_agrees_with_trying_everything(void **state) {
    (void)state;
    static const int clues[] = {1, 3, 9, 17, 24, 30, 45, 81, 8, 25, 60};
    uint64_t random = 3;
    for (size_t k = 0; k < COUNT_OF(clues); k++) {
        uint8_t grid[81], expected[81], least[81];
        random_clues(&random, BOX_9X9, clues[k], grid);
        /* The last few have clashes. */
        for (int cell = 0; k >= 8 && cell < 81; cell++)
            grid[cell] = grid[cell] ? (uint8_t)(1 + grid[cell] % 4) : 0;
        uint32_t automorphisms = 0, ties = plain_canon(grid, expected);
        assert_true(ninefold_canon(grid, least, &automorphisms));
        assert_memory_equal(least, expected, 81);
        assert_int_equal(automorphisms, ties);
        assert_int_equal(nf_least_baseline(grid, grid), ties);
        assert_memory_equal(grid, expected, 81);
    }
    uint8_t empty[81] = {0};
    uint32_t automorphisms = 0;
    assert_true(ninefold_canon(empty, empty, &automorphisms) && automorphisms == 3359232);
}

static void equivalents_share_a_fingerprint_and_others_do_not(void **state) {
    (void)state;
    static const ninefold_box boxes[] = {{3, 3}, {3, 3}, {2, 3}, {4, 2}, {3, 4}, {4, 4}};
    ninefold_catalog catalog = {0};
    uint64_t random = 4;
    for (size_t k = 0; k < 1500; k++) {
        ninefold_box box = boxes[k % 6];
        size_t size = ninefold_size(box);
        uint8_t grid[256], copy[256];
        random_clues(&random, box, (int)(size * size * (25 + k % 20) / 100) + 4, grid);
        assert_true(ninefold_shuffle(box, grid, 1, k, copy));
        assert_memory_not_equal(grid, copy, size * size);
        if (k % 6 == 1) random_isomorph(&random, grid, copy);
        for (int side = 0; side < 2; side++) {
            ninefold_fingerprint fingerprint;
            bool is_new = false;
            assert_true(ninefold_fingerprint_of(box, side ? copy : grid, &fingerprint, NULL));
            assert_int_equal(ninefold_catalog_has(&catalog, fingerprint), side);
            assert_int_equal(ninefold_catalog_add(&catalog, fingerprint, &is_new), NINEFOLD_OK);
            assert_int_equal(is_new, !side);
        }
    }
    assert_int_equal(catalog.count, 1500);
    ninefold_catalog_clear(&catalog);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(canon_agrees_with_trying_everything),
        cmocka_unit_test(equivalents_share_a_fingerprint_and_others_do_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
