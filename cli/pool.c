/* The queue of chunks, and the threads that serve it. */
#include "cli/pool.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

enum { CHUNKS_PER_JOB = 16, STACK_BYTES = 8 * 1024 * 1024 };

/* Long enough to hide the cost of a lock and a write; short enough to share work evenly. */
static const double CHUNK_SECONDS = 0.001;

/* The cores that this process may use, which under a scheduler are not all that there are. */
static size_t usable_cores(void)
{
    cpu_set_t cores;
    long count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                                 : sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (size_t)count : 1;
}

void pool_start(struct pool *pool, const struct run *run, struct output *output)
{
    *pool = (struct pool){.run = run,
                          .output = output,
                          .jobs = run->options.jobs ? run->options.jobs : usable_cores(),
                          .chunk_size = 1,
                          .lock = PTHREAD_MUTEX_INITIALIZER,
                          .submitted = PTHREAD_COND_INITIALIZER,
                          .turn_passed = PTHREAD_COND_INITIALIZER,
                          .has_room = PTHREAD_COND_INITIALIZER};
}

bool pool_has_turn(struct pool *pool, const struct chunk *chunk)
{
    return atomic_load(&pool->oldest) == chunk;
}

void pool_await_turn(struct pool *pool, const struct chunk *chunk)
{
    pthread_mutex_lock(&pool->lock);
    while (!pool_has_turn(pool, chunk))
        pthread_cond_wait(&pool->turn_passed, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

/* Sizes grow slowly, since one quick puzzle says little about the next. */
static void learn_pace(struct pool *pool, size_t tasks, double seconds)
{
    size_t size = 2 * tasks;
    if (2 * seconds > CHUNK_SECONDS)
        size = 1 + (size_t)((double)tasks * CHUNK_SECONDS / seconds);
    atomic_store(&pool->chunk_size, size);
}

/* With the lock held. Whoever finishes the oldest chunk also sends those that waited behind it. */
static void send_finished(struct pool *pool)
{
    struct chunk *chunk;
    while ((chunk = atomic_load(&pool->oldest)) && chunk->finished) {
        pthread_mutex_unlock(&pool->lock);
        outbox_send(&chunk->outbox, pool->output);
        output_show_progress(pool->output, NULL);
        pthread_mutex_lock(&pool->lock);
        atomic_store(&pool->oldest, chunk->next);
        chunk->next = pool->spares;
        pool->spares = chunk;
        pool->queued--;
    }
    pthread_cond_broadcast(&pool->turn_passed);
    /* Waking the reader takes a core from the workers, so let it find plenty to do. */
    if (pool->queued <= pool->jobs * CHUNKS_PER_JOB / 2 || !pool->unclaimed)
        pthread_cond_signal(&pool->has_room);
}

/* With the lock held, which it lets go meanwhile. */
static void work_on_next(struct pool *pool, struct workspace *workspace)
{
    struct chunk *chunk = pool->unclaimed;
    pool->unclaimed = chunk->next;
    pthread_mutex_unlock(&pool->lock);
    double started = clock_seconds();
    work_through(pool, chunk, workspace);
    learn_pace(pool, chunk->count, clock_seconds() - started);
    pthread_mutex_lock(&pool->lock);
    chunk->finished = true;
    if (pool_has_turn(pool, chunk))
        send_finished(pool);
}

static void *serve(void *argument)
{
    struct pool *pool = argument;
    struct workspace workspace = {0};
    pthread_mutex_lock(&pool->lock);
    while (pool->unclaimed || !pool->closed) {
        if (pool->unclaimed) {
            work_on_next(pool, &workspace);
        } else {
            pthread_cond_signal(&pool->has_room);
            pthread_cond_wait(&pool->submitted, &pool->lock);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    workspace_destroy(&workspace);
    return NULL;
}

/* If the system will not give another thread, the work goes on with those that there are. */
static void add_thread(struct pool *pool)
{
    if (!pool->threads)
        pool->threads = calloc(pool->jobs, sizeof *pool->threads);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    if (pool->threads &&
        pthread_create(&pool->threads[pool->thread_count], &attributes, serve, pool) == 0)
        pool->thread_count++;
    pthread_attr_destroy(&attributes);
}

/* With the lock held. */
static struct chunk *take_spare(struct pool *pool)
{
    struct chunk *chunk = pool->spares;
    if (chunk) {
        pool->spares = chunk->next;
        chunk_clear(chunk);
    }
    return chunk;
}

struct chunk *pool_take(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    struct chunk *chunk = take_spare(pool);
    if (!chunk && pool->queued < pool->jobs * CHUNKS_PER_JOB)
        chunk = chunk_new();
    while (!chunk && pool->queued) {
        pthread_cond_wait(&pool->has_room, &pool->lock);
        chunk = take_spare(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return chunk;
}

void pool_submit(struct pool *pool, struct chunk *chunk, bool in_parallel)
{
    if (in_parallel && pool->jobs > 1 && pool->thread_count < pool->jobs)
        add_thread(pool);
    pthread_mutex_lock(&pool->lock);
    chunk->next = NULL;
    if (pool->queued++)
        pool->newest->next = chunk;
    else
        atomic_store(&pool->oldest, chunk);
    pool->newest = chunk;
    if (!pool->unclaimed)
        pool->unclaimed = chunk;
    if (!pool->thread_count)
        work_on_next(pool, &pool->workspace);
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_signal(&pool->submitted);
}

void pool_finish(struct pool *pool)
{
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pthread_cond_broadcast(&pool->submitted);
    pthread_mutex_unlock(&pool->lock);
    for (size_t i = 0; i < pool->thread_count; i++)
        pthread_join(pool->threads[i], NULL);
    free(pool->threads);
    while (pool->spares)
        free(take_spare(pool));
    workspace_destroy(&pool->workspace);
}
