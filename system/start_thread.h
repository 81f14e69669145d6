/* How both the library and the command start a thread. It knows nothing of either. */
#ifndef SYSTEM_START_THREAD_H
#define SYSTEM_START_THREAD_H

#include <pthread.h>
#include <sched.h>
#include <stdbool.h>

/* Linux may leave a new thread on its parent's CPU for many milliseconds while another is idle. So
 * the thread is barred from that CPU until it has been placed. False if it cannot be started. */
static inline bool start_thread(pthread_t *thread, void *(*work)(void *), void *argument) {
#if defined(__GLIBC__)
    cpu_set_t allowed;
    pthread_attr_t elsewhere;
    int here = sched_getcpu();
    if (here >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0 &&
        CPU_COUNT(&allowed) > 1 && pthread_attr_init(&elsewhere) == 0) {
        cpu_set_t others = allowed;
        CPU_CLR(here, &others);
        bool started = pthread_attr_setaffinity_np(&elsewhere, sizeof others, &others) == 0 &&
                       pthread_create(thread, &elsewhere, work, argument) == 0;
        pthread_attr_destroy(&elsewhere);
        if (started) return pthread_setaffinity_np(*thread, sizeof allowed, &allowed), true;
    }
#endif
    return pthread_create(thread, NULL, work, argument) == 0;
}

#endif
