/* Finds an offset in a term's tree.
 *
 * The plain way, with every atom's exact length at every level, would take 22 GB for term 100000.
 * Here the descent goes a block of levels at a time on the lengths' leading bits, rounded up so
 * that it never passes the offset. At the foot of the block it subtracts the exact length of what
 * it skipped, and moves on by the atom or two that it may have fallen short. */
#include <string.h>

#include "looksay/cursor.h"
#include "looksay/evolve.h"

typedef struct {
    Cursor *cursor;
    Recurrence recurrence;
    mpz_t offset; /* from the start of the current atom */
    mpz_t no_modulus;
    mpz_ptr exact; /* the lasting atoms' lengths at the foot of the block */
    /* A row of leading bits for each level of the block, and two for counting what is skipped. */
    mpz_ptr table;
    size_t table_size;
} Seek;

/* A step multiplies lengths by about 1.3036, which is 0.3825 bits. */
static uint64_t bits_for_steps(uint64_t steps) { return steps * 2 / 5; }

static bool find_exact_lengths(Seek *seek, uint64_t steps) {
    const looksay_sequence *sequence = seek->cursor->sequence;
    for (uint32_t atom = 0; atom < sequence->lasting; atom++)
        mpz_set_ui(seek->exact + atom, sequence->atoms[atom].length);
    return ls_leap(sequence, &seek->recurrence, LENGTHS, seek->exact, steps, seek->no_modulus);
}

/* Moves along the level whose exact lengths are known, to the atom that holds the offset. */
static void catch_up(Seek *seek, uint64_t foot) {
    Cursor *cursor = seek->cursor;
    for (;; leave_atom(cursor)) {
        while (steps_to_go(cursor) > foot) enter_first_child(cursor);
        mpz_srcptr length = seek->exact + current_atom(cursor);
        if (mpz_cmp(seek->offset, length) < 0) return;
        mpz_sub(seek->offset, seek->offset, length);
    }
}

/* Goes one level down, past the children that `offset` covers. Counts those in `skipped`. */
static void choose_child(Cursor *cursor, mpz_ptr offset, mpz_srcptr lengths, mpz_ptr skipped) {
    enter_first_child(cursor);
    for (uint32_t atom; atom = current_atom(cursor), mpz_cmp(offset, lengths + atom) >= 0;
         leave_atom(cursor)) {
        mpz_sub(offset, offset, lengths + atom);
        mpz_add_ui(skipped + atom, skipped + atom, 1);
    }
}

static bool reserve_table(Seek *seek, size_t size) {
    if (size <= seek->table_size) return true;
    ls_free_numbers(seek->table, seek->table_size);
    seek->table = ls_new_numbers(size);
    seek->table_size = seek->table ? size : 0;
    return seek->table != NULL;
}

static bool descend_block(Seek *seek, uint64_t levels) {
    Cursor *cursor = seek->cursor;
    const looksay_sequence *sequence = cursor->sequence;
    uint32_t width =
        cursor->depth < sequence->settling_steps ? sequence->atom_count : sequence->lasting;
    uint64_t foot = steps_to_go(cursor) - levels, kept_bits = bits_for_steps(levels) + 128;
    uint64_t shift = foot / 3 > kept_bits ? foot * 382 / 1000 - kept_bits : 0;
    if (!find_exact_lengths(seek, foot) || !reserve_table(seek, (levels + 2) * width)) return false;
    for (uint32_t atom = 0; atom < width; atom++) {
        /* At the foot of a block a transient atom occurs only if that is the term itself. */
        if (atom < sequence->lasting)
            mpz_cdiv_q_2exp(seek->table + atom, seek->exact + atom, shift);
        else
            mpz_set_ui(seek->table + atom, sequence->atoms[atom].length);
    }
    for (uint64_t level = 1; level < levels; level++)
        ls_step(sequence, LENGTHS, seek->table + level * width, seek->table + (level - 1) * width,
                width);

    mpz_ptr skipped = seek->table + levels * width, spare = skipped + width;
    for (uint32_t atom = 0; atom < width; atom++) mpz_set_ui(skipped + atom, 0);
    mpz_t leading;
    mpz_init(leading);
    mpz_fdiv_q_2exp(leading, seek->offset, shift);
    for (uint64_t level = levels; level--;) {
        if (shift) {
            mpz_ptr before = skipped;
            skipped = spare, spare = before;
            ls_step(sequence, POPULATIONS, skipped, before, width);
        }
        choose_child(cursor, leading, seek->table + level * width, skipped);
    }
    if (shift) {
        for (uint32_t atom = 0; atom < sequence->lasting; atom++)
            mpz_submul(seek->offset, skipped + atom, seek->exact + atom);
        catch_up(seek, foot);
    } else {
        mpz_swap(seek->offset, leading);
    }
    mpz_clear(leading);
    return true;
}

/* Long blocks need fewer exact lengths, short ones fewer leading bits and less memory. */
static uint64_t block_levels(uint64_t steps) {
    uint64_t levels = 128;
    while (levels * levels < 16 * steps) levels += 32;
    return levels < steps ? levels : steps;
}

static bool descend(Seek *seek) {
    Cursor *cursor = seek->cursor;
    uint64_t settling = cursor->sequence->settling_steps;
    if (!descend_block(seek, settling < cursor->term ? settling : cursor->term)) return false;
    while (steps_to_go(cursor)) {
        /* Above this level every atom but 22 outgrows the offset, so the way is down the left. */
        uint64_t foot = mpz_sizeinbase(seek->offset, 2) * 21 / 8 + 32;
        uint64_t levels = block_levels(steps_to_go(cursor));
        if (foot + levels < steps_to_go(cursor)) {
            if (!find_exact_lengths(seek, foot)) return false;
            catch_up(seek, foot);
        } else if (!descend_block(seek, levels)) {
            return false;
        }
    }
    cursor->skipped_digits = (uint32_t)mpz_get_ui(seek->offset);
    return true;
}

static looksay_status check_slice(Seek *seek, const looksay_slice *slice) {
    const char *offset = slice->offset;
    if (!offset || !*offset || offset[strspn(offset, "0123456789")]) return LOOKSAY_BAD_ARGUMENT;
    mpz_set_str(seek->offset, offset, 10);
    mpz_t room, count;
    mpz_inits(room, count, NULL);
    set_u64(count, slice->count);
    bool ok = ls_term_length(seek->cursor->sequence, seek->cursor->term, seek->no_modulus, room);
    mpz_sub(room, room, seek->offset);
    bool inside = mpz_sgn(room) > 0 && mpz_cmp(room, count) >= 0;
    mpz_clears(room, count, NULL);
    return !ok ? LOOKSAY_OUT_OF_MEMORY : inside ? LOOKSAY_OK : LOOKSAY_PAST_END;
}

looksay_status ls_seek(Cursor *cursor, const looksay_slice *slice) {
    Seek seek = {.cursor = cursor, .exact = ls_new_numbers(MAX_LASTING)};
    mpz_inits(seek.offset, seek.no_modulus, NULL);
    looksay_status status = seek.exact ? check_slice(&seek, slice) : LOOKSAY_OUT_OF_MEMORY;
    if (status == LOOKSAY_OK && !descend(&seek)) status = LOOKSAY_OUT_OF_MEMORY;
    mpz_clears(seek.offset, seek.no_modulus, NULL);
    ls_free_numbers(seek.exact, MAX_LASTING);
    ls_free_numbers(seek.table, seek.table_size);
    return status;
}
