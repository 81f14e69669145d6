#include "search/crew.h"

#include <signal.h>
#include <time.h>

#include "search/general/general.h"
#include "start_thread.h"

/* Nanoseconds. */
enum {
    WORK_BEFORE_HELPERS = 150 * 1000,
    LONGEST_WAIT = 2 * 1000 * 1000,
    SECOND = 1000 * 1000 * 1000,
};

static uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * SECOND + (uint64_t)time.tv_nsec;
}

void nf_crew_open(Crew *crew, ninefold_context *context) {
    *crew = (Crew){.context = context,
                   .threads = context->threads,
                   .stopped = atomic_load(&context->cancelled),
                   .lock = PTHREAD_MUTEX_INITIALIZER,
                   .changed = PTHREAD_COND_INITIALIZER};
    context->workers[0].crew = crew;
}

ninefold_status nf_crew_close(Crew *crew) {
    pthread_cond_destroy(&crew->changed);
    pthread_mutex_destroy(&crew->lock);
    if (!atomic_load(&crew->stopped)) return NINEFOLD_OK;
    atomic_store(&crew->context->cancelled, false);
    return crew->out_of_memory ? NINEFOLD_OUT_OF_MEMORY : NINEFOLD_CANCELLED;
}

static void *help(void *argument) {
    Worker *worker = argument;
    Crew *crew = worker->crew;
    crew->work(worker);
    pthread_mutex_lock(&crew->lock);
    crew->helpers_at_work--;
    pthread_cond_broadcast(&crew->changed);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void start_helpers(Crew *crew) {
    ninefold_context *context = crew->context;
    if (crew->helpers + 1 >= context->threads || !crew->helpers_wanted) return;
    uint64_t wanted = crew->helpers_wanted(crew);
    if (wanted > context->threads - 1) wanted = context->threads - 1;
    if (wanted <= crew->helpers) return;

    /* Helpers inherit this mask, so signals go on reaching the program's own threads. */
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    pthread_mutex_lock(&crew->lock);
    while (crew->helpers < wanted) {
        Worker *worker = &context->workers[crew->helpers + 1];
        worker->crew = crew;
        if (!start_thread(&worker->thread, help, worker)) {
            crew->helpers_wanted = NULL;
            break;
        }
        crew->helpers++;
        crew->helpers_at_work++;
    }
    pthread_mutex_unlock(&crew->lock);
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
    if (context->workers_used <= crew->helpers) context->workers_used = crew->helpers + 1;
}

WalkEnd nf_walk(Crew *crew, Walk *walk) {
    if (!HAS_GENERAL_ENGINE || shape_of(walk->box).size == 9)
        return crew->context->isa->single(walk);
    WalkEnd end = nf_general_walk(walk);
    if (end != WALK_OUT_OF_MEMORY) return end;
    crew->out_of_memory = crew->stopped = true;
    return WALK_GAVE_UP;
}

static void report_progress(Crew *crew) {
    const ninefold_context *context = crew->context;
    crew->report_is_due = false;
    if (!context->progress || atomic_load(&crew->stopped)) return;
    ninefold_progress progress = {.started = atomic_load(&crew->started_puzzles),
                                  .long_count = crew->long_count,
                                  .finished = atomic_load(&crew->finished_puzzles),
                                  .solutions = atomic_load(&crew->solutions)};
    if (!context->progress(context->progress_user, &progress)) atomic_store(&crew->stopped, true);
    crew->next_report = now() + context->report_interval;
}

ninefold_status nf_report_between_calls(const ninefold_context *context, uint64_t *due,
                                        size_t started) {
    if (!context->progress) return NINEFOLD_OK;
    uint64_t time = now();
    if (!*due) *due = time + context->report_interval;
    if (time < *due) return NINEFOLD_OK;
    bool goes_on =
        context->progress(context->progress_user, &(ninefold_progress){.started = started});
    *due = now() + context->report_interval;
    return goes_on ? NINEFOLD_OK : NINEFOLD_CANCELLED;
}

bool nf_should_stop(Worker *worker) {
    Crew *crew = worker->crew;
    if (atomic_load(&crew->context->cancelled)) atomic_store(&crew->stopped, true);
    if (worker == crew->context->workers && !atomic_load(&crew->stopped)) {
        uint64_t time = now();
        if (!crew->began) crew->began = time;
        if (!crew->next_report) crew->next_report = time + crew->context->report_interval;
        if (crew->surely_large || time - crew->began >= WORK_BEFORE_HELPERS) start_helpers(crew);
        if (time >= crew->next_report || crew->report_is_due) report_progress(crew);
    }
    return atomic_load(&crew->stopped);
}

bool nf_walk_should_stop(Walk *walk) { return nf_should_stop(walk->user); }

void nf_crew_wait(Worker *worker) {
    Crew *crew = worker->crew;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += LONGEST_WAIT;
    if (until.tv_nsec >= SECOND) until.tv_sec++, until.tv_nsec -= SECOND;
    if (pthread_cond_timedwait(&crew->changed, &crew->lock, &until) == 0) return;
    pthread_mutex_unlock(&crew->lock);
    nf_should_stop(worker);
    pthread_mutex_lock(&crew->lock);
}

void nf_crew_run(Crew *crew) {
    Worker *workers = crew->context->workers;
    crew->began = 0;
    crew->work(&workers[0]);
    crew->helpers_wanted = NULL;
    crew->surely_large = false;
    if (crew->helpers == 0) return;
    pthread_mutex_lock(&crew->lock);
    while (crew->helpers_at_work) nf_crew_wait(&workers[0]);
    pthread_mutex_unlock(&crew->lock);
    for (; crew->helpers; crew->helpers--) pthread_join(workers[crew->helpers].thread, NULL);
}
