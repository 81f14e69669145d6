#include <fcntl.h>
#include <gmp.h>
#include <inttypes.h>
#include <sys/wait.h>
#include <unistd.h>

#include "looksay.h"
#include "support/check.h"
#include "support/plain_say.h"
#include "support/random.h"

static looksay_sequence *sequence_of(const char *start) {
    looksay_sequence *sequence = NULL;
    assert_int_equal(looksay_new(&sequence, start, strlen(start)), LOOKSAY_OK);
    return sequence;
}

static bool append(void *user, const char *digits, size_t length) {
    char **end = user;
    memcpy(*end, digits, length);
    *(*end += length) = '\0';
    return true;
}

static looksay_status slice_at(looksay_sequence *sequence, uint64_t n, mpz_srcptr offset,
                               uint64_t count, char *digits) {
    char *text = mpz_get_str(NULL, 10, offset);
    *digits = '\0';
    looksay_status status =
        looksay_stream(sequence, n, &(looksay_slice){text, count}, append, &digits);
    free(text);
    return status;
}

static void assert_number(char *text, uint64_t expected) {
    assert_non_null(text);
    assert_int_equal(strtoull(text, NULL, 10), expected);
    free(text);
}

typedef struct {
    uint64_t digits, exotic, kinds;
} Tally;

static bool tally_element(void *user, const looksay_element *element) {
    Tally *tally = user;
    tally->digits += strtoull(element->count, NULL, 10) * strlen(element->digits);
    tally->exotic += strcmp(element->name, "exotic") == 0;
    tally->kinds++;
    return true;
}

static void check_term(looksay_sequence *sequence, uint64_t n, const char *expected,
                       uint64_t *random) {
    size_t length = strlen(expected);
    char *term = malloc(length + 1), *text = NULL, *counts[10], digits[61];
    assert_int_equal(looksay_term(sequence, n, term, length), LOOKSAY_TOO_LONG);
    assert_int_equal(looksay_term(sequence, n, term, length + 1), LOOKSAY_OK);
    assert_true(strcmp(term, expected) == 0);
    free(term);

    assert_int_equal(looksay_length(sequence, n, 0, &text), LOOKSAY_OK);
    assert_number(text, length);
    uint64_t modulus = 1 + (uint64_t)random_below(random, 9), tally[10] = {0};
    for (size_t k = 0; k < length; k++) tally[expected[k] - '0']++;
    assert_int_equal(looksay_counts(sequence, n, modulus, counts), LOOKSAY_OK);
    for (int digit = 0; digit < 10; digit++) {
        if (tally[digit])
            assert_number(counts[digit], tally[digit] % modulus);
        else
            assert_null(counts[digit]);
    }
    Tally elements = {0};
    assert_int_equal(looksay_elements(sequence, n, 0, tally_element, &elements), LOOKSAY_OK);
    assert_int_equal(elements.digits, length);

    size_t first = next_random(random) % length, count = length - first < 60 ? length - first : 60;
    mpz_t offset;
    mpz_init_set_ui(offset, first);
    assert_int_equal(slice_at(sequence, n, offset, count, digits), LOOKSAY_OK);
    assert_int_equal(strlen(digits), count);
    assert_memory_equal(digits, expected + first, count);
    assert_int_equal(slice_at(sequence, n, offset, length - first + 1, digits), LOOKSAY_PAST_END);
    mpz_clear(offset);
}

/* Runs of any length, from a few digits so that the awkward neighbours are common. */
static void random_start(uint64_t *random, char *start) {
    static const char *const alphabets[] = {"123", "12", "0123456789", "1220", "2234"};
    const char *alphabet = alphabets[random_below(random, COUNT_OF(alphabets))];
    for (int runs = 1 + random_below(random, 8); runs; runs--) {
        int length = 1 + random_below(random, random_below(random, 5)   ? 3
                                              : random_below(random, 4) ? 14
                                                                        : 125);
        memset(start, alphabet[random_below(random, (int)strlen(alphabet))], (size_t)length);
        start += length;
    }
    *start = '\0';
}

static void random_starts_agree_with_plain_iteration(void **state) {
    (void)state;
    uint64_t random = 38;
    for (int round = 0; round < 150; round++) {
        char start[1024] = "22";
        if (round) random_start(&random, start);
        looksay_sequence *sequence = sequence_of(start);
        char *term = plain_term(start, 1);
        for (uint64_t n = 1; n <= (round % 30 ? 27U : 44U); n++, term = plain_next_term(term))
            check_term(sequence, n, term, &random);
        Tally late = {0};
        assert_int_equal(looksay_elements(sequence, 40, 0, tally_element, &late), LOOKSAY_OK);
        assert_int_equal(late.exotic, 0);
        free(term);
        looksay_free(sequence);
    }
}

