/* Bad arguments, limits, cancellation, progress, threads and fork. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "search/search.h"
#include "start_thread.h"
#include "support/check.h"
#include "support/plain.h"

enum { MANY = 3000 };

/* Even with its many twins, the empty grid takes long enough over this for threads to start. */
enum { LONG_COUNT = 20 * 1000 * 1000 };

static const uint8_t empty[81];
static const ninefold_puzzles endless = {.count = 1, .givens = empty};
static uint8_t givens[MANY][81], verdicts[MANY], solutions[MANY][81];
static const ninefold_puzzles many = {.count = MANY, .givens = givens[0]};
static ninefold_context *context;

/* The link replaces pthread_create with this, to count threads or refuse them. */
static atomic_int threads_started, threads_refused;
static bool refuse_threads, refuse_placing;
int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *); // NOLINT
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,             // NOLINT
                          void *(*start)(void *), void *argument) {
    if (refuse_threads || (refuse_placing && attributes)) return ++threads_refused;
    threads_started++;
    return __real_pthread_create(thread, attributes, start, argument);
}

static int make_puzzles(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int k = 0; k < MANY; k++) {
        if (k < 30)
            random_minimal_puzzle(&random, givens[k]);
        else
            random_isomorph(&random, givens[k % 30], givens[k]);
    }
    return 0;
}

static int open_context(void **state) {
    (void)state;
    threads_started = 0;
    threads_refused = 0;
    refuse_threads = refuse_placing = false;
    return ninefold_context_new(&context) || ninefold_set_threads(context, 2);
}

static int close_context(void **state) {
    (void)state;
    ninefold_context_free(context);
    return 0;
}

static size_t count_verdicts(ninefold_verdict verdict) {
    size_t count = 0;
    for (size_t k = 0; k < MANY; k++) count += verdicts[k] == verdict;
    return count;
}

static uint64_t count_to(uint64_t limit, ninefold_status expected) {
    uint64_t count = 1;
    assert_int_equal(ninefold_count(context, &endless, limit, verdicts, &count), expected);
    return count;
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    uint64_t count = 0;
    assert_int_equal(ninefold_solve(NULL, NULL), NINEFOLD_INVALID);
    assert_int_equal(ninefold_solve_batch(NULL, &many, verdicts, NULL), NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_solve_batch(context, &many, NULL, NULL), NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_solve_any(context, &(ninefold_puzzles){.count = 1}, verdicts, NULL),
                     NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(
        ninefold_solve_any(context, &(ninefold_puzzles){1, empty, NULL, {1, 9}}, verdicts, NULL),
        NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_count(context, &endless, 0, verdicts, &count), NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_find_clashes(context, &endless, verdicts, NULL),
                     NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_find_clashes(context, &endless, NULL, &(bool){false}),
                     NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_set_threads(context, NINEFOLD_MAX_THREADS + 1),
                     NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_set_isa(context, "mmx"), NINEFOLD_BAD_ARGUMENT);
    assert_int_equal(ninefold_set_engine(context, "steam"), NINEFOLD_BAD_ARGUMENT);
}

static void a_digit_out_of_range_spoils_only_its_puzzle(void **state) {
    (void)state;
    static uint8_t spoiled[MANY][81];
    memcpy(spoiled, givens, sizeof spoiled);
    /* More than a sheet in a row, and every cell and value in turn. */
    for (int k = 500; k < 1700; k++) spoiled[k][k % 81] = (uint8_t)(10 + k % 246);
    for (int k = 0; k < 2; k++) {
        ninefold_set_engine(context, k ? "batch" : "single");
        ninefold_puzzles puzzles = {.count = MANY, .givens = spoiled[0]};
        assert_int_equal(ninefold_solve_batch(context, &puzzles, verdicts, solutions[0]),
                         NINEFOLD_OK);
        for (int p = 0; p < MANY; p++)
            assert_int_equal(verdicts[p],
                             p >= 500 && p < 1700 ? NINEFOLD_INVALID : NINEFOLD_UNIQUE);
        uint32_t marks[81] = {[80] = 512};
        assert_int_equal(ninefold_solve_any(context,
                                            &(ninefold_puzzles){.count = 1, .marks = marks},
                                            verdicts, NULL),
                         NINEFOLD_OK);
        assert_int_equal(verdicts[0], NINEFOLD_INVALID);
    }
}

static void a_guess_limit_gives_unknown(void **state) {
    (void)state;
    for (int k = 0; k < 2; k++) {
        ninefold_set_engine(context, k ? "batch" : "single");
        ninefold_set_guess_limit(context, 0);
        assert_int_equal(ninefold_solve_batch(context, &many, verdicts, solutions[0]), NINEFOLD_OK);
        assert_in_range(count_verdicts(NINEFOLD_UNKNOWN), 100, MANY - 100);
        assert_int_equal(count_verdicts(NINEFOLD_UNIQUE), MANY - count_verdicts(NINEFOLD_UNKNOWN));
        ninefold_set_guess_limit(context, 100000);
        assert_int_equal(count_to(NINEFOLD_UNLIMITED, NINEFOLD_OK), 0);
        assert_int_equal(verdicts[0], NINEFOLD_UNKNOWN);
    }
}

static void *cancel_soon(void *unused) {
    usleep(20000);
    ninefold_cancel(context);
    return unused;
}

static void another_thread_can_cancel(void **state) {
    (void)state;
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, cancel_soon, NULL), 0);
    assert_int_equal(count_to(NINEFOLD_UNLIMITED, NINEFOLD_CANCELLED), 0);
    assert_int_equal(verdicts[0], NINEFOLD_UNKNOWN);
    pthread_join(thread, NULL);
    assert_int_equal(count_to(5, NINEFOLD_OK), 5);
}

