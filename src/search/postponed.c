/* Threads that share a count lose a moment at its start and end. So while counts prove short each
 * thread takes its own, and otherwise all join the oldest, whose answer is the next to be shown. */
#include "search/postponed.h"

#include "search/general/general.h"
#include "search/long_count.h"

/* Solutions and guesses together: a few tenths of a second. */
enum { SHORT_EFFORT = 1 << 25 };

typedef struct Entry {
    Count count;
    unsigned guests; /* the threads that have joined the one on whose stack this lies */
    struct Entry *next;
} Entry;

/* All but `ended` is under the crew's lock. */
typedef struct {
    const Job *job;
    Entry *running; /* oldest first */
    size_t next;    /* the first puzzle that is still postponed, or the number of puzzles */
    bool last_was_short;
    atomic_size_t ended;
} Queue;

static size_t next_postponed(const Job *job, size_t from) {
    const uint8_t *found =
        memchr(job->verdicts + from, VERDICT_POSTPONED, job->puzzles.count - from);
    return found ? (size_t)(found - job->verdicts) : job->puzzles.count;
}

static bool is_short(const Entry *entry) {
    return entry->count.tally.solutions + entry->count.tally.guesses < SHORT_EFFORT;
}

static bool any_waiting(const Queue *queue) { return queue->next < queue->job->puzzles.count; }

static void set_oldest(Crew *crew, size_t index) {
    if (crew->finished_puzzles == index) return;
    crew->solutions = 0;
    crew->finished_puzzles = index;
    crew->report_is_due = true;
}

/* These two are called with the crew's lock, and leave it only while they count. */

static void join_count(Worker *worker, Entry *entry) {
    Crew *crew = worker->crew;
    entry->guests++;
    pthread_mutex_unlock(&crew->lock);
    nf_help_count(worker, &entry->count);
    pthread_mutex_lock(&crew->lock);
    if (--entry->guests == 0) pthread_cond_broadcast(&crew->changed);
}

static void start_count(Worker *worker, Queue *queue) {
    Crew *crew = worker->crew;
    Entry entry, **place = &queue->running;
    entry.guests = 0, entry.next = NULL;
    nf_open_count(&entry.count, queue->job, queue->next);
    queue->next = next_postponed(queue->job, queue->next + 1);
    while (*place) place = &(*place)->next;
    *place = &entry;
    pthread_mutex_unlock(&crew->lock);
    nf_lead_count(worker, &entry.count);
    pthread_mutex_lock(&crew->lock);

    while (entry.guests) nf_crew_wait(worker);
    nf_record_tally(&entry.count.tally);
    queue->last_was_short = is_short(&entry);
    queue->ended++;
    for (place = &queue->running; *place != &entry;) place = &(*place)->next;
    *place = entry.next;
    if (queue->running || any_waiting(queue))
        set_oldest(crew, queue->running ? queue->running->count.tally.index : queue->next);
}

static void work_on_queue(Worker *worker) {
    Crew *crew = worker->crew;
    Queue *queue = crew->task;
    for (bool found = true; found && !nf_should_stop(worker);) {
        pthread_mutex_lock(&crew->lock);
        Entry *oldest = queue->running;
        while (oldest && oldest->count.tally.ended) oldest = oldest->next;
        found = oldest || any_waiting(queue);
        if (oldest && !(any_waiting(queue) && queue->last_was_short && is_short(oldest)))
            join_count(worker, oldest);
        else if (found)
            start_count(worker, queue);
        pthread_mutex_unlock(&crew->lock);
    }
}

static uint64_t helpers_for_queue(const Crew *crew) {
    const Tally *own = crew->context->workers[0].tally;
    return own && !own->ended ? ((const Queue *)crew->task)->ended + nf_helpers_earned(own) : 0;
}

static void count_each_in_parts(Crew *crew, const Job *job, size_t index) {
    for (; index < job->puzzles.count; index = next_postponed(job, index + 1)) {
        set_oldest(crew, index);
        if (nf_should_stop(crew->context->workers)) return;
        nf_count_in_parts(crew, job, index);
    }
}

void nf_run_postponed(Crew *crew, const Job *job) {
    Queue queue = {.job = job, .next = next_postponed(job, 0)};
    crew->long_count = true;
    crew->report_is_due = true;
    crew->finished_puzzles = queue.next;
    if (HAS_GENERAL_ENGINE && !is_9x9(job)) return count_each_in_parts(crew, job, queue.next);
    crew->task = &queue;
    crew->work = work_on_queue;
    crew->helpers_wanted = helpers_for_queue;
    nf_crew_run(crew);
    crew->task = NULL;
}