static void a_long_start_agrees_with_plain_iteration(void **state) {
    (void)state;
    enum { LENGTH = 20000 };
    static char start[LENGTH + 1];
    uint64_t random = 5;
    for (int k = 0; k < LENGTH; k++)
        start[k] = (char)(k > LENGTH / 2 ? '1' + k % 2 : '0' + random_below(&random, 10));
    looksay_sequence *sequence = sequence_of(start);
    char *term = plain_term(start, 1);
    for (uint64_t n = 1; n <= 14; n++, term = plain_next_term(term))
        check_term(sequence, n, term, &random);
    free(term);
    looksay_free(sequence);
}

static void project_euler_419(void **state) {
    (void)state;
    static const uint64_t rows[][5] = {{40, 0, 31254, 20259, 11625},
                                       {1000000000000, 1 << 30, 998567458, 1046245404, 43363922}};
    looksay_sequence *sequence = sequence_of("1");
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        char *counts[10];
        assert_int_equal(looksay_counts(sequence, rows[row][0], rows[row][1], counts), LOOKSAY_OK);
        for (int digit = 1; digit <= 3; digit++) assert_number(counts[digit], rows[row][1 + digit]);
    }
    looksay_free(sequence);
}

static void length_of(looksay_sequence *sequence, uint64_t n, mpz_ptr length) {
    char *text = NULL;
    assert_int_equal(looksay_length(sequence, n, 0, &text), LOOKSAY_OK);
    mpz_set_str(length, text, 10);
    free(text);
}

/* Term n + k of a start is term n of its term k + 1, whose length is found by single steps while
 * n is small; that checks the recurrence. Remainders are checked against exact numbers. */
static void the_recurrence_agrees_with_single_steps(void **state) {
    (void)state;
    static const char *const starts[] = {"1", "3", "22131", "0456789"};
    static const uint64_t moduli[] = {1, 1000000007, UINT64_MAX};
    mpz_t exact, other;
    mpz_inits(exact, other, NULL);
    for (size_t s = 0; s < COUNT_OF(starts); s++) {
        char *later = plain_term(starts[s], 36), *text = NULL;
        looksay_sequence *sequence = sequence_of(starts[s]), *shifted = sequence_of(later);
        length_of(sequence, 256 + 35, exact);
        length_of(shifted, 256, other);
        assert_true(mpz_cmp(exact, other) == 0);
        length_of(sequence, 4321, exact);
        for (size_t m = 0; m < COUNT_OF(moduli); m++) {
            assert_int_equal(looksay_length(sequence, 4321, moduli[m], &text), LOOKSAY_OK);
            assert_number(text, mpz_fdiv_ui(exact, moduli[m]));
        }
        free(later);
        looksay_free(sequence);
        looksay_free(shifted);
    }
    mpz_clears(exact, other, NULL);
}

/* A start that splits has its halves' terms side by side, so the same digits can be reached by
 * different descents. The seam is where rounding is most likely to go wrong. */
static void deep_slices_agree_across_a_seam(void **state) {
    (void)state;
    looksay_sequence *left = sequence_of("11132"), *right = sequence_of("13211"),
                     *both = sequence_of("1113213211");
    mpz_t seam, offset;
    mpz_inits(seam, offset, NULL);
    gmp_randstate_t random;
    gmp_randinit_default(random);
    for (uint64_t n = 300; n < 4000; n += 613) {
        char expected[81], found[81];
        length_of(left, n, seam);
        mpz_sub_ui(offset, seam, 40);
        assert_int_equal(slice_at(left, n, offset, 40, expected), LOOKSAY_OK);
        assert_int_equal(slice_at(both, n, offset, 80, found), LOOKSAY_OK);
        mpz_set_ui(offset, 0);
        assert_int_equal(slice_at(right, n, offset, 40, expected + 40), LOOKSAY_OK);
        assert_string_equal(found, expected);
        for (uint64_t bits = 0; bits < n * 38 / 100; bits += n / 16) {
            mpz_urandomb(offset, random, bits);
            assert_int_equal(slice_at(right, n, offset, 80, expected), LOOKSAY_OK);
            mpz_add(offset, offset, seam);
            assert_int_equal(slice_at(both, n, offset, 80, found), LOOKSAY_OK);
            assert_string_equal(found, expected);
        }
    }
    gmp_randclear(random);
    mpz_clears(seam, offset, NULL);
    looksay_free(left), looksay_free(right), looksay_free(both);
}

static bool note_element(void *user, const looksay_element *element) {
    char(**next)[48] = user;
    snprintf(*(*next)++, 48, "%s", element->digits);
    return strcmp(element->name, "exotic") != 0;
}

