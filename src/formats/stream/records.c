#include "formats/stream/records.h"

#include <stdio.h>

/* A batch ends early once it holds this much, so that large records do not make it large. */
enum { BATCH_BYTES = 2 << 20, BUFFERS = 7 };

typedef struct {
    size_t index;
    uint32_t cause, text;
} Problem;

static void list_buffers(Batch *batch, Buffer *all[BUFFERS]) {
    Buffer *buffers[BUFFERS] = {&batch->givens, &batch->marks,  &batch->lines, &batch->problems,
                                &batch->names,  &batch->fields, &batch->text};
    memcpy(all, buffers, sizeof buffers);
}

static void free_batch(Batch *batch) {
    if (!batch) return;
    Buffer *buffers[BUFFERS];
    list_buffers(batch, buffers);
    for (int k = 0; k < BUFFERS; k++) free(buffers[k]->bytes);
    free(batch);
}

static const char *column_name(const Records *records, size_t column) {
    return records->column_names.bytes + ((const size_t *)records->name_starts.bytes)[column];
}

static Batch *open_batch(Records *records) {
    Batch *batch = records->spare ? records->spare : calloc(1, sizeof *batch);
    records->spare = NULL;
    if (!batch) return records->out_of_memory = true, NULL;
    Buffer *buffers[BUFFERS];
    list_buffers(batch, buffers);
    for (int k = 0; k < BUFFERS; k++) buffers[k]->length = 0, buffers[k]->failed = false;
    batch->next = NULL;
    batch->count = 0;
    batch->closed = false;
    batch->columns = records->columns;
    for (size_t k = 0; k < records->columns; k++) {
        uint32_t name = (uint32_t)buffer_add_string(&batch->text, span_of(column_name(records, k)));
        buffer_add(&batch->names, &name, sizeof name);
    }
    *(records->tail ? &records->tail->next : &records->head) = batch;
    return records->tail = batch;
}

static const ninefold_parsed plain = {.box = {3, 3}, .symbols = "123456789"};

/* An invalid record fits any batch. */
static Batch *batch_for(Records *records, const ninefold_parsed *parsed) {
    Batch *batch = records->tail;
    bool valid = !parsed->problem[0];
    if (batch && !batch->closed && batch->count < records->batch_size &&
        batch->columns == records->columns &&
        (!valid || (batch->has_marks == parsed->has_marks && batch->box.rows == parsed->box.rows &&
                    memcmp(batch->symbols, parsed->symbols, sizeof batch->symbols) == 0)))
        return batch;
    batch = open_batch(records);
    if (!batch) return NULL;
    batch->box = valid ? parsed->box : (ninefold_box){3, 3};
    batch->has_marks = valid && parsed->has_marks;
    memcpy(batch->symbols, (valid ? parsed : &plain)->symbols, sizeof batch->symbols);
    return batch;
}

/* A repeated name gets the next column that has it. */
static size_t find_column(Records *records, Span name) {
    for (size_t k = 0; k < records->columns; k++) {
        size_t column = (records->next_column + k) % records->columns;
        const char *known = column_name(records, column);
        if (!records->pending[column].kind && strlen(known) == name.length &&
            memcmp(known, name.at, name.length) == 0)
            return column;
    }
    if (records->columns == MAX_COLUMNS || records->column_names.length > BATCH_BYTES)
        return MAX_COLUMNS;
    size_t start = buffer_add_string(&records->column_names, name);
    buffer_add(&records->name_starts, &start, sizeof start);
    records->out_of_memory |= records->column_names.failed || records->name_starts.failed;
    return records->out_of_memory ? MAX_COLUMNS : records->columns++;
}

void nf_add_field(Records *records, Span name, size_t position, Span text, bool is_json) {
    char numbered[32];
    if (!records->keep_fields || records->too_many_columns) return;
    name.length = strnlen(name.at, name.length);
    if (!name.length)
        name = (Span){numbered,
                      (size_t)snprintf(numbered, sizeof numbered, "column%zu", position + 1)};
    size_t column = find_column(records, name);
    records->too_many_columns = column == MAX_COLUMNS;
    if (records->too_many_columns) return;
    records->next_column = column + 1;
    records->pending[column] = (Field){(uint32_t)buffer_add_string(&records->pending_text, text),
                                       (uint32_t)text.length, is_json ? FIELD_JSON : FIELD_TEXT};
}

static void move_fields(Records *records, Batch *batch) {
    for (size_t k = 0; k < records->columns; k++)
        records->pending[k].text += (uint32_t)batch->text.length;
    buffer_add(&batch->fields, records->pending, records->columns * sizeof(Field));
    buffer_add(&batch->text, records->pending_text.bytes, records->pending_text.length);
    memset(records->pending, 0, records->columns * sizeof(Field));
    records->pending_text.length = records->next_column = 0;
    records->out_of_memory |= records->pending_text.failed;
}

