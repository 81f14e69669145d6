#include "looksay/polynomial.h"

#include <stdlib.h>
#include <string.h>

/* By Faddeev and LeVerrier's method, which needs only products with the sparse matrix. It is one
 * of a few fixed matrices, whose intermediate values stay far below 2^31. */
bool ls_find_recurrence(const looksay_sequence *sequence, Recurrence *recurrence) {
    enum { WIDTH = (MAX_LASTING + 7) / 8 * 8 };
    typedef int32_t Row[WIDTH];
    unsigned size = sequence->lasting;
    Row *memory = calloc(2 * (size_t)size, sizeof(Row));
    if (!memory) return false;
    Row *current = memory, *product = memory + size;
    long coefficient[MAX_LASTING + 1] = {0};
    coefficient[size] = 1;
    for (unsigned k = 1; k <= size; k++) {
        long trace = 0;
        for (unsigned row = 0; row < size; row++)
            current[row][row] += (int32_t)coefficient[size - k + 1];
        for (unsigned row = 0; row < size; row++) {
            Row sum = {0};
            for (uint32_t c = 0; c < sequence->atoms[row].child_count; c++)
                for (int column = 0; column < WIDTH; column++)
                    sum[column] += current[children_of(sequence, row)[c]][column];
            memcpy(product[row], sum, sizeof sum);
            trace += sum[row];
        }
        coefficient[size - k] = -trace / (long)k;
        Row *spare = current;
        current = product, product = spare;
    }
    free(memory);
    recurrence->delay = 0;
    while (coefficient[recurrence->delay] == 0) recurrence->delay++;
    recurrence->degree = size - recurrence->delay;
    memcpy(recurrence->coefficient, coefficient + recurrence->delay,
           recurrence->degree * sizeof(long));
    return true;
}

/* The polynomial's value at 2 to the power of `width` limbs. */
static void pack(mpz_ptr packed, mpz_srcptr terms, unsigned count, size_t width) {
    mpz_t negative;
    mpz_init(negative);
    mp_size_t size = (mp_size_t)(count * width);
    mp_limb_t *limbs[2] = {mpz_limbs_write(packed, size), mpz_limbs_write(negative, size)};
    mpn_zero(limbs[0], size);
    mpn_zero(limbs[1], size);
    for (unsigned k = 0; k < count; k++)
        memcpy(limbs[mpz_sgn(terms + k) < 0] + k * width, mpz_limbs_read(terms + k),
               mpz_size(terms + k) * sizeof(mp_limb_t));
    mpz_limbs_finish(packed, size);
    mpz_limbs_finish(negative, size);
    mpz_sub(packed, packed, negative);
    mpz_clear(negative);
}

/* The reverse of pack, for a value that is not negative. A field with its top bit set is a
 * negative coefficient that has borrowed from the next. */
static void unpack(mpz_ptr terms, unsigned count, mpz_srcptr packed, size_t width) {
    mpz_t base, field;
    mpz_init(base);
    mpz_setbit(base, width * GMP_NUMB_BITS);
    bool borrowed = false;
    for (size_t k = 0, size = mpz_size(packed); k < count; k++) {
        size_t begin = k * width < size ? k * width : size;
        size_t limbs = size - begin < width ? size - begin : width;
        mpz_roinit_n(field, mpz_limbs_read(packed) + (limbs ? begin : 0), (mp_size_t)limbs);
        mpz_add_ui(terms + k, field, borrowed);
        borrowed = mpz_tstbit(field, width * GMP_NUMB_BITS - 1);
        if (borrowed) mpz_sub(terms + k, terms + k, base);
    }
    mpz_clear(base);
}

/* Squares a polynomial as one integer (Kronecker's substitution), which puts GMP's FFT to work. */
static void square(mpz_ptr terms, unsigned count, mpz_ptr result) {
    size_t bits = 0;
    for (unsigned k = 0; k < count; k++)
        if (mpz_sizeinbase(terms + k, 2) > bits) bits = mpz_sizeinbase(terms + k, 2);
    /* Room for the sum of fewer than 128 products, and for a sign. */
    size_t width = (2 * bits + 8) / GMP_NUMB_BITS + 1;
    mpz_t packed;
    mpz_init(packed);
    pack(packed, terms, count, width);
    mpz_mul(packed, packed, packed);
    unpack(result, 2 * count - 1, packed, width);
    mpz_clear(packed);
}

static void add_multiple(mpz_ptr sum, mpz_srcptr value, long factor) {
    if (factor > 0) mpz_addmul_ui(sum, value, (unsigned long)factor);
    if (factor < 0) mpz_submul_ui(sum, value, (unsigned long)-factor);
}

void ls_power_of_x(mpz_ptr power, const Recurrence *recurrence, uint64_t exponent,
                   mpz_srcptr modulus) {
    unsigned degree = recurrence->degree;
    int bit = 0;
    while (exponent >> bit >= degree) bit++;
    for (unsigned k = 0; k < degree; k++) mpz_set_ui(power + k, k == exponent >> bit);
    while (bit--) {
        bool times_x = exponent >> bit & 1;
        square(power, degree, power + times_x);
        mpz_set_ui(power + (times_x ? 0 : 2 * degree - 1), 0);
        for (unsigned top = 2 * degree - 1; top >= degree; top--) {
            if (mpz_sgn(modulus)) mpz_mod(power + top, power + top, modulus);
            for (unsigned k = 0; k < degree; k++)
                add_multiple(power + top - degree + k, power + top, -recurrence->coefficient[k]);
        }
        for (unsigned k = 0; mpz_sgn(modulus) && k < degree; k++)
            mpz_mod(power + k, power + k, modulus);
    }
}