/* Conway numbered the elements so that each decays into the one before, among others. */
static void the_elements_are_in_conways_order(void **state) {
    (void)state;
    char digits[106][48], (*next)[48] = digits;
    looksay_sequence *sequence = sequence_of("1");
    assert_int_equal(looksay_elements(sequence, LOOKSAY_MAX_TERM, 1, note_element, &next),
                     LOOKSAY_OK);
    assert_int_equal(next - digits, 92);
    for (int k = 1; k < 92; k++) {
        char *decay = plain_term(digits[k], 2);
        assert_non_null(strstr(decay, digits[k - 1]));
        free(decay);
    }
    looksay_free(sequence);
}

static void limits_and_bad_arguments(void **state) {
    (void)state;
    looksay_sequence *sequence = NULL;
    char *text = NULL, term[3], *end = term;
    assert_int_equal(looksay_new(&sequence, "12a", 3), LOOKSAY_BAD_ARGUMENT);
    assert_int_equal(looksay_new(&sequence, "", 0), LOOKSAY_BAD_ARGUMENT);
    sequence = sequence_of("1");
    assert_int_equal(looksay_length(sequence, 0, 0, &text), LOOKSAY_BAD_ARGUMENT);
    assert_int_equal(looksay_length(sequence, LOOKSAY_MAX_EXACT_TERM + 1, 0, &text),
                     LOOKSAY_PAST_LIMIT);
    assert_int_equal(looksay_length(sequence, LOOKSAY_MAX_TERM + 1, 7, &text), LOOKSAY_PAST_LIMIT);
    assert_int_equal(looksay_write(sequence, LOOKSAY_MAX_WRITTEN_TERM + 1, NULL, -1),
                     LOOKSAY_PAST_LIMIT);
    assert_int_equal(looksay_write(sequence, 5, NULL, -1), LOOKSAY_WRITE_FAILED);
    assert_int_equal(looksay_stream(sequence, 5, &(looksay_slice){"-1", 1}, append, &end),
                     LOOKSAY_BAD_ARGUMENT);
    uint64_t size = 0;
    assert_true(looksay_size(sequence, 165, &size) == LOOKSAY_OK && size < UINT64_MAX);
    assert_true(looksay_size(sequence, 166, &size) == LOOKSAY_OK && size == UINT64_MAX);
    looksay_free(sequence);
    sequence = sequence_of("22");
    assert_int_equal(looksay_term(sequence, LOOKSAY_MAX_TERM, term, sizeof term), LOOKSAY_OK);
    assert_string_equal(term, "22");
    looksay_free(sequence);
}

/* The writer frees its sequence and reuses its memory while the pipe still holds the last pages. */
static pid_t write_in_child(const char *start, uint64_t n, int fd) {
    pid_t child = fork();
    if (child) return close(fd), child;
    looksay_sequence *sequence = sequence_of(start);
    looksay_status status = looksay_write(sequence, n, NULL, fd);
    looksay_free(sequence);
    sequence = sequence_of("777");
    _exit(status || looksay_write(sequence, n, NULL, open("/dev/null", O_WRONLY)));
}

static void check_pipe(const char *start, int n, bool splice_onward) {
    char *expected = plain_term(start, n), block[1 << 15];
    int first[2], second[2], status = -1;
    assert_int_equal(pipe(first) | pipe(second), 0);
    if (splice_onward) fcntl(first[1], F_SETFL, O_NONBLOCK);
    pid_t child = write_in_child(start, (uint64_t)n, first[1]);
    size_t done = 0, length = strlen(expected);
    for (ssize_t got = 1; got; done += (size_t)got) {
        if (length - done < 4 * sizeof block) usleep(10000);
        got = splice_onward ? splice(first[0], NULL, second[1], NULL, sizeof block, 0)
                            : read(first[0], block, sizeof block);
        assert_in_range(got, 0, length - done);
        if (splice_onward && got) assert_int_equal(read(second[0], block, (size_t)got), got);
        assert_true(memcmp(block, expected + done, (size_t)got) == 0);
    }
    assert_int_equal(done, length);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    close(first[0]), close(second[0]), close(second[1]);
    free(expected);
}

static void pipes_get_the_right_bytes(void **state) {
    (void)state;
    static char long_start[6001];
    for (size_t k = 0; k + 1 < sizeof long_start; k++)
        long_start[k] = (char)(k < 3000 ? "12"[k % 2] : "3124"[k * k % 7 % 4]);
    for (int onward = 0; onward < 2; onward++) {
        check_pipe("1", 58, onward);
        check_pipe(long_start, 2, onward);
        check_pipe(long_start, 24, onward);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_starts_agree_with_plain_iteration),
        cmocka_unit_test(a_long_start_agrees_with_plain_iteration),
        cmocka_unit_test(project_euler_419),
        cmocka_unit_test(the_recurrence_agrees_with_single_steps),
        cmocka_unit_test(deep_slices_agree_across_a_seam),
        cmocka_unit_test(the_elements_are_in_conways_order),
        cmocka_unit_test(limits_and_bad_arguments),
        cmocka_unit_test(pipes_get_the_right_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
