#include "ninefold/pipeline.h"

#include <math.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "ninefold/inputs.h"
#include "ninefold/options.h"
#include "ninefold/output.h"
#include "ninefold/table.h"
#include "start_thread.h"

enum {
    /* The spare ones let a thread go on while its results wait for their turn to be written. */
    CHUNKS_PER_WORKER = 4,
    /* A report is when a chunk takes on idle threads. A quick one ends before its first. */
    MILLISECONDS_BETWEEN_REPORTS = 2,
};

typedef struct {
    pthread_t thread;
    ninefold_context *context;
    Chunk chunks[CHUNKS_PER_WORKER], *current;
} Worker;

static struct {
    const Task *task;
    unsigned threads;
    double time_limit;
    Worker *workers;
    atomic_uint started; /* workers, the main thread included */

    pthread_mutex_t read_lock;
    Inputs inputs;
    uint64_t chunks_read, records_read;

    pthread_mutex_t lock;
    pthread_cond_t advanced;
    Chunk **finished; /* by number, modulo the number of chunks */
    atomic_uint_fast64_t oldest;
    atomic_uint idle; /* workers that have ended, or wait for the oldest chunk */
    int exit_status;
} pipeline = {.read_lock = PTHREAD_MUTEX_INITIALIZER,
              .lock = PTHREAD_MUTEX_INITIALIZER,
              .advanced = PTHREAD_COND_INITIALIZER};

ninefold_context *new_context(void) {
    ninefold_context *context = NULL;
    ninefold_status status = ninefold_context_new(&context);
    if (status != NINEFOLD_OK) fail("%s", ninefold_status_message(status));
    return context;
}

void check_search(Chunk *chunk, ninefold_status status) {
    /* Any further call for this chunk is just as late. */
    if (status == NINEFOLD_CANCELLED)
        ninefold_cancel(chunk->context);
    else if (status != NINEFOLD_OK)
        fail("%s", ninefold_status_message(status));
}

void *chunk_scratch(Chunk *chunk, size_t bytes) { return text_room(&chunk->scratch, bytes); }

static void wait_for_advance(void) {
    pipeline.idle++;
    pthread_cond_wait(&pipeline.advanced, &pipeline.lock);
    pipeline.idle--;
}

void chunk_flush(Chunk *chunk) {
    pthread_mutex_lock(&pipeline.lock);
    while (pipeline.oldest != chunk->number) wait_for_advance();
    pthread_mutex_unlock(&pipeline.lock);
    output_write(&chunk->header, &chunk->results, &chunk->messages);
}

/* A chunk whose turn has not come holds more, as its thread would otherwise stand idle. */
void chunk_flush_if_full(Chunk *chunk) {
    enum { FULL = 1 << 19, FULL_BEFORE_ITS_TURN = 4 << 20 };
    if (chunk->results.length >= (pipeline.oldest == chunk->number ? FULL : FULL_BEFORE_ITS_TURN))
        chunk_flush(chunk);
}

static void show_progress(const Chunk *chunk, size_t done, uint64_t solutions) {
    if (pipeline.oldest != chunk->number || !progress_is_due()) return;
    uint64_t limit = pipeline.task->solution_limit;
    if (solutions) {
        bool bounded = limit && limit != NINEFOLD_UNLIMITED;
        progress_show(bounded ? (double)solutions / (double)limit : -1, solutions, "solutions");
        return;
    }
    double share = done ? (double)done / (double)chunk->records.puzzles.count : 0;
    progress_show(chunk->fraction_before + share * (chunk->fraction_after - chunk->fraction_before),
                  chunk->records_before + done, "puzzles");
}

static bool on_progress(void *user, const ninefold_progress *progress) {
    Chunk *chunk = ((Worker *)user)->current;
    if (progress->long_count) {
        /* One chunk's long counts at a time, on every thread, and with the earlier answers out. */
        if (pipeline.task->report_finished)
            pipeline.task->report_finished(chunk, progress->finished);
        chunk_flush(chunk);
        ninefold_set_threads(chunk->context, pipeline.threads);
    } else if (pipeline.oldest == chunk->number) {
        /* The chunk that holds the others up gets their threads. */
        unsigned spare = pipeline.threads - pipeline.started + pipeline.idle;
        ninefold_set_threads(chunk->context, 1 + spare);
    }
    show_progress(chunk, progress->long_count ? progress->finished : progress->started,
                  progress->solutions);
    return seconds_elapsed() < pipeline.time_limit;
}

