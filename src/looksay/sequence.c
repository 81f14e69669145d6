/* Finds a start's atoms and all that they decay into. */
#include "looksay/sequence.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "looksay/split.h"

typedef struct {
    looksay_sequence *sequence;
    size_t atom_capacity, child_count, child_capacity, text_length, text_capacity;
    uint32_t *slots; /* a hash table of atom numbers; 0, the root's for now, is empty */
    size_t slot_count;
} Builder;

/* Returns the block with room for `needed` items, or frees it and returns NULL. */
static void *with_room(void *block, size_t *capacity, size_t needed, size_t item) {
    if (needed <= *capacity) return block;
    *capacity = needed + needed / 2 + 256;
    void *grown = realloc(block, *capacity * item);
    if (!grown) free(block);
    return grown;
}

static uint32_t *find_slot(const Builder *builder, const char *digits, size_t length) {
    const looksay_sequence *sequence = builder->sequence;
    uint64_t hash = 0;
    for (size_t k = 0; k < length; k++) hash = (hash + (uint8_t)digits[k]) * 0x9E3779B97F4A7C15;
    for (size_t probe = (size_t)(hash >> 32);; probe++) {
        uint32_t *slot = &builder->slots[probe & (builder->slot_count - 1)];
        if (!*slot || (sequence->atoms[*slot].length == length &&
                       memcmp(digits_of(sequence, *slot), digits, length) == 0))
            return slot;
    }
}

static bool grow_table(Builder *builder) {
    const looksay_sequence *sequence = builder->sequence;
    free(builder->slots);
    builder->slot_count = builder->slot_count ? 4 * builder->slot_count : 512;
    builder->slots = calloc(builder->slot_count, sizeof *builder->slots);
    for (uint32_t atom = 1; builder->slots && atom < sequence->atom_count; atom++)
        *find_slot(builder, digits_of(sequence, atom), sequence->atoms[atom].length) = atom;
    return builder->slots != NULL;
}

static bool add_atom(Builder *builder, Term part) {
    looksay_sequence *sequence = builder->sequence;
    sequence->atoms =
        with_room(sequence->atoms, &builder->atom_capacity, sequence->atom_count + 1, sizeof(Atom));
    sequence->text = with_room(sequence->text, &builder->text_capacity,
                               builder->text_length + part.length + 1, 1);
    if (!sequence->atoms || !sequence->text) return false;
    sequence->atoms[sequence->atom_count++] =
        (Atom){.digits = builder->text_length, .length = (uint32_t)part.length, .age = part.age};
    memcpy(sequence->text + builder->text_length, part.digits, part.length);
    builder->text_length += part.length;
    sequence->text[builder->text_length++] = '\0';
    return true;
}

static bool add_child(Builder *builder, Term part) {
    looksay_sequence *sequence = builder->sequence;
    if (2 * (size_t)sequence->atom_count >= builder->slot_count && !grow_table(builder))
        return false;
    uint32_t *slot = find_slot(builder, part.digits, part.length);
    if (!*slot) {
        *slot = sequence->atom_count;
        if (!add_atom(builder, part)) return false;
    }
    sequence->children = with_room(sequence->children, &builder->child_capacity,
                                   builder->child_count + 1, sizeof(uint32_t));
    if (sequence->children) sequence->children[builder->child_count++] = *slot;
    return sequence->children != NULL;
}

static bool set_children(Builder *builder, uint32_t parent, Term term) {
    size_t first = builder->child_count;
    uint8_t *cuts = term.digits ? ls_find_cuts(term) : NULL;
    bool ok = cuts != NULL;
    for (size_t begin = 0, end = 1; ok && end <= term.length; end++) {
        if (end < term.length && !cuts[end]) continue;
        ok = add_child(builder, (Term){term.digits + begin, end - begin, term.age});
        begin = end;
    }
    free(cuts);
    if (!ok) return false;
    builder->sequence->atoms[parent].first_child = (uint32_t)first;
    builder->sequence->atoms[parent].child_count = (uint32_t)(builder->child_count - first);
    return true;
}

static bool discover_atoms(Builder *builder, Term start) {
    looksay_sequence *sequence = builder->sequence;
    bool ok = add_atom(builder, (Term){start.digits, 0, 0}) && set_children(builder, 0, start);
    for (uint32_t k = 1; ok && k < sequence->atom_count; k++) {
        Atom atom = sequence->atoms[k];
        Term next = ls_say((Term){sequence->text + atom.digits, atom.length, atom.age});
        ok = set_children(builder, k, next);
        free(next.digits);
    }
    return ok;
}

