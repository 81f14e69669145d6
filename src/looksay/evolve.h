/* A big number for each atom, carried through any number of steps. */
#ifndef LOOKSAY_EVOLVE_H
#define LOOKSAY_EVOLVE_H

#include "looksay/polynomial.h"

/* GMP's own call takes a long, which may be narrower. */
static inline void set_u64(mpz_ptr number, uint64_t value) {
    mpz_import(number, 1, 1, sizeof value, 0, 0, &value);
}

/* Zeros, or NULL if memory runs out. */
mpz_ptr ls_new_numbers(size_t count);
void ls_free_numbers(mpz_ptr numbers, size_t count);

typedef enum {
    POPULATIONS, /* how many there are of each atom: a parent's passes to its children */
    LENGTHS,     /* how long each atom has grown: a parent's is the sum of its children's */
} Quantity;

/* Takes one step, for atoms below `count`, which must be `lasting` or `atom_count`. */
void ls_step(const looksay_sequence *sequence, Quantity quantity, mpz_ptr next, mpz_srcptr now,
             uint32_t count);

/* Takes the lasting atoms' numbers `steps` further, in about log(steps) multiplications. With a
 * modulus that is not 0 the results are only congruent. `recurrence` may start zeroed, and is
 * filled when first needed. False if memory runs out. */
bool ls_leap(const looksay_sequence *sequence, Recurrence *recurrence, Quantity quantity,
             mpz_ptr numbers, uint64_t steps, mpz_srcptr modulus);

/* The population of every atom in term n, for the caller to free; or NULL. */
mpz_ptr ls_populations(const looksay_sequence *sequence, uint64_t n, mpz_srcptr modulus);

/* Sets `length` to that of term n. False if memory runs out. */
bool ls_term_length(const looksay_sequence *sequence, uint64_t n, mpz_srcptr modulus,
                    mpz_ptr length);

#endif
