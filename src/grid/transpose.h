/* Transposes squares of 16 x 16 bytes, one in each 128-bit group of a vector. The includer defines
 * Vector and VECTOR_BITS first. */
#ifndef NF_GRID_TRANSPOSE_H
#define NF_GRID_TRANSPOSE_H

#include "grid/grid.h"

/* ZIP(0) interleaves the low eight bytes of two vectors' groups, and ZIP(8) the high ones. */
#define ZIP_PAIR(byte) (byte), VECTOR_BITS / 8 + (byte)
#define ZIP_FOUR(byte)                                                                             \
    ZIP_PAIR(byte), ZIP_PAIR((byte) + 1), ZIP_PAIR((byte) + 2), ZIP_PAIR((byte) + 3)
#define ZIP_GROUP(byte) ZIP_FOUR(byte), ZIP_FOUR((byte) + 4)
#if VECTOR_BITS == 128
#define ZIP(half) ZIP_GROUP(half)
#elif VECTOR_BITS == 256
#define ZIP(half) ZIP_GROUP(half), ZIP_GROUP(16 + (half))
#else
#define ZIP(half)                                                                                  \
    ZIP_GROUP(half), ZIP_GROUP(16 + (half)), ZIP_GROUP(32 + (half)), ZIP_GROUP(48 + (half))
#endif

/* The sixteen rows lie `stride` vectors apart. */
INLINE void transpose_bytes(Vector *first, int stride) {
    typedef uint8_t Row __attribute__((vector_size(VECTOR_BITS / 8)));
    Row rows[16], zipped[16];
    UNROLLED_FOR (k, 16) rows[k] = (Row)first[stride * k];
    UNROLLED_FOR (stage, 4) {
        UNROLLED_FOR (k, 8) {
            zipped[2 * k] = __builtin_shufflevector(rows[k], rows[k + 8], ZIP(0));
            zipped[2 * k + 1] = __builtin_shufflevector(rows[k], rows[k + 8], ZIP(8));
        }
        UNROLLED_FOR (k, 16) rows[k] = zipped[k];
    }
    UNROLLED_FOR (k, 16) first[stride * k] = (Vector)rows[k];
}

#endif