/* Peels off, layer by layer from the root, the atoms that nothing left decays into. Lists them in
 * `order` and returns their number. Those that remain keep a count in `parents`. */
static uint32_t peel_transients(looksay_sequence *sequence, uint32_t *parents, uint32_t *order) {
    uint32_t peeled = 1;
    order[0] = 0;
    for (uint32_t done = 0; done < peeled; sequence->settling_steps++)
        for (uint32_t layer_end = peeled; done < layer_end; done++)
            for (uint32_t k = 0; k < sequence->atoms[order[done]].child_count; k++) {
                uint32_t child = children_of(sequence, order[done])[k];
                if (--parents[child] == 0) order[peeled++] = child;
            }
    return peeled;
}

static bool put_lasting_first(looksay_sequence *sequence, size_t child_count) {
    uint32_t count = sequence->atom_count;
    uint32_t *parents = calloc(3 * (size_t)count, sizeof *parents);
    Atom *sorted = calloc(count, sizeof *sorted);
    if (!parents || !sorted) return free(parents), free(sorted), false;
    uint32_t *order = parents + count, *renumbered = order + count;
    for (size_t k = 0; k < child_count; k++) parents[sequence->children[k]]++;
    uint32_t peeled = peel_transients(sequence, parents, order);
    for (uint32_t k = 0; k < peeled; k++) renumbered[order[k]] = count - 1 - k;
    for (uint32_t atom = 0; atom < count; atom++) {
        if (parents[atom]) renumbered[atom] = sequence->lasting++;
        sorted[renumbered[atom]] = sequence->atoms[atom];
    }
    for (size_t k = 0; k < child_count; k++)
        sequence->children[k] = renumbered[sequence->children[k]];
    free(sequence->atoms);
    sequence->atoms = sorted;
    free(parents);
    return true;
}

looksay_status looksay_new(looksay_sequence **sequence, const char *start, size_t length) {
    if (!sequence) return LOOKSAY_BAD_ARGUMENT;
    *sequence = NULL;
    if (!start || length == 0) return LOOKSAY_BAD_ARGUMENT;
    if (length > LOOKSAY_MAX_START) return LOOKSAY_PAST_LIMIT;
    for (size_t k = 0; k < length; k++)
        if (start[k] < '0' || start[k] > '9') return LOOKSAY_BAD_ARGUMENT;
    Builder builder = {.sequence = calloc(1, sizeof(looksay_sequence))};
    bool ok = builder.sequence && discover_atoms(&builder, (Term){(char *)start, length, 0}) &&
              put_lasting_first(builder.sequence, builder.child_count);
    free(builder.slots);
    if (!ok) return looksay_free(builder.sequence), LOOKSAY_OUT_OF_MEMORY;
    *sequence = builder.sequence;
    return LOOKSAY_OK;
}

void looksay_free(looksay_sequence *sequence) {
    if (!sequence) return;
    if (sequence->expansions.bytes)
        munmap(sequence->expansions.bytes, sequence->expansions.capacity);
    free(sequence->atoms);
    free(sequence->children);
    free(sequence->text);
    free(sequence);
}

looksay_status ls_check_term(const looksay_sequence *sequence, uint64_t *n, uint64_t limit) {
    if (!sequence || *n == 0) return LOOKSAY_BAD_ARGUMENT;
    bool constant = sequence->atom_count == 2;
    if (*n > (constant ? LOOKSAY_MAX_TERM : limit)) return LOOKSAY_PAST_LIMIT;
    if (constant) *n = 1;
    return LOOKSAY_OK;
}

const char *looksay_status_message(looksay_status status) {
    switch (status) {
    case LOOKSAY_OK: return "success";
    case LOOKSAY_STOPPED: return "stopped by the callback";
    case LOOKSAY_BAD_ARGUMENT: return "an argument is missing, zero, or not made of digits";
    case LOOKSAY_OUT_OF_MEMORY: return "out of memory";
    case LOOKSAY_PAST_LIMIT: return "the start or the term number is past the limit for this call";
    case LOOKSAY_PAST_END: return "the slice does not lie within the term";
    case LOOKSAY_TOO_LONG: return "the term does not fit the buffer";
    case LOOKSAY_WRITE_FAILED: return "the digits could not be written";
    }
    return "unknown status";
}
