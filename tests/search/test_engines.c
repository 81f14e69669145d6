/* Every instruction set, engine and thread count against the plain solver, and each other. */
#include <stdlib.h>
#include <string.h>

#include "search/context.h"
#include "support/check.h"
#include "support/plain.h"
#include "support/traps.h"

enum { PUZZLES = 1500, MARKED = 600, COUNT_LIMIT = 60, TRAP_COPIES = 12 };

/* The 512-lane logic, compiled without AVX-512 so that any CPU can run it. */
extern const BatchEngine nf_batch_wide;
static const Isa wide = {"512 lanes on baseline instructions", nf_single_baseline, &nf_batch_wide};

typedef struct {
    ninefold_puzzles puzzles;
    uint64_t counts[PUZZLES];
    uint8_t solutions[PUZZLES][81]; /* the first that enumeration gives */
    uint8_t givens[PUZZLES][81];
    uint32_t marks[MARKED][81];
} Sample;

static Sample plain_sample, dense_sample, marked_sample, both_sample, trap_sample;

static bool keep_first(void *user, const uint8_t *solution) {
    memcpy(user, solution, 81);
    return false;
}

static void note_first_solutions(Sample *sample) {
    ninefold_context *context = NULL;
    assert_int_equal(ninefold_context_new(&context), NINEFOLD_OK);
    for (size_t k = 0; k < sample->puzzles.count; k++) {
        ninefold_enumerate(context, &sample->puzzles, k, keep_first, sample->solutions[k], NULL);
        Puzzle puzzle = puzzle_at(&sample->puzzles, k);
        assert_int_equal(
            plain_is_solution(BOX_9X9, puzzle.givens, puzzle.marks, sample->solutions[k]),
            sample->counts[k] > 0);
    }
    ninefold_context_free(context);
}

static void count_plainly(Sample *sample) {
    size_t kinds[3] = {0};
    for (size_t k = 0; k < sample->puzzles.count; k++) {
        Puzzle puzzle = puzzle_at(&sample->puzzles, k);
        sample->counts[k] = plain_count(BOX_9X9, puzzle.givens, puzzle.marks, COUNT_LIMIT, NULL);
        kinds[sample->counts[k] < 2 ? sample->counts[k] : 2]++;
    }
    for (int kind = 0; kind < 3; kind++) assert_true(kinds[kind] > sample->puzzles.count / 20);
    note_first_solutions(sample);
}

static void make_givens(uint64_t *random) {
    for (int k = 0; k < PUZZLES; k++) {
        uint8_t *givens = plain_sample.givens[k];
        if (k < 60)
            random_minimal_puzzle(random, givens);
        else if (k % 2)
            random_isomorph(random, plain_sample.givens[k / 2 % 60], givens);
        else
            random_clues(random, BOX_9X9, 26 + random_below(random, k % 10 ? 14 : 56), givens);
        if (k >= 60 && k % 3 == 0)
            givens[random_below(random, 81)] = (uint8_t)random_below(random, 10);
    }
    plain_sample.puzzles = (ninefold_puzzles){.count = PUZZLES, .givens = plain_sample.givens[0]};
    count_plainly(&plain_sample);
}

/* Most of these need no search, so the batch engine screens them. */
static void make_dense(uint64_t *random) {
    for (int k = 0; k < PUZZLES; k++) {
        uint8_t *givens = dense_sample.givens[k];
        random_clues(random, BOX_9X9, 44 + random_below(random, 38), givens);
        if (k % 8 == 0) givens[random_below(random, 81)] = (uint8_t)random_below(random, 10);
    }
    dense_sample.puzzles = (ninefold_puzzles){.count = PUZZLES, .givens = dense_sample.givens[0]};
    count_plainly(&dense_sample);
}

static void make_marks(uint64_t *random, Sample *sample, bool with_givens) {
    for (int k = 0; k < MARKED; k++) {
        random_solution(random, BOX_9X9, sample->givens[k]);
        int density = 20 + random_below(random, 18);
        for (int cell = 0; cell < 81; cell++) {
            uint32_t marks = 1U << (sample->givens[k][cell] - 1);
            for (int d = 0; d < 9; d++)
                marks |= (uint32_t)(random_below(random, 100) < density) << d;
            sample->marks[k][cell] = marks;
            if (random_below(random, 20)) sample->givens[k][cell] = 0;
        }
        for (int cell = 0; k % 3 == 0 && cell < 16; cell++)
            sample->marks[k][random_below(random, 81)] = 511;
        if (k % 3 == 1)
            sample->marks[k][random_below(random, 81)] &= (uint32_t)random_below(random, 512);
    }
    sample->puzzles = (ninefold_puzzles){.count = MARKED,
                                         .givens = with_givens ? sample->givens[0] : NULL,
                                         .marks = sample->marks[0]};
    count_plainly(sample);
}