void nf_add_record(Records *records, const ninefold_parsed *parsed, uint64_t line, Span text) {
    static const ninefold_parsed out_of_range = {.givens = {UINT8_MAX}};
    Batch *batch = batch_for(records, parsed);
    if (!batch) return;
    if (parsed->problem[0]) {
        Problem problem = {.index = batch->count,
                           .cause =
                               (uint32_t)buffer_add_string(&batch->text, span_of(parsed->problem))};
        problem.text =
            (uint32_t)buffer_add_string(&batch->text, records->keep_fields ? text : span_of(""));
        buffer_add(&batch->problems, &problem, sizeof problem);
        parsed = &out_of_range;
    }
    size_t cells = (size_t)shape_of(batch->box).cells, bytes = 0;
    buffer_add(&batch->givens, parsed->givens, cells);
    if (batch->has_marks) buffer_add(&batch->marks, parsed->marks, cells * sizeof(uint32_t));
    buffer_add(&batch->lines, &line, sizeof line);
    if (records->columns) move_fields(records, batch);
    Buffer *buffers[BUFFERS];
    list_buffers(batch, buffers);
    for (int k = 0; k < BUFFERS; k++)
        records->out_of_memory |= buffers[k]->failed, bytes += buffers[k]->length;
    batch->count++;
    batch->closed = bytes > BATCH_BYTES + batch->count * (CELLS + sizeof line);
}

Batch *nf_plain_batch(Records *records) {
    Batch *batch = batch_for(records, &plain);
    size_t room = batch ? records->batch_size - batch->count : 0;
    if (batch && buffer_room(&batch->givens, room * CELLS) &&
        buffer_room(&batch->lines, room * sizeof(uint64_t)))
        return batch;
    records->out_of_memory = true;
    return NULL;
}

bool nf_batch_is_ready(const Records *records) {
    const Batch *head = records->head;
    return head && (head->next || head->closed || head->count == records->batch_size);
}

void nf_recycle_batch(Records *records, ninefold_records *used) {
    if (used->store) free_batch(records->spare), records->spare = used->store;
    *used = (ninefold_records){0};
}

void nf_take_batch(Records *records, ninefold_records *out) {
    Batch *batch = records->head;
    records->head = batch->next;
    if (!records->head) records->tail = NULL;
    *out = (ninefold_records){
        .puzzles = {batch->count, (const uint8_t *)batch->givens.bytes,
                    batch->has_marks ? (const uint32_t *)batch->marks.bytes : NULL, batch->box},
        .lines = (const uint64_t *)batch->lines.bytes,
        .invalid = batch->problems.length / sizeof(Problem),
        .columns = batch->columns,
        .store = batch};
    memcpy(out->symbols, batch->symbols, sizeof out->symbols);
}

void nf_records_free(Records *records) {
    for (Batch *next; records->head; records->head = next)
        next = records->head->next, free_batch(records->head);
    free_batch(records->spare);
    free(records->column_names.bytes);
    free(records->name_starts.bytes);
    free(records->pending_text.bytes);
}

static int compare_index(const void *index, const void *problem) {
    size_t a = *(const size_t *)index, b = ((const Problem *)problem)->index;
    return (a > b) - (a < b);
}

static const Problem *find_problem(const ninefold_records *records, size_t index) {
    if (!records->invalid) return NULL;
    return bsearch(&index, records->store->problems.bytes, records->invalid, sizeof(Problem),
                   compare_index);
}

const char *ninefold_record_problem(const ninefold_records *records, size_t index) {
    const Problem *problem = find_problem(records, index);
    return problem ? records->store->text.bytes + problem->cause : NULL;
}

const char *ninefold_record_text(const ninefold_records *records, size_t index) {
    const Problem *problem = find_problem(records, index);
    return problem ? records->store->text.bytes + problem->text : "";
}

ninefold_field ninefold_record_field(const ninefold_records *records, size_t index, size_t column) {
    if (index >= records->puzzles.count || column >= records->columns)
        return (ninefold_field){.name = ""};
    const Batch *batch = records->store;
    Field field = ((const Field *)batch->fields.bytes)[index * batch->columns + column];
    return (ninefold_field){batch->text.bytes + ((const uint32_t *)batch->names.bytes)[column],
                            field.kind ? batch->text.bytes + field.text : NULL, field.length,
                            field.kind == FIELD_JSON};
}

void ninefold_records_clear(ninefold_records *records) {
    free_batch(records->store);
    *records = (ninefold_records){0};
}
