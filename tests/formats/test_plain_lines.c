/* Each build of the kernel for plain lines, against a byte at a time. */
#include "formats/plain/plain.h"
#include "support/check.h"

enum { LINES = 3, LINE = CELLS + 1 };

static void fill(char *text, size_t width, uint8_t *grids) {
    for (size_t k = 0; k < LINES * (size_t)CELLS; k++) {
        grids[k] = (uint8_t)(k * 7 % 10);
        text[k / CELLS * width + k % CELLS] = ".123456789"[grids[k]];
    }
    for (size_t k = 0; k < LINES; k++)
        text[k * width + CELLS] = '\r', text[k * width + width - 1] = '\n';
}

static void any_byte_in_any_place_is_read_or_ends_the_run(void **state) {
    const PlainLines *kernel = *state;
    char text[LINES * (LINE + 1)];
    uint8_t expected[LINES * CELLS], givens[LINES * CELLS];
    for (size_t width = LINE; width <= LINE + 1; width++)
        for (size_t place = 0; place < width; place++)
            for (int byte = 0; byte <= UINT8_MAX; byte++) {
                fill(text, width, expected);
                bool digit = byte >= '0' && byte <= '9';
                bool sound = place < CELLS ? digit || byte == '.' : byte == text[place];
                if (place < CELLS) expected[CELLS + place] = (uint8_t)(digit ? byte - '0' : 0);
                text[width + place] = (char)byte;
                size_t taken = kernel->decode(text, width, LINES, givens);
                assert_int_equal(taken, sound ? LINES : 1);
                assert_memory_equal(givens, expected, taken * CELLS);
            }
}

static void a_full_grid_ends_the_run(void **state) {
    const PlainLines *kernel = *state;
    char text[LINES * LINE];
    uint8_t givens[LINES * CELLS];
    for (size_t blank = 0; blank < CELLS; blank++) {
        fill(text, LINE, givens);
        memset(text + LINE, '5', CELLS);
        assert_int_equal(kernel->decode(text, LINE, LINES, givens), 1);
        text[LINE + blank] = '0';
        assert_int_equal(kernel->decode(text, LINE, LINES, givens), LINES);
    }
}

static void lines_are_written_over_their_grids(void **state) {
    const PlainLines *kernel = *state;
    char expected[LINES * LINE], text[LINES * LINE + CELLS];
    uint8_t *grids = (uint8_t *)text + LINES + CELLS;
    fill(expected, LINE, grids);
    assert_true(kernel->format(grids, LINES, text));
    assert_memory_equal(text, expected, sizeof expected);
    for (size_t cell = 0; cell < LINES * (size_t)CELLS; cell++) {
        fill(expected, LINE, grids);
        grids[cell] = 10;
        assert_false(kernel->format(grids, LINES, text));
    }
}

static int test_kernel(const char *name, const PlainLines *kernel) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(any_byte_in_any_place_is_read_or_ends_the_run, (void *)kernel),
        cmocka_unit_test_prestate(a_full_grid_ends_the_run, (void *)kernel),
        cmocka_unit_test_prestate(lines_are_written_over_their_grids, (void *)kernel),
    };
    return cmocka_run_group_tests_name(name, tests, NULL, NULL);
}

int main(void) {
    return test_kernel("baseline", &nf_plain_baseline) | test_kernel("best", best_plain_lines());
}