static void make_traps(uint64_t *random) {
    size_t count = TRAP_COPIES * COUNT_OF(traps);
    for (size_t k = 0; k < count; k++) {
        uint8_t grid[81];
        grid_from_text(traps[k % COUNT_OF(traps)].grid,
                       k < COUNT_OF(traps) ? trap_sample.givens[k] : grid);
        if (k >= COUNT_OF(traps)) random_isomorph(random, grid, trap_sample.givens[k]);
        trap_sample.counts[k] =
            traps[k % COUNT_OF(traps)].verdict == NINEFOLD_NONE ? 0 : COUNT_LIMIT;
    }
    trap_sample.puzzles = (ninefold_puzzles){.count = count, .givens = trap_sample.givens[0]};
    note_first_solutions(&trap_sample);
}

static int make_samples(void **state) {
    (void)state;
    uint64_t random = 37;
    make_givens(&random);
    make_marks(&random, &marked_sample, false);
    make_marks(&random, &both_sample, true);
    make_traps(&random);
    make_dense(&random);
    return 0;
}

static void check_sample(ninefold_context *context, const Sample *sample, size_t count) {
    static uint8_t verdicts[PUZZLES], solutions[PUZZLES][81];
    static const uint8_t blank[81];
    static uint64_t counts[PUZZLES];
    ninefold_puzzles puzzles = sample->puzzles;
    if (count < puzzles.count) puzzles.count = count;

    memset(solutions, 0xEE, sizeof solutions);
    assert_int_equal(ninefold_solve_batch(context, &puzzles, verdicts, solutions[0]), NINEFOLD_OK);
    for (size_t k = 0; k < puzzles.count; k++) {
        assert_int_equal(verdicts[k],
                         sample->counts[k] < 2 ? sample->counts[k] : NINEFOLD_MULTIPLE);
        assert_memory_equal(solutions[k], sample->counts[k] == 1 ? sample->solutions[k] : blank,
                            81);
    }
    assert_int_equal(ninefold_solve_any(context, &puzzles, verdicts, solutions[0]), NINEFOLD_OK);
    for (size_t k = 0; k < puzzles.count; k++) {
        assert_int_equal(verdicts[k], sample->counts[k] ? NINEFOLD_SOLVABLE : NINEFOLD_NONE);
        assert_memory_equal(solutions[k], sample->solutions[k], 81);
    }
    assert_int_equal(ninefold_count(context, &puzzles, COUNT_LIMIT, verdicts, counts), NINEFOLD_OK);
    assert_memory_equal(counts, sample->counts, puzzles.count * sizeof *counts);
}

static void for_each_setting(void (*check)(ninefold_context *context)) {
    static const char *const isas[] = {"baseline", "avx2", "avx512", NULL};
    static const struct {
        const char *engine;
        unsigned threads;
    } ways[] = {{"single", 1}, {"batch", 1}, {"single", 2}, {"auto", 3}};
    for (size_t i = 0; i < COUNT_OF(isas); i++) {
        ninefold_context *context = NULL;
        assert_int_equal(ninefold_context_new(&context), NINEFOLD_OK);
        if (!isas[i]) context->isa = &wide;
        bool supported = !isas[i] || ninefold_set_isa(context, isas[i]) == NINEFOLD_OK;
        print_message(supported ? "checking %s\n" : "this CPU lacks %s\n",
                      isas[i] ? isas[i] : wide.name);
        for (size_t w = 0; supported && w < COUNT_OF(ways); w++) {
            if (!isas[i] && w != 1) continue;
            assert_int_equal(ninefold_set_engine(context, ways[w].engine), NINEFOLD_OK);
            assert_int_equal(ninefold_set_threads(context, ways[w].threads), NINEFOLD_OK);
            check(context);
        }
        ninefold_context_free(context);
    }
}

static void check_batches(ninefold_context *context) {
    static const size_t sizes[] = {0, 1, 17, 129, PUZZLES};
    for (size_t k = 0; k < COUNT_OF(sizes); k++) {
        check_sample(context, &plain_sample, sizes[k]);
        check_sample(context, &dense_sample, sizes[k]);
    }
    check_sample(context, &marked_sample, MARKED);
    check_sample(context, &both_sample, MARKED / 4);
    check_sample(context, &trap_sample, PUZZLES);
}

