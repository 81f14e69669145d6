/* The calls of looksay.h. Each pass makes its own sequence, as the Python package does. */
#include <fcntl.h>
#include <looksay.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "driver.h"

typedef looksay_status Work(looksay_sequence *sequence, uint64_t n);

static Work *chosen;
static uint64_t term_number;

/* The buffer is the caller's, so the cost of paging it in is left to the first pass. */
static looksay_status term(looksay_sequence *sequence, uint64_t n) {
    static char digits[1 << 28];
    return looksay_term(sequence, n, digits, sizeof digits);
}

static looksay_status write_term(looksay_sequence *sequence, uint64_t n) {
    int nowhere = open("/dev/null", O_WRONLY);
    looksay_status status = looksay_write(sequence, n, NULL, nowhere);
    close(nowhere);
    return status;
}

static bool skip_digits(void *user, const char *digits, size_t length) {
    (void)user, (void)digits, (void)length;
    return true;
}

static looksay_status slice(looksay_sequence *sequence, uint64_t n) {
    return looksay_stream(sequence, n, &(looksay_slice){"100", 40}, skip_digits, NULL);
}

static looksay_status length_modulo(looksay_sequence *sequence, uint64_t n, uint64_t modulus) {
    char *decimal = NULL;
    looksay_status status = looksay_length(sequence, n, modulus, &decimal);
    free(decimal);
    return status;
}

static looksay_status length(looksay_sequence *sequence, uint64_t n) {
    return length_modulo(sequence, n, 0);
}

static looksay_status length_mod(looksay_sequence *sequence, uint64_t n) {
    return length_modulo(sequence, n, 1000000007);
}

static looksay_status counts(looksay_sequence *sequence, uint64_t n) {
    char *decimals[10] = {0};
    looksay_status status = looksay_counts(sequence, n, 0, decimals);
    for (int digit = 0; digit < 10; digit++) free(decimals[digit]);
    return status;
}

static bool skip_element(void *user, const looksay_element *element) {
    (void)user, (void)element;
    return true;
}

static looksay_status elements(looksay_sequence *sequence, uint64_t n) {
    return looksay_elements(sequence, n, 0, skip_element, NULL);
}

static void pass(void) {
    looksay_sequence *sequence = NULL;
    require(!looksay_new(&sequence, "1", 1) && !chosen(sequence, term_number));
    looksay_free(sequence);
}

Pass *prepare_looksay(const char *call, const char *number) {
    static const struct {
        const char *name;
        Work *work;
    } calls[] = {{"looksay_term", term},
                 {"looksay_write", write_term},
                 {"looksay_slice", slice},
                 {"looksay_length", length},
                 {"looksay_length_mod", length_mod},
                 {"looksay_counts", counts},
                 {"looksay_elements", elements}};
    for (size_t k = 0; k < sizeof calls / sizeof *calls; k++)
        if (strcmp(call, calls[k].name) == 0) chosen = calls[k].work;
    term_number = strtoull(number, NULL, 10);
    return chosen ? pass : NULL;
}
