/* Gathers records into batches, which wait in a queue until they are read. */
#ifndef NF_FORMATS_RECORDS_H
#define NF_FORMATS_RECORDS_H

#include "formats/stream/buffer.h"

enum { MAX_COLUMNS = 1024 };

/* Texts are named by where they begin in their batch's `text`. */
typedef struct {
    uint32_t text, length;
    enum { FIELD_ABSENT, FIELD_TEXT, FIELD_JSON } kind;
} Field;

typedef struct ninefold_record_store {
    struct ninefold_record_store *next;
    size_t count, columns;
    ninefold_box box;
    bool has_marks, closed;
    char symbols[MAX_SIZE + 1];
    Buffer givens, marks, lines, problems, names, fields, text;
} Batch;

typedef struct {
    size_t batch_size;
    bool keep_fields, out_of_memory;
    bool too_many_columns; /* for the next record */
    Batch *head, *tail, *spare;
    /* Columns only ever accumulate, so that a table written from them changes its header rarely. */
    size_t columns;
    Buffer column_names, name_starts;
    size_t next_column; /* records mostly repeat their columns in order */
    Field pending[MAX_COLUMNS];
    Buffer pending_text;
} Records;

/* Gives the next record a field. An empty name stands for column `position`, counted from 0.
 * One that would make too many columns sets too_many_columns instead. */
void nf_add_field(Records *records, Span name, size_t position, Span text, bool is_json);

/* Adds a puzzle or, if it has a problem, an invalid record that held `text`. */
void nf_add_record(Records *records, const ninefold_parsed *parsed, uint64_t line, Span text);

/* The batch for plain 9x9 records, with room for as many as it may still take; or NULL. */
Batch *nf_plain_batch(Records *records);

/* Whether the first batch can take no more. */
bool nf_batch_is_ready(const Records *records);

/* Empties `used`, and keeps its memory for the next batch: the caller's core has it in cache. */
void nf_recycle_batch(Records *records, ninefold_records *used);

/* Hands over the first batch. `out` must be empty. */
void nf_take_batch(Records *records, ninefold_records *out);

void nf_records_free(Records *records);

#endif