static void batches_agree_with_the_plain_solver(void **state) {
    (void)state;
    for_each_setting(check_batches);
}

/* Enough for three threads to claim several sheets at a time, and for screening to stop and start.
 */
static void check_long_batch(ninefold_context *context) {
    enum { COPIES = 25 };
    static uint8_t givens[COPIES][PUZZLES][81], solutions[COPIES][PUZZLES][81];
    static uint8_t verdicts[COPIES][PUZZLES];
    static const uint8_t blank[81];
    if (context->engine == ENGINE_SINGLE) return;
    const Sample *samples[COPIES];
    for (size_t copy = 0; copy < COPIES; copy++) {
        samples[copy] = copy == 3 ? &plain_sample : &dense_sample;
        memcpy(givens[copy], samples[copy]->givens, sizeof givens[copy]);
    }
    memset(solutions, 0xEE, sizeof solutions);
    ninefold_puzzles puzzles = {.count = sizeof verdicts, .givens = (uint8_t *)givens};
    assert_int_equal(
        ninefold_solve_batch(context, &puzzles, (uint8_t *)verdicts, (uint8_t *)solutions),
        NINEFOLD_OK);
    for (size_t copy = 0; copy < COPIES; copy++) {
        for (size_t k = 0; k < PUZZLES; k++) {
            uint64_t count = samples[copy]->counts[k];
            assert_int_equal(verdicts[copy][k], count < 2 ? count : NINEFOLD_MULTIPLE);
            assert_memory_equal(solutions[copy][k],
                                count == 1 ? samples[copy]->solutions[k] : blank, 81);
        }
    }
}

static void long_batches_agree_too(void **state) {
    (void)state;
    for_each_setting(check_long_batch);
}

/* Each digit twice, in every two cells. Only a clash leaves such a grid without a solution. */
enum { PAIRS = 9 * 81 * 80 / 2 };
static uint8_t pairs[PAIRS][81];
static bool peers[PAIRS];

static void check_clashes(ninefold_context *context) {
    static uint8_t verdicts[PAIRS];
    static bool clashes[PAIRS];
    static const size_t sizes[] = {0, 1, 100, 513, PAIRS};
    /* The others that are called unsolvable stand for the puzzles that only a search refutes. */
    for (size_t k = 0; k < PAIRS; k++)
        verdicts[k] = peers[k] || k % 7 ? NINEFOLD_NONE : NINEFOLD_MULTIPLE;
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        ninefold_puzzles puzzles = {.count = sizes[s], .givens = pairs[0]};
        memset(clashes, true, sizeof clashes);
        assert_int_equal(ninefold_find_clashes(context, &puzzles, verdicts, clashes), NINEFOLD_OK);
        for (size_t k = 0; k < PAIRS; k++) assert_int_equal(clashes[k], k >= sizes[s] || peers[k]);
    }

    for (size_t k = 0; k < PAIRS; k += 2) verdicts[k] = NINEFOLD_UNKNOWN;
    ninefold_puzzles all = {.count = PAIRS, .givens = pairs[0]};
    assert_int_equal(ninefold_find_clashes(context, &all, verdicts, clashes), NINEFOLD_OK);
    for (size_t k = 0; k < PAIRS; k++) assert_int_equal(clashes[k], k % 2 && peers[k]);

    const Sample *samples[] = {&dense_sample, &marked_sample, &both_sample};
    for (size_t s = 0; s < COUNT_OF(samples); s++) {
        const ninefold_puzzles *puzzles = &samples[s]->puzzles;
        assert_int_equal(ninefold_solve_batch(context, puzzles, verdicts, NULL), NINEFOLD_OK);
        assert_int_equal(ninefold_find_clashes(context, puzzles, verdicts, clashes), NINEFOLD_OK);
        for (size_t k = 0, cells[2]; k < puzzles->count; k++)
            assert_int_equal(clashes[k],
                             ninefold_find_clash(BOX_9X9, puzzle_at(puzzles, k).givens, cells));
    }
}

static void clashes_are_those_of_peers(void **state) {
    (void)state;
    size_t k = 0;
    for (int a = 0; a < 81; a++) {
        for (int b = a + 1; b < 81; b++) {
            for (uint8_t digit = 1; digit <= 9; digit++, k++) {
                pairs[k][a] = pairs[k][b] = digit;
                peers[k] = a / 9 == b / 9 || a % 9 == b % 9 ||
                           (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3);
            }
        }
    }
    for_each_setting(check_clashes);
}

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