static void an_early_cancel_stops_one_call(void **state) {
    (void)state;
    ninefold_cancel(context);
    memset(solutions, 1, sizeof solutions);
    assert_int_equal(ninefold_solve_batch(context, &many, verdicts, solutions[0]),
                     NINEFOLD_CANCELLED);
    assert_int_equal(count_verdicts(NINEFOLD_UNKNOWN), MANY);
    assert_memory_equal(solutions[MANY - 1], empty, 81);
    assert_int_equal(ninefold_solve_batch(context, &many, verdicts, NULL), NINEFOLD_OK);
    assert_int_equal(count_verdicts(NINEFOLD_UNIQUE), MANY);
}

static bool stop_once_counting(void *user, const ninefold_progress *progress) {
    assert_true(pthread_equal(pthread_self(), *(pthread_t *)user));
    if (progress->long_count) assert_int_equal(progress->finished, 1);
    return progress->solutions < 10000;
}

static void progress_reaches_the_caller_and_can_cancel(void **state) {
    (void)state;
    pthread_t caller = pthread_self();
    uint8_t three[3][81] = {0};
    uint64_t counts[3];
    memcpy(three[0], givens[0], 81);
    ninefold_set_progress(context, stop_once_counting, &caller);
    assert_int_equal(ninefold_count(context, &(ninefold_puzzles){.count = 3, .givens = three[0]},
                                    NINEFOLD_UNLIMITED, verdicts, counts),
                     NINEFOLD_CANCELLED);
    assert_memory_equal(verdicts,
                        ((uint8_t[]){NINEFOLD_UNIQUE, NINEFOLD_UNKNOWN, NINEFOLD_UNKNOWN}), 3);
    assert_memory_equal(counts, ((uint64_t[]){1, 0, 0}), sizeof counts);
}

static bool refuse(void *user, const ninefold_progress *progress) {
    return (void)user, (void)progress, false;
}

static bool accept(void *user, const uint8_t *grid) { return (void)user, (void)grid, true; }

/* Days of work, in batches that each end before their first report. */
static void progress_can_cancel_neighbors(void **state) {
    (void)state;
    ninefold_set_progress(context, refuse, NULL);
    assert_int_equal(
        ninefold_neighbors(context, &(ninefold_puzzle){BOX_9X9, givens[0]}, 3, 3, accept, NULL),
        NINEFOLD_CANCELLED);
}

static void progress_waits_for_its_interval(void **state) {
    (void)state;
    ninefold_set_threads(context, 1);
    ninefold_set_progress(context, refuse, NULL);
    ninefold_set_progress_interval(context, UINT32_MAX);
    assert_int_equal(ninefold_solve_batch(context, &many, verdicts, NULL), NINEFOLD_OK);
    ninefold_set_progress_interval(context, 0);
    assert_int_equal(ninefold_solve_batch(context, &many, verdicts, NULL), NINEFOLD_CANCELLED);
    assert_in_range(count_verdicts(NINEFOLD_UNKNOWN), MANY / 2, MANY);
}

static bool note_started(void *started, const ninefold_progress *progress) {
    *(size_t *)started = progress->started;
    return false;
}

static void a_report_between_calls_comes_when_due(void **state) {
    (void)state;
    size_t started = 0;
    uint64_t due = 0;
    ninefold_set_progress(context, note_started, &started);
    assert_int_equal(nf_report_between_calls(context, &due, 5), NINEFOLD_OK);
    due = 1;
    assert_int_equal(nf_report_between_calls(context, &due, 7), NINEFOLD_CANCELLED);
    assert_int_equal(started, 7);
}

static bool cancel_at_zero(void *left, const uint8_t *grid) {
    if (--*(int *)left == 0) ninefold_cancel(context);
    return (void)grid, true;
}

static void the_last_of_some_solutions_hides_no_cancel(void **state) {
    (void)state;
    ninefold_verdict verdict = NINEFOLD_NONE;
    int left = 4;
    assert_int_equal(nf_enumerate_some(context, &endless, 0, 2, cancel_at_zero, &left, &verdict),
                     NINEFOLD_OK);
    assert_int_equal(verdict, NINEFOLD_MULTIPLE);
    assert_int_equal(left, 2);
    assert_int_equal(nf_enumerate_some(context, &endless, 0, 2, cancel_at_zero, &left, &verdict),
                     NINEFOLD_CANCELLED);
    assert_int_equal(verdict, NINEFOLD_UNKNOWN);
}

