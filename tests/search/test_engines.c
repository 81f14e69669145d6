/* Every instruction set, engine and thread count against the plain solver, and each other. */
#include <stdlib.h>
#include <string.h>

#include "search/settings.h"
#include "support/plain.h"
#include "support/traps.h"

enum { PUZZLES = 1500, MARKED = 600, COUNT_LIMIT = 60, TRAP_COPIES = 12 };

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

static void assert_proved(const Sample *sample, size_t k, unsigned verdict,
                          const uint8_t *solution) {
    static const uint8_t blank[81];
    uint64_t count = sample->counts[k];
    assert_int_equal(verdict, count < 2 ? count : NINEFOLD_MULTIPLE);
    assert_memory_equal(solution, count == 1 ? sample->solutions[k] : blank, 81);
}

static void check_sample(ninefold_context *context, const Sample *sample, size_t count) {
    static uint8_t verdicts[PUZZLES], solutions[PUZZLES][81];
    static uint64_t counts[PUZZLES];
    ninefold_puzzles puzzles = sample->puzzles;
    if (count < puzzles.count) puzzles.count = count;

    memset(solutions, 0xEE, sizeof solutions);
    assert_int_equal(ninefold_solve_batch(context, &puzzles, verdicts, solutions[0]), NINEFOLD_OK);
    for (size_t k = 0; k < puzzles.count; k++) assert_proved(sample, k, verdicts[k], solutions[k]);
    assert_int_equal(ninefold_solve_any(context, &puzzles, verdicts, solutions[0]), NINEFOLD_OK);
    for (size_t k = 0; k < puzzles.count; k++) {
        assert_int_equal(verdicts[k], sample->counts[k] ? NINEFOLD_SOLVABLE : NINEFOLD_NONE);
        assert_memory_equal(solutions[k], sample->solutions[k], 81);
    }
    assert_int_equal(ninefold_count(context, &puzzles, COUNT_LIMIT, verdicts, counts), NINEFOLD_OK);
    assert_memory_equal(counts, sample->counts, puzzles.count * sizeof *counts);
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

/* Enough for three threads to claim several sheets at a time, and for screening to pause. */
static void check_long_batch(ninefold_context *context) {
    enum { COPIES = 25 };
    static uint8_t givens[COPIES][PUZZLES][81], solutions[COPIES][PUZZLES][81];
    static uint8_t verdicts[COPIES][PUZZLES];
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
    for (size_t copy = 0; copy < COPIES; copy++)
        for (size_t k = 0; k < PUZZLES; k++)
            assert_proved(samples[copy], k, verdicts[copy][k], solutions[copy][k]);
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

static void one_call_agrees_with_the_plain_solver(void **state) {
    (void)state;
    for (size_t k = 0; k < PUZZLES; k++) {
        uint8_t solution[81];
        assert_proved(&plain_sample, k, ninefold_solve(plain_sample.givens[k], solution), solution);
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
        cmocka_unit_test(long_searches_keep_their_solution),
        cmocka_unit_test(one_call_agrees_with_the_plain_solver),
        cmocka_unit_test(traps_need_few_guesses),
        cmocka_unit_test(enumeration_has_one_order),
    };
    return cmocka_run_group_tests(tests, make_samples, NULL);
}