/* A proper puzzle too hard for the one-puzzle engine is finished as a count. */
static void check_solution_of_count(ninefold_context *context) {
    const BatchEngine *engine = context->isa->batch;
    void *memory = nf_batch_memory(context, context->workers);
    for (int k = 0; k < 10; k++) {
        static Frontier frontier;
        Walk walk = {
            .puzzle = {plain_sample.givens[k]}, .solution_limit = 2, .frontier = &frontier};
        frontier.count = 0;
        if (context->isa->single(&walk) != WALK_GAVE_UP) continue;
        Effort effort = {0};
        uint8_t solution[81];
        engine->begin_count(memory, walk.puzzle);
        engine->add_lane(memory, frontier.nodes, frontier.count);
        while (engine->count_some(memory, &effort, solution)) {
        }
        assert_int_equal(effort.solutions, 1);
        assert_memory_equal(solution, plain_sample.solutions[k], 81);
    }
}

static void long_searches_keep_their_solution(void **state) {
    (void)state;
    for_each_setting(check_solution_of_count);
}

static void counts_get_past_traps(void **state) {
    (void)state;
    for_each_setting(check_trapped_count);
}

static void one_call_agrees_with_the_plain_solver(void **state) {
    (void)state;
    static const uint8_t blank[81];
    for (size_t k = 0; k < PUZZLES; k++) {
        uint8_t solution[81];
        uint64_t count = plain_sample.counts[k];
        assert_int_equal(ninefold_solve(plain_sample.givens[k], solution),
                         count < 2 ? count : NINEFOLD_MULTIPLE);
        assert_memory_equal(solution, count == 1 ? plain_sample.solutions[k] : blank, 81);
    }
}

static void traps_need_few_guesses(void **state) {
    (void)state;
    for (size_t k = 0; k < trap_sample.puzzles.count; k++) {
        Walk walk = {.puzzle = {trap_sample.givens[k]}, .solution_limit = 2, .guess_limit = 5000};
        assert_int_not_equal(nf_single_baseline(&walk), WALK_GAVE_UP);
        walk.any_order = true;
        assert_int_not_equal(nf_single_baseline(&walk), WALK_GAVE_UP);
    }
}

typedef struct {
    Puzzle puzzle;
    uint64_t count, hash;
    uint8_t seen[COUNT_LIMIT][81];
} Listing;

static bool list_solution(void *user, const uint8_t *solution) {
    Listing *listing = user;
    assert_true(
        plain_is_solution(BOX_9X9, listing->puzzle.givens, listing->puzzle.marks, solution));
    for (uint64_t k = 0; k < listing->count; k++)
        assert_memory_not_equal(listing->seen[k], solution, 81);
    memcpy(listing->seen[listing->count++], solution, 81);
    for (int cell = 0; cell < 81; cell++) listing->hash = listing->hash * 31 + solution[cell];
    return listing->count < COUNT_LIMIT;
}

static void check_enumeration(ninefold_context *context) {
    const Sample *samples[] = {&plain_sample, &marked_sample, &trap_sample};
    Listing listing = {0};
    for (size_t s = 0; s < COUNT_OF(samples); s++) {
        for (size_t k = 0; k < 100; k++) {
            listing.puzzle = puzzle_at(&samples[s]->puzzles, k);
            listing.count = 0;
            ninefold_enumerate(context, &samples[s]->puzzles, k, list_solution, &listing, NULL);
            assert_int_equal(listing.count, samples[s]->counts[k]);
        }
    }
    /* The order is promised to be the same on every machine. */
    assert_int_equal(listing.hash, 0xCA7118BEAA1D18F9);
}

static void enumeration_has_one_order(void **state) {
    (void)state;
    for_each_setting(check_enumeration);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(batches_agree_with_the_plain_solver),
        cmocka_unit_test(long_batches_agree_too),
        cmocka_unit_test(clashes_are_those_of_peers),
        cmocka_unit_test(long_counts_are_exact),
        cmocka_unit_test(twins_double_exactly),
        cmocka_unit_test(counts_get_past_traps),
        cmocka_unit_test(long_searches_keep_their_solution),
        cmocka_unit_test(one_call_agrees_with_the_plain_solver),
        cmocka_unit_test(traps_need_few_guesses),
        cmocka_unit_test(enumeration_has_one_order),
    };
    return cmocka_run_group_tests(tests, make_samples, NULL);
}