/* The first is the likeliest to be in the cache. */
static Chunk *first_unused(Worker *worker) {
    for (Chunk *chunk = worker->chunks; chunk < worker->chunks + CHUNKS_PER_WORKER; chunk++)
        if (!chunk->in_use) return chunk;
    return NULL;
}

static Chunk *free_chunk(Worker *worker) {
    pthread_mutex_lock(&pipeline.lock);
    Chunk *chunk = NULL;
    while (!(chunk = first_unused(worker))) wait_for_advance();
    chunk->in_use = true;
    pthread_mutex_unlock(&pipeline.lock);
    return chunk;
}

/* A chunk is read in less time than a sleeping thread takes to wake. */
static void lock_for_reading(void) {
    enum { TRIES = 1 << 14 };
    for (int k = 0; k < TRIES; k++)
        if (pthread_mutex_trylock(&pipeline.read_lock) == 0) return;
    pthread_mutex_lock(&pipeline.read_lock);
}

static bool read_chunk(Chunk *chunk) {
    Inputs *inputs = &pipeline.inputs;
    lock_for_reading();
    chunk->fraction_before = inputs_fraction(inputs);
    bool more = inputs_read(inputs, &chunk->records, &chunk->messages);
    chunk->fraction_after = inputs_fraction(inputs);
    chunk->source = inputs->name;
    chunk->argument = inputs->is_argument ? inputs->next : 0;
    chunk->exit_status = chunk->messages.length ? EXIT_TROUBLE : EXIT_SUCCESS;
    chunk->reported = 0;
    chunk->number = pipeline.chunks_read++;
    chunk->records_before = pipeline.records_read;
    pipeline.records_read += chunk->records.puzzles.count;
    if (pipeline.task->after_reading) pipeline.task->after_reading(chunk);
    pthread_mutex_unlock(&pipeline.read_lock);
    return more;
}

/* The thread that finishes the oldest chunk writes it, and any that were waiting behind it. */
static void finish_chunk(Chunk *chunk) {
    size_t places = CHUNKS_PER_WORKER * (size_t)pipeline.threads;
    pthread_mutex_lock(&pipeline.lock);
    if (chunk->exit_status > pipeline.exit_status) pipeline.exit_status = chunk->exit_status;
    pipeline.finished[chunk->number % places] = chunk;
    while (chunk && chunk->number == pipeline.oldest) {
        pipeline.finished[chunk->number % places] = NULL;
        pthread_mutex_unlock(&pipeline.lock);
        output_write(&chunk->header, &chunk->results, &chunk->messages);
        show_progress(chunk, chunk->records.puzzles.count, 0);
        pthread_mutex_lock(&pipeline.lock);
        chunk->in_use = false;
        chunk = pipeline.finished[++pipeline.oldest % places];
        pthread_cond_broadcast(&pipeline.advanced);
    }
    pthread_mutex_unlock(&pipeline.lock);
}

void prepare_output(Chunk *chunk, const Task *task) {
    unsigned size = ninefold_size(chunk->records.puzzles.box);
    chunk->task = task;
    chunk->symbols = style.symbols ? style.symbols : chunk->records.symbols;
    if (size <= 9 && memchr(chunk->symbols, '0', strnlen(chunk->symbols, size)))
        fail("--symbols: in grids up to 9x9, 0 would be read back as a blank");
    if (strlen(chunk->symbols) < size) {
        if (chunk->records.invalid < chunk->records.puzzles.count)
            fail("--symbols names %zu, and a %ux%u grid needs %u", strlen(chunk->symbols), size,
                 size, size);
        chunk->symbols = chunk->records.symbols;
    }
    chunk->header.length = 0;
    if (style.form == NINEFOLD_CSV) table_header(chunk);
}

static void *work(void *argument);

/* After a chunk's worth, each chunk earns the main thread more helpers, so that a small input
 * starts few. */
static void start_helpers(void) {
    for (unsigned more = pipeline.started; more && pipeline.started < pipeline.threads; more--) {
        Worker *worker = &pipeline.workers[pipeline.started++];
        if (start_thread(&worker->thread, work, worker)) continue;
        pipeline.started--;
        return;
    }
}

