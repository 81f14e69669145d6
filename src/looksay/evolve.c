#include "looksay/evolve.h"

#include <stdlib.h>

/* Below this many steps it is quicker to take them all than to find and use the recurrence. */
enum { FEW_STEPS = 256 };

mpz_ptr ls_new_numbers(size_t count) {
    mpz_ptr numbers = malloc((count + 1) * sizeof(mpz_t));
    for (size_t k = 0; numbers && k < count; k++) mpz_init(numbers + k);
    return numbers;
}

void ls_free_numbers(mpz_ptr numbers, size_t count) {
    for (size_t k = 0; numbers && k < count; k++) mpz_clear(numbers + k);
    free(numbers);
}

void ls_step(const looksay_sequence *sequence, Quantity quantity, mpz_ptr next, mpz_srcptr now,
             uint32_t count) {
    for (uint32_t atom = 0; atom < count; atom++)
        if (mpz_sgn(next + atom)) mpz_set_ui(next + atom, 0);
    for (uint32_t atom = 0; atom < count; atom++) {
        if (quantity == POPULATIONS && !mpz_sgn(now + atom)) continue;
        const uint32_t *child = children_of(sequence, atom);
        for (const uint32_t *end = child + sequence->atoms[atom].child_count; child < end;
             child++) {
            mpz_ptr sum = next + (quantity == POPULATIONS ? *child : atom);
            mpz_add(sum, sum, now + (quantity == POPULATIONS ? atom : *child));
        }
    }
}

static void take_steps(const looksay_sequence *sequence, Quantity quantity, mpz_ptr numbers,
                       mpz_ptr spare, uint32_t count, uint64_t steps) {
    for (; steps; steps--) {
        ls_step(sequence, quantity, spare, numbers, count);
        for (uint32_t atom = 0; atom < count; atom++) mpz_swap(numbers + atom, spare + atom);
    }
}

/* With x^steps = sum of c_k x^k modulo the polynomial, the numbers after that many steps are the
 * same sum of those after k. */
bool ls_leap(const looksay_sequence *sequence, Recurrence *recurrence, Quantity quantity,
             mpz_ptr numbers, uint64_t steps, mpz_srcptr modulus) {
    uint32_t count = sequence->lasting;
    if (steps > FEW_STEPS && !recurrence->degree && !ls_find_recurrence(sequence, recurrence))
        return false;
    mpz_ptr spare = ls_new_numbers(4 * (size_t)count);
    if (!spare) return false;
    take_steps(sequence, quantity, numbers, spare, count,
               steps > FEW_STEPS ? recurrence->delay : steps);
    if (steps > FEW_STEPS) {
        mpz_ptr sums = spare + count, power = sums + count;
        ls_power_of_x(power, recurrence, steps - recurrence->delay, modulus);
        for (unsigned k = 0; k < recurrence->degree; k++) {
            for (uint32_t atom = 0; atom < count; atom++)
                mpz_addmul(sums + atom, power + k, numbers + atom);
            take_steps(sequence, quantity, numbers, spare, count, 1);
        }
        for (uint32_t atom = 0; atom < count; atom++) mpz_swap(numbers + atom, sums + atom);
    }
    ls_free_numbers(spare, 4 * (size_t)count);
    return true;
}

mpz_ptr ls_populations(const looksay_sequence *sequence, uint64_t n, mpz_srcptr modulus) {
    uint32_t count = sequence->atom_count;
    mpz_ptr populations = ls_new_numbers(count), spare = ls_new_numbers(count);
    uint64_t early = n < sequence->settling_steps ? n : sequence->settling_steps;
    bool ok = populations && spare;
    if (ok) {
        mpz_set_ui(populations + root_of(sequence), 1);
        take_steps(sequence, POPULATIONS, populations, spare, count, early);
        ok = ls_leap(sequence, &(Recurrence){0}, POPULATIONS, populations, n - early, modulus);
    }
    ls_free_numbers(spare, count);
    if (!ok) ls_free_numbers(populations, count);
    return ok ? populations : NULL;
}

bool ls_term_length(const looksay_sequence *sequence, uint64_t n, mpz_srcptr modulus,
                    mpz_ptr length) {
    mpz_ptr populations = ls_populations(sequence, n, modulus);
    if (!populations) return false;
    mpz_set_ui(length, 0);
    for (uint32_t atom = 0; atom < sequence->atom_count; atom++)
        mpz_addmul_ui(length, populations + atom, sequence->atoms[atom].length);
    ls_free_numbers(populations, sequence->atom_count);
    return true;
}
