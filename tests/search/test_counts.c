/* Long counts, which lanes and threads share, against the plain solver. */
#include <string.h>

#include "search/settings.h"
#include "support/plain.h"

static uint8_t sparse[2][81];
static uint32_t sparse_marks[2][81];
static uint64_t sparse_counts[2];

static void check_long_counts(ninefold_context *context) {
    uint8_t verdicts[2];
    uint64_t counts[2], limit = sparse_counts[0] - 1;
    ninefold_puzzles plain = {.count = 2, .givens = sparse[0]},
                     marked = {.count = 2, .marks = sparse_marks[0]};
    assert_int_equal(ninefold_count(context, &plain, NINEFOLD_UNLIMITED, verdicts, counts),
                     NINEFOLD_OK);
    assert_memory_equal(counts, sparse_counts, sizeof counts);
    assert_int_equal(ninefold_count(context, &marked, limit, verdicts, counts), NINEFOLD_OK);
    assert_int_equal(counts[0], limit);
    assert_int_equal(counts[1], sparse_counts[1]);
}

enum { MIXED_COUNTS = 40 };
static uint8_t mixed_givens[MIXED_COUNTS][81];
static uint64_t mixed_counts[MIXED_COUNTS], found_counts[MIXED_COUNTS], mixed_limit;

static void check_found_counts(size_t count) {
    for (size_t k = 0; k < count; k++)
        assert_int_equal(found_counts[k],
                         mixed_counts[k] < mixed_limit ? mixed_counts[k] : mixed_limit);
}

static bool check_finished(void *last, const ninefold_progress *progress) {
    if (!progress->long_count) return true;
    assert_in_range(progress->finished, *(size_t *)last, MIXED_COUNTS - 1);
    check_found_counts(*(size_t *)last = progress->finished);
    return true;
}

/* Some end in a lane of their own, with twins; the rest are postponed and run side by side. */
static void check_mixed_counts(ninefold_context *context) {
    uint8_t verdicts[MIXED_COUNTS];
    for (int limited = 0; limited < 2; limited++) {
        size_t finished = 0;
        mixed_limit = limited ? 1201 : NINEFOLD_UNLIMITED;
        memset(found_counts, 0xEE, sizeof found_counts);
        ninefold_set_progress(context, check_finished, &finished);
        assert_int_equal(
            ninefold_count(context,
                           &(ninefold_puzzles){.count = MIXED_COUNTS, .givens = mixed_givens[0]},
                           mixed_limit, verdicts, found_counts),
            NINEFOLD_OK);
        ninefold_set_progress(context, NULL, NULL);
        check_found_counts(MIXED_COUNTS);
        assert_true(limited || finished > 0);
    }
}

static void long_counts_are_exact(void **state) {
    (void)state;
    uint64_t random = 38;
    for (int k = 0; k < 2; k++) {
        uint64_t least = k ? 1500 : 250000;
        do {
            random_clues(&random, BOX_9X9, k ? 26 : 23, sparse[k]);
            sparse_counts[k] = plain_count(BOX_9X9, sparse[k], NULL, 2 * least, NULL);
        } while (sparse_counts[k] < least || sparse_counts[k] == 2 * least);
        for (int cell = 0; cell < 81; cell++)
            sparse_marks[k][cell] = sparse[k][cell] ? 1U << (sparse[k][cell] - 1) : 511;
    }
    for_each_setting(check_long_counts);

    for (int k = 0; k < MIXED_COUNTS; k++) {
        int kind = k == 20 ? 0 : k % 4 ? 1 : 2;
        if (kind < 2) {
            random_isomorph(&random, sparse[kind], mixed_givens[k]);
            mixed_counts[k] = sparse_counts[kind];
        } else {
            random_clues(&random, BOX_9X9, 32, mixed_givens[k]);
            mixed_counts[k] = plain_count(BOX_9X9, mixed_givens[k], NULL, UINT64_MAX, NULL);
        }
    }
    for_each_setting(check_mixed_counts);
}

/* Starts a count in the lanes, and finishes it node by node with the other engine. */
static uint64_t count_in_two_halves(const Isa *isa, void *memory, const uint8_t *givens,
                                    uint64_t *doubled) {
    static Frontier frontier, one;
    uint8_t solution[81];
    frontier.count = 0;
    Walk walk = {.puzzle = {givens}, .solution_limit = NINEFOLD_UNLIMITED, .frontier = &frontier};
    isa->single(&walk);
    Effort effort = {walk.solutions, 0};
    isa->batch->begin_count(memory, walk.puzzle);
    if (frontier.count) isa->batch->add_lane(memory, frontier.nodes, frontier.count);
    for (int k = 0; k < 4; k++) isa->batch->count_some(memory, &effort, solution);
    walk.frontier = &one;
    walk.guess_limit = NINEFOLD_UNLIMITED;
    while (isa->batch->take_lane(memory, &frontier)) {
        for (const Triads *node = frontier.nodes; node < frontier.nodes + frontier.count; node++) {
            one.nodes[0] = *node;
            one.count = 1;
            isa->single(&walk);
            effort.solutions += walk.solutions << node->doublings;
            *doubled += node->doublings > 0;
        }
    }
    return effort.solutions;
}

static void twins_double_exactly(void **state) {
    (void)state;
    enum { GRIDS = 40, MOST = 20000 };
    ninefold_context *context = NULL;
    assert_int_equal(ninefold_context_new(&context), NINEFOLD_OK);
    void *memory = nf_batch_memory(context, context->workers);
    uint64_t random = 39, doubled = 0;
    for (int k = 0; k < GRIDS; k++) {
        uint8_t givens[81];
        random_clues(&random, BOX_9X9, 25, givens);
        uint64_t count = plain_count(BOX_9X9, givens, NULL, MOST, NULL);
        if (count < MOST)
            assert_int_equal(count_in_two_halves(context->isa, memory, givens, &doubled), count);
    }
    assert_true(doubled > 100);
    ninefold_context_free(context);
}

/* Digits 4, 5 and 7 have only r1c1, r2c3 and r1c3 in the first box. Where r1c3 takes another, a
 * vast subtree has no solution, and the lanes that enter it need rescuing. */
static void check_trapped_count(ninefold_context *context) {
    uint8_t givens[81], verdict = 0;
    uint64_t count = 0;
    grid_from_text(
        ".........1............47..5.4........5..............79..........7...1.9.....8.3.6",
        givens);
    ninefold_set_guess_limit(context, 3000000);
    assert_int_equal(ninefold_count(context, &(ninefold_puzzles){.count = 1, .givens = givens},
                                    20000, &verdict, &count),
                     NINEFOLD_OK);
    assert_int_equal(count, 20000);
}

static void counts_get_past_traps(void **state) {
    (void)state;
    for_each_setting(check_trapped_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_counts_are_exact),
        cmocka_unit_test(twins_double_exactly),
        cmocka_unit_test(counts_get_past_traps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