static void only_large_jobs_start_threads(void **state) {
    (void)state;
    assert_int_equal(ninefold_solve_batch(context,
                                          &(ninefold_puzzles){.count = 10, .givens = givens[0]},
                                          verdicts, NULL),
                     NINEFOLD_OK);
    assert_int_equal(count_to(2000, NINEFOLD_OK), 2000);
    assert_int_equal(threads_started, 0);
    assert_int_equal(count_to(LONG_COUNT, NINEFOLD_OK), LONG_COUNT);
    assert_int_equal(threads_started, 1);
    ninefold_set_engine(context, "single");
    assert_int_equal(ninefold_solve_batch(context, &many, verdicts, NULL), NINEFOLD_OK);
    assert_int_equal(threads_started, 2);
}

static void work_goes_on_if_threads_are_refused(void **state) {
    (void)state;
    refuse_threads = true;
    assert_int_equal(count_to(LONG_COUNT, NINEFOLD_OK), LONG_COUNT);
    assert_in_range(threads_refused, 1, 2);
    refuse_threads = false, refuse_placing = true;
    assert_int_equal(count_to(LONG_COUNT, NINEFOLD_OK), LONG_COUNT);
    assert_int_equal(threads_started, 1);
}

static void *wait_for_lock(void *lock) {
    pthread_mutex_lock(lock), pthread_mutex_unlock(lock);
    return NULL;
}

static void a_started_thread_may_use_all_of_its_parents_cpus(void **state) {
    (void)state;
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    cpu_set_t before, after, own;
    pthread_t thread;
    assert_int_equal(sched_getaffinity(0, sizeof before, &before), 0);
    pthread_mutex_lock(&lock);
    assert_true(start_thread(&thread, wait_for_lock, &lock));
    assert_int_equal(pthread_getaffinity_np(thread, sizeof own, &own), 0);
    pthread_mutex_unlock(&lock);
    pthread_join(thread, NULL);
    assert_int_equal(sched_getaffinity(0, sizeof after, &after), 0);
    assert_true(CPU_EQUAL(&before, &own) && CPU_EQUAL(&before, &after));
}

static void a_forked_child_can_use_the_context(void **state) {
    (void)state;
    assert_int_equal(count_to(LONG_COUNT, NINEFOLD_OK), LONG_COUNT);
    pid_t child = fork();
    if (child == 0) {
        uint64_t count = 0;
        alarm(120);
        ninefold_count(context, &endless, LONG_COUNT, verdicts, &count);
        _exit(count != LONG_COUNT || threads_started != 2);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void *solve_all(void *wrong) {
    ninefold_context *own = NULL;
    uint8_t results[MANY];
    *(int *)wrong = ninefold_context_new(&own) || ninefold_solve_batch(own, &many, results, NULL);
    for (int k = 0; !*(int *)wrong && k < MANY; k++)
        *(int *)wrong |= results[k] != ninefold_solve(givens[k], NULL);
    ninefold_context_free(own);
    return NULL;
}

static void threads_can_call_at_once(void **state) {
    (void)state;
    pthread_t thread;
    int wrong[2] = {1, 1};
    assert_int_equal(pthread_create(&thread, NULL, solve_all, &wrong[0]), 0);
    solve_all(&wrong[1]);
    pthread_join(thread, NULL);
    assert_int_equal(wrong[0] | wrong[1], 0);
}

#define WITH_CONTEXT(test) cmocka_unit_test_setup_teardown(test, open_context, close_context)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_CONTEXT(bad_arguments_are_refused),
        WITH_CONTEXT(a_digit_out_of_range_spoils_only_its_puzzle),
        WITH_CONTEXT(a_guess_limit_gives_unknown),
        WITH_CONTEXT(another_thread_can_cancel),
        WITH_CONTEXT(an_early_cancel_stops_one_call),
        WITH_CONTEXT(progress_reaches_the_caller_and_can_cancel),
        WITH_CONTEXT(the_last_of_some_solutions_hides_no_cancel),
        WITH_CONTEXT(progress_can_cancel_neighbors),
        WITH_CONTEXT(progress_waits_for_its_interval),
        WITH_CONTEXT(a_report_between_calls_comes_when_due),
        WITH_CONTEXT(only_large_jobs_start_threads),
        WITH_CONTEXT(work_goes_on_if_threads_are_refused),
        WITH_CONTEXT(a_started_thread_may_use_all_of_its_parents_cpus),
        WITH_CONTEXT(a_forked_child_can_use_the_context),
        WITH_CONTEXT(threads_can_call_at_once),
    };
    return cmocka_run_group_tests(tests, make_puzzles, NULL);
}
