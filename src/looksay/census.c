/* A term's length, digit counts and elements, without its digits. */
#include <stdlib.h>
#include <string.h>

#include "looksay/evolve.h"
#include "looksay/names.h"

/* By this many steps after settling, a growing term has 2^64 digits and every common element. */
enum { STEPS_TO_FULLNESS = 200 };

typedef struct {
    const looksay_sequence *sequence;
    mpz_t modulus, total;
    mpz_ptr populations;
    /* Nonzero for the atoms that occur, which a remainder cannot tell. */
    mpz_ptr present;
} Census;

static looksay_status begin_census(Census *census, const looksay_sequence *sequence, uint64_t *n,
                                   uint64_t modulus) {
    *census = (Census){.sequence = sequence};
    mpz_inits(census->modulus, census->total, NULL);
    set_u64(census->modulus, modulus);
    return ls_check_term(sequence, n, modulus ? LOOKSAY_MAX_TERM : LOOKSAY_MAX_EXACT_TERM);
}

static looksay_status count_atoms(Census *census, uint64_t n) {
    /* Past fullness only neptunium and plutonium come and go, by turns. */
    uint64_t full = census->sequence->settling_steps + STEPS_TO_FULLNESS;
    census->present = census->populations = ls_populations(census->sequence, n, census->modulus);
    if (mpz_sgn(census->modulus) && n > full)
        census->present = ls_populations(census->sequence, full + (n - full) % 2, census->modulus);
    return census->populations && census->present ? LOOKSAY_OK : LOOKSAY_OUT_OF_MEMORY;
}

static looksay_status end_census(Census *census, looksay_status status) {
    size_t count = census->sequence ? census->sequence->atom_count : 0;
    if (census->present != census->populations) ls_free_numbers(census->present, count);
    ls_free_numbers(census->populations, count);
    mpz_clears(census->modulus, census->total, NULL);
    return status;
}

/* Reduces `number`, and sets *text to its digits. */
static looksay_status to_decimal(const Census *census, mpz_ptr number, char **text) {
    if (mpz_sgn(census->modulus)) mpz_mod(number, number, census->modulus);
    *text = malloc(mpz_sizeinbase(number, 10) + 2);
    if (!*text) return LOOKSAY_OUT_OF_MEMORY;
    mpz_get_str(*text, 10, number);
    return LOOKSAY_OK;
}

looksay_status looksay_size(const looksay_sequence *sequence, uint64_t n, uint64_t *size) {
    if (!size) return LOOKSAY_BAD_ARGUMENT;
    looksay_status status = ls_check_term(sequence, &n, LOOKSAY_MAX_TERM);
    *size = UINT64_MAX;
    if (status != LOOKSAY_OK || n > sequence->settling_steps + STEPS_TO_FULLNESS) return status;
    Census census;
    begin_census(&census, sequence, &n, 0);
    if (!ls_term_length(sequence, n, census.modulus, census.total))
        status = LOOKSAY_OUT_OF_MEMORY;
    else if (mpz_sizeinbase(census.total, 2) <= 64)
        mpz_export(size, NULL, 1, sizeof *size, 0, 0, census.total);
    return end_census(&census, status);
}

looksay_status looksay_length(const looksay_sequence *sequence, uint64_t n, uint64_t modulus,
                              char **length) {
    if (!length) return LOOKSAY_BAD_ARGUMENT;
    *length = NULL;
    Census census;
    looksay_status status = begin_census(&census, sequence, &n, modulus);
    if (status == LOOKSAY_OK)
        status = ls_term_length(sequence, n, census.modulus, census.total)
                     ? to_decimal(&census, census.total, length)
                     : LOOKSAY_OUT_OF_MEMORY;
    return end_census(&census, status);
}

static looksay_status count_digit(Census *census, char digit, char **count) {
    bool occurs = false;
    mpz_set_ui(census->total, 0);
    for (uint32_t atom = 0; atom < census->sequence->atom_count; atom++) {
        if (!mpz_sgn(census->present + atom)) continue;
        unsigned long each = 0;
        for (const char *at = digits_of(census->sequence, atom); *at; at++) each += *at == digit;
        mpz_addmul_ui(census->total, census->populations + atom, each);
        occurs |= each > 0;
    }
    return occurs ? to_decimal(census, census->total, count) : LOOKSAY_OK;
}

looksay_status looksay_counts(const looksay_sequence *sequence, uint64_t n, uint64_t modulus,
                              char *counts[10]) {
    if (!counts) return LOOKSAY_BAD_ARGUMENT;
    for (int digit = 0; digit < 10; digit++) counts[digit] = NULL;
    Census census;
    looksay_status status = begin_census(&census, sequence, &n, modulus);
    if (status == LOOKSAY_OK) status = count_atoms(&census, n);
    for (int digit = 0; status == LOOKSAY_OK && digit < 10; digit++)
        status = count_digit(&census, (char)('0' + digit), &counts[digit]);
    for (int digit = 0; status != LOOKSAY_OK && digit < 10; digit++)
        free(counts[digit]), counts[digit] = NULL;
    return end_census(&census, status);
}

typedef struct {
    int number;
    const char *digits;
    uint32_t atom;
} Entry;

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first, *b = second;
    return a->number != b->number ? a->number - b->number : strcmp(a->digits, b->digits);
}

static looksay_status list_elements(Census *census, looksay_element_callback *callback,
                                    void *user) {
    const looksay_sequence *sequence = census->sequence;
    Entry *entries = malloc(sequence->atom_count * sizeof *entries);
    if (!entries) return LOOKSAY_OUT_OF_MEMORY;
    size_t count = 0;
    for (uint32_t atom = 0; atom < sequence->atom_count; atom++) {
        const char *digits = digits_of(sequence, atom);
        if (mpz_sgn(census->present + atom))
            entries[count++] =
                (Entry){atom < sequence->lasting ? ls_atomic_number(digits) : EXOTIC, digits, atom};
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    looksay_status status = LOOKSAY_OK;
    for (size_t k = 0; status == LOOKSAY_OK && k < count; k++) {
        char *population = NULL;
        status = to_decimal(census, census->populations + entries[k].atom, &population);
        looksay_element element = {ls_element_name(entries[k].number), entries[k].digits,
                                   population};
        if (status == LOOKSAY_OK && !callback(user, &element)) status = LOOKSAY_STOPPED;
        free(population);
    }
    free(entries);
    return status;
}

looksay_status looksay_elements(const looksay_sequence *sequence, uint64_t n, uint64_t modulus,
                                looksay_element_callback *callback, void *user) {
    if (!callback) return LOOKSAY_BAD_ARGUMENT;
    Census census;
    looksay_status status = begin_census(&census, sequence, &n, modulus);
    if (status == LOOKSAY_OK) status = count_atoms(&census, n);
    if (status == LOOKSAY_OK) status = list_elements(&census, callback, user);
    return end_census(&census, status);
}
