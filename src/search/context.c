#include "search/context.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum { USUAL_REPORT_MILLISECONDS = 20 };

static const char *const engine_names[] = {"auto", "single", "batch"};

static unsigned available_cpus(void) {
    long count = 0;
#if defined(__linux__)
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) count = CPU_COUNT(&allowed);
#endif
    if (count < 1) count = sysconf(_SC_NPROCESSORS_ONLN);
    return count < 1 ? 1 : count > NINEFOLD_MAX_THREADS ? NINEFOLD_MAX_THREADS : (unsigned)count;
}

static ninefold_status obey_environment(ninefold_context *context) {
    const char *isa = getenv("NINEFOLD_ISA"), *engine = getenv("NINEFOLD_ENGINE");
    ninefold_status status = isa && *isa ? ninefold_set_isa(context, isa) : NINEFOLD_OK;
    if (status == NINEFOLD_OK && engine && *engine) status = ninefold_set_engine(context, engine);
    return status == NINEFOLD_BAD_ARGUMENT ? NINEFOLD_BAD_ENVIRONMENT : status;
}

ninefold_status ninefold_context_new(ninefold_context **context) {
    if (!context) return NINEFOLD_BAD_ARGUMENT;
    ninefold_context *made = *context = calloc(1, sizeof *made);
    if (!made) return NINEFOLD_OUT_OF_MEMORY;
    made->isa = nf_best_isa();
    made->threads = available_cpus();
    made->guess_limit = NINEFOLD_UNLIMITED;
    made->workers_used = 1;
    ninefold_set_progress_interval(made, USUAL_REPORT_MILLISECONDS);
    ninefold_status status = obey_environment(made);
    if (status != NINEFOLD_OK) {
        free(made);
        *context = NULL;
    }
    return status;
}

static void release_batch_memory(ninefold_context *context) {
    for (unsigned k = 0; k < context->workers_used; k++) {
        free(context->workers[k].allocation);
        context->workers[k].allocation = NULL;
    }
}

void ninefold_context_free(ninefold_context *context) {
    if (!context) return;
    release_batch_memory(context);
    for (Worker *worker = context->workers; worker < context->workers + context->workers_used;
         worker++) {
        if (worker->logic) worker->free_logic(worker->logic);
        ninefold_context_free(worker->inner);
    }
    free(context);
}

void *nf_batch_memory(const ninefold_context *context, Worker *worker) {
    /* calloc leaves the pages of the deep stack levels untouched, which aligned_alloc and memset
     * would not. */
    if (!worker->allocation)
        worker->allocation = calloc(1, context->isa->batch->memory_size + BATCH_ALIGNMENT);
    char *start = worker->allocation;
    return start ? start + -(uintptr_t)start % BATCH_ALIGNMENT : NULL;
}

ninefold_status ninefold_set_threads(ninefold_context *context, unsigned threads) {
    if (!context || threads > NINEFOLD_MAX_THREADS) return NINEFOLD_BAD_ARGUMENT;
    context->threads = threads ? threads : available_cpus();
    return NINEFOLD_OK;
}

unsigned ninefold_threads(const ninefold_context *context) { return context->threads; }

void ninefold_set_guess_limit(ninefold_context *context, uint64_t guesses) {
    context->guess_limit = guesses;
}

ninefold_status ninefold_set_isa(ninefold_context *context, const char *name) {
    if (!context || !name) return NINEFOLD_BAD_ARGUMENT;
    const Isa *isa = nf_best_isa();
    ninefold_status status = strcmp(name, "auto") == 0 ? NINEFOLD_OK : nf_find_isa(name, &isa);
    if (status != NINEFOLD_OK) return status;
    if (isa != context->isa) release_batch_memory(context);
    context->isa = isa;
    return NINEFOLD_OK;
}

ninefold_status ninefold_set_engine(ninefold_context *context, const char *name) {
    if (!context || !name) return NINEFOLD_BAD_ARGUMENT;
    for (EngineChoice engine = ENGINE_AUTO; engine <= ENGINE_BATCH; engine++) {
        if (strcmp(name, engine_names[engine]) != 0) continue;
        context->engine = engine;
        return NINEFOLD_OK;
    }
    return NINEFOLD_BAD_ARGUMENT;
}

const char *ninefold_isa(const ninefold_context *context) { return context->isa->name; }

const char *ninefold_engine(const ninefold_context *context) {
    return engine_names[context->engine];
}

void ninefold_set_progress(ninefold_context *context, ninefold_progress_callback *callback,
                           void *user) {
    context->progress = callback;
    context->progress_user = user;
}

void ninefold_set_progress_interval(ninefold_context *context, uint32_t milliseconds) {
    context->report_interval = (uint64_t)milliseconds * 1000 * 1000;
}

void ninefold_cancel(ninefold_context *context) { atomic_store(&context->cancelled, true); }
