/* The recurrence that the lasting atoms obey, and powers of x modulo its polynomial. */
#ifndef LOOKSAY_POLYNOMIAL_H
#define LOOKSAY_POLYNOMIAL_H

#include <gmp.h>

#include "looksay/sequence.h"

/* The decay matrix's characteristic polynomial is x^delay (x^degree + ... + coefficient[0]). */
typedef struct {
    unsigned delay, degree;
    long coefficient[MAX_LASTING];
} Recurrence;

/* False if memory runs out. */
bool ls_find_recurrence(const looksay_sequence *sequence, Recurrence *recurrence);

/* Sets the 2 * degree initialised numbers of `power` so that the first half are the coefficients
 * of x^exponent, reduced by `modulus` too unless that is 0. */
void ls_power_of_x(mpz_ptr power, const Recurrence *recurrence, uint64_t exponent,
                   mpz_srcptr modulus);

#endif
