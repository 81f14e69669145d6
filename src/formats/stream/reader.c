/* Drives the readers, and decides when to wait for input and when to hand over a batch. */
#include "formats/stream/reader.h"

enum {
    USUAL_BATCH = 4096,
    LARGEST_BATCH = 1 << 24,
    /* Milliseconds for the line that settles what the last ones were. */
    GRACE = 100,
};

static ninefold_status new_reader(Reader **reader, Source source,
                                  const ninefold_read_options *options) {
    if (!reader) return NINEFOLD_BAD_ARGUMENT;
    *reader = NULL;
    if ((source.fd < 0 && !source.memory.at) ||
        (options &&
         (!ninefold_size(options->box) || (unsigned)options->format > NINEFOLD_OPENSUDOKU)))
        return NINEFOLD_BAD_ARGUMENT;
    Reader *made = *reader = calloc(1, sizeof *made);
    if (!made) return NINEFOLD_OUT_OF_MEMORY;
    if (options) made->options = *options;
    made->source = source;
    made->source.line = 1;
    size_t batch = made->options.batch;
    made->records.batch_size = batch == 0              ? USUAL_BATCH
                               : batch < LARGEST_BATCH ? batch
                                                       : LARGEST_BATCH;
    made->records.keep_fields = made->options.keep_fields;
    made->expected = (Expectation){.box = made->options.box,
                                   .as_marks = made->options.format == NINEFOLD_MARKS,
                                   .answers = made->options.answers};
    csv_init(&made->table.parser, 0);
    return NINEFOLD_OK;
}

ninefold_status ninefold_reader_from_fd(Reader **reader, int fd,
                                        const ninefold_read_options *options) {
    return new_reader(reader, nf_source_of_fd(fd), options);
}

ninefold_status ninefold_reader_from_text(Reader **reader, const char *text, size_t length,
                                          const ninefold_read_options *options) {
    return new_reader(reader, (Source){.fd = -1, .memory = {text, length}}, options);
}

enum { SCRATCH_BUFFERS = 9 };

static void list_buffers(Reader *reader, Buffer *all[SCRATCH_BUFFERS]) {
    Table *table = &reader->table;
    Buffer *buffers[SCRATCH_BUFFERS] = {
        &reader->blocks.rows, &reader->blocks.other_rows, &reader->blocks.text,
        &table->header_line,  &table->header.text,        &table->header.ends,
        &table->row.text,     &table->row.ends,           &reader->joined};
    memcpy(all, buffers, sizeof buffers);
}

void ninefold_reader_free(Reader *reader) {
    if (!reader) return;
    Buffer *buffers[SCRATCH_BUFFERS];
    list_buffers(reader, buffers);
    for (int k = 0; k < SCRATCH_BUFFERS; k++) free(buffers[k]->bytes);
    if (reader->xml.parser) XML_ParserFree(reader->xml.parser);
    csv_free(&reader->table.parser);
    nf_records_free(&reader->records);
    nf_source_free(&reader->source);
    free(reader);
}

void nf_skip_line(Reader *reader, bool complete, size_t bytes) {
    Source *source = &reader->source;
    reader->skipped_bytes = complete ? 0 : reader->skipped_bytes + bytes;
    nf_source_skip(source, bytes);
    if (reader->skipped_bytes > MOST_SKIPPED)
        nf_source_fail(source, NINEFOLD_BAD_INPUT, source->line,
                       "the line has no end within 256 MiB");
}

static void finish(Reader *reader) {
    Source *source = &reader->source;
    if (reader->xml.parser) nf_end_xml(reader);
    reader->finished = true;
    nf_end_rows(reader, BREAK);
    nf_release_held(reader);
    if (reader->json.in_list && reader->json.state != JSON_RECOVERING)
        nf_source_fail(source, NINEFOLD_BAD_INPUT, source->line, "the JSON list is cut short");
    if (reader->record_count == 0) nf_source_fail(source, NINEFOLD_BAD_INPUT, 0, "no puzzle found");
    if (reader->announced_line && reader->layout == LAYOUT_LINES &&
        (uint64_t)reader->announced_count != reader->record_count)
        nf_source_fail(source, NINEFOLD_BAD_INPUT, reader->announced_line,
                       "%d is neither a puzzle nor the number of puzzles", reader->announced_count);
}

static Step step(Reader *reader) {
    Source *source = &reader->source;
    Span text = source_text(source);
    if (!source->sniffed_encoding || !text.length) return STEP_NEEDS_TEXT;
    if (reader->xml.parser) return nf_read_xml(reader);
    if (source->after_return && text.at[0] == '\n') return nf_source_skip(source, 1), STEP_DONE;
    return reader->json.state != JSON_OFF ? nf_read_json(reader) : nf_read_line(reader);
}

static bool has_records(const Reader *reader) {
    const Batch *head = reader->records.head;
    return head && (head->count || head->next);
}

/* Returns false where the caller should have what there is so far. */
static bool wait_for_text(Reader *reader) {
    Source *source = &reader->source;
    if (source->text.ended) return finish(reader), false;
    if (nf_source_more(source, 0) || source->text.ended) return true;
    if (has_records(reader)) return false;
    if (reader->held_line || reader->blocks.rows.length || reader->json.retry_at) {
        if (nf_source_more(source, GRACE) || source->text.ended) return true;
        if (reader->json.retry_at > 1) return reader->json.retry_at = 1, true;
        nf_end_rows(reader, PAUSE);
        nf_release_held(reader);
        if (has_records(reader)) return false;
    }
    nf_source_more(source, WAIT_FOREVER);
    return true;
}

static bool out_of_memory(Reader *reader) {
    Buffer *buffers[SCRATCH_BUFFERS];
    list_buffers(reader, buffers);
    for (int k = 0; k < SCRATCH_BUFFERS; k++) reader->records.out_of_memory |= buffers[k]->failed;
    return reader->records.out_of_memory;
}

ninefold_status ninefold_read(Reader *reader, ninefold_records *records) {
    if (!reader || !records) return NINEFOLD_BAD_ARGUMENT;
    do {
        nf_recycle_batch(&reader->records, records);
        while (!reader->finished && !nf_batch_is_ready(&reader->records) && !out_of_memory(reader))
            if (step(reader) == STEP_NEEDS_TEXT && !wait_for_text(reader)) break;
        if (out_of_memory(reader)) {
            nf_source_fail(&reader->source, NINEFOLD_OUT_OF_MEMORY, 0, "out of memory");
            return NINEFOLD_OUT_OF_MEMORY;
        }
        if (!reader->records.head) return reader->source.status;
        nf_take_batch(&reader->records, records);
    } while (records->puzzles.count == 0);
    return NINEFOLD_OK;
}

const char *ninefold_reader_error(const Reader *reader, uint64_t *line) {
    if (line) *line = reader->source.error_line;
    return reader->source.error;
}