static void *work(void *argument) {
    Worker *worker = argument;
    if (!worker->context) worker->context = new_context();
    ninefold_set_guess_limit(worker->context,
                             option_number(OPT_MAX_GUESSES, 0, UINT64_MAX, NINEFOLD_UNLIMITED));
    ninefold_set_progress(worker->context, on_progress, worker);
    ninefold_set_progress_interval(worker->context, MILLISECONDS_BETWEEN_REPORTS);
    for (Chunk *chunk; read_chunk(chunk = free_chunk(worker)); finish_chunk(chunk)) {
        size_t count = chunk->records.puzzles.count;
        if (worker == pipeline.workers && !pipeline.task->in_turn &&
            chunk->records_before + count >= pipeline.inputs.options.batch)
            start_helpers();
        worker->current = chunk;
        chunk->context = worker->context;
        ninefold_set_threads(worker->context, pipeline.started > 1 ? 1 : pipeline.threads);
        if (seconds_elapsed() >= pipeline.time_limit) ninefold_cancel(worker->context);
        if (count) prepare_output(chunk, pipeline.task), pipeline.task->work(chunk);
    }
    pipeline.idle++;
    return NULL;
}

double option_time_limit(void) {
    const char *text = option_text(OPT_TIME_LIMIT);
    if (!text) return INFINITY;
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (*end || !(seconds > 0))
        fail("--time-limit takes a number of seconds above 0, not '%s'", text);
    return seconds;
}

static void *zeroed(size_t bytes) { return memset(resize(NULL, bytes), 0, bytes); }

/* Each chunk ends by emptying the lanes, which favours large ones. But each record of a thread's
 * first touches new memory, and the threads share a cache. Either number of 9x9 lines is whole
 * pages, which are quicker to write. */
static size_t quick_chunk_records(void) {
    enum { USUAL = 4096, LARGE = 8192, BYTES_TO_REPAY_LARGE = 4 << 20, MOST_THREADS_ON_LARGE = 4 };
    bool large = style.form == NINEFOLD_LINE && pipeline.threads <= MOST_THREADS_ON_LARGE &&
                 pipeline.inputs.total_bytes / pipeline.threads >= BYTES_TO_REPAY_LARGE;
    return large ? LARGE : USUAL;
}

static void free_worker(Worker *worker) {
    ninefold_context_free(worker->context);
    for (Chunk *chunk = worker->chunks; chunk < worker->chunks + CHUNKS_PER_WORKER; chunk++) {
        ninefold_records_clear(&chunk->records);
        text_free(&chunk->header);
        text_free(&chunk->results);
        text_free(&chunk->messages);
        text_free(&chunk->scratch);
    }
}

int run_pipeline(const Task *task) {
    ninefold_context *context = new_context();
    pipeline.task = task;
    pipeline.threads =
        (unsigned)option_number(OPT_THREADS, 1, NINEFOLD_MAX_THREADS, ninefold_threads(context));
    pipeline.time_limit = option_time_limit();
    pipeline.workers = zeroed(pipeline.threads * sizeof(Worker));
    pipeline.finished = zeroed(CHUNKS_PER_WORKER * sizeof(Chunk *) * pipeline.threads);
    pipeline.workers[0].context = context;
    pipeline.started = 1;
    inputs_open(&pipeline.inputs, arguments.operands, arguments.operand_count,
                (ninefold_read_options){.format = NINEFOLD_LINE + option_choice(OPT_FROM, -1),
                                        .box = option_box(),
                                        .column = option_text(OPT_COLUMN),
                                        .keep_fields = task->needs_fields || style_is_table()});
    pipeline.inputs.options.batch =
        task->chunk_records ? task->chunk_records : quick_chunk_records();

    work(&pipeline.workers[0]);
    for (unsigned k = 1; k < pipeline.started; k++) pthread_join(pipeline.workers[k].thread, NULL);
    output_close(pipeline.exit_status != EXIT_TROUBLE);
    for (unsigned k = 0; k < pipeline.started; k++) free_worker(&pipeline.workers[k]);
    free(pipeline.workers);
    free(pipeline.finished);
    return pipeline.exit_status;
}
