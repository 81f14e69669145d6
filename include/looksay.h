/* The look-and-say sequence at any size: 1, 11, 21, 1211, 111221, ...
 *
 * Term 1 is the start. A run of ten or more is counted in decimal. Numbers that may not fit 64
 * bits pass as decimal strings.
 *
 * The library keeps no mutable global state and never prints. A sequence serves one thread at a
 * time. It reports its own failures to allocate, but GMP aborts on those inside its arithmetic,
 * which the limits below keep under 1 GiB. */
#ifndef LOOKSAY_H
#define LOOKSAY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define LOOKSAY_API __attribute__((visibility("default")))

/* The limits. On the start 22, which never changes, only the last applies to term numbers. */
#define LOOKSAY_MAX_START 16000000u           /* digits in a start */
#define LOOKSAY_MAX_WRITTEN_TERM 1000000u     /* for a term's digits, whole or sliced */
#define LOOKSAY_MAX_EXACT_TERM 10000000u      /* for exact lengths and counts */
#define LOOKSAY_MAX_TERM 1000000000000000000u /* for lengths and counts with a modulus */

/* The numbers never change. */
typedef enum {
    LOOKSAY_OK = 0,
    LOOKSAY_STOPPED = 1,      /* by a callback */
    LOOKSAY_BAD_ARGUMENT = 2, /* a missing pointer, term 0, or text that is not digits */
    LOOKSAY_OUT_OF_MEMORY = 3,
    LOOKSAY_PAST_LIMIT = 4,   /* one of the limits above */
    LOOKSAY_PAST_END = 5,     /* a slice does not lie within its term */
    LOOKSAY_TOO_LONG = 6,     /* the term does not fit the buffer */
    LOOKSAY_WRITE_FAILED = 7, /* errno has the cause */
} looksay_status;

/* A static sentence that describes any status. */
LOOKSAY_API const char *looksay_status_message(looksay_status status);

typedef struct looksay_sequence looksay_sequence;

/* Makes the sequence that begins with `length` digits, at least one. On failure *sequence is NULL.
 */
LOOKSAY_API looksay_status looksay_new(looksay_sequence **sequence, const char *start,
                                       size_t length);

/* Frees a sequence, or does nothing with NULL. */
LOOKSAY_API void looksay_free(looksay_sequence *sequence);

/* ---- Digits ------------------------------------------------------------------------------- */

/* The length of term n, or UINT64_MAX if it is that or more. It is quick for any n. */
LOOKSAY_API looksay_status looksay_size(const looksay_sequence *sequence, uint64_t n,
                                        uint64_t *size);

/* Copies term n and a terminating NUL to `buffer`, or nothing if they do not fit. */
LOOKSAY_API looksay_status looksay_term(looksay_sequence *sequence, uint64_t n, char *buffer,
                                        size_t capacity);

/* Part of a term: `count` digits from the 0-based `offset`, which is a decimal string. */
typedef struct {
    const char *offset;
    uint64_t count;
} looksay_slice;

/* Gets the next digits, which last until it returns. Returns false to stop. */
typedef bool looksay_digits_callback(void *user, const char *digits, size_t length);

/* Passes a slice of term n to `callback`, or with a NULL slice the whole term. Memory does not
 * grow with the number of digits. */
LOOKSAY_API looksay_status looksay_stream(looksay_sequence *sequence, uint64_t n,
                                          const looksay_slice *slice,
                                          looksay_digits_callback *callback, void *user);

/* Like looksay_stream, but writes to a file descriptor, with no newline. As with write(2), a
 * closed pipe raises SIGPIPE. On Linux a long term enlarges a pipe and is lent to it without a
 * copy; the pages lent never change, even after looksay_free. */
LOOKSAY_API looksay_status looksay_write(looksay_sequence *sequence, uint64_t n,
                                         const looksay_slice *slice, int fd);

/* ---- Counts ------------------------------------------------------------------------------- */

/* These give exact numbers if `modulus` is 0, and else remainders. */

/* Sets *length to a decimal string, for the caller to free(). */
LOOKSAY_API looksay_status looksay_length(const looksay_sequence *sequence, uint64_t n,
                                          uint64_t modulus, char **length);

/* Sets counts[d] to how often digit d occurs, as a decimal string for the caller to free(), or to
 * NULL if it does not occur. A digit that occurs can still have the remainder "0". */
LOOKSAY_API looksay_status looksay_counts(const looksay_sequence *sequence, uint64_t n,
                                          uint64_t modulus, char *counts[10]);

/* The strings last until the callback returns. */
typedef struct {
    /* Conway's symbol, "H" to "U"; "Np" or "Pu", whose last digit is 0 or 4-9; or "exotic" for a
     * piece of an early term that is none of those and will not recur. */
    const char *name;
    const char *digits;
    const char *count;
} looksay_element;

/* Returns false to stop. */
typedef bool looksay_element_callback(void *user, const looksay_element *element);

/* Passes each element in term n to `callback`, by atomic number and the exotic ones last. */
LOOKSAY_API looksay_status looksay_elements(const looksay_sequence *sequence, uint64_t n,
                                            uint64_t modulus, looksay_element_callback *callback,
                                            void *user);

#ifdef __cplusplus
}
#endif

#endif
