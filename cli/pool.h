/* Threads that work on chunks in any order, and send their output in the order submitted.
 *
 *     oldest              unclaimed          newest
 *       [busy] [finished] [busy] [waiting] [waiting]
 *
 * The oldest chunk has the turn: only its thread may use the output. The queue's length is bounded,
 * so one slow puzzle holds up the reader before it can fill memory. */
#ifndef CLI_POOL_H
#define CLI_POOL_H

#include <pthread.h>

#include "cli/chunk.h"

struct pool {
    const struct run *run;
    struct output *output;
    size_t jobs;
    atomic_size_t chunk_size; /* how many tasks make about a millisecond's work */

    pthread_t *threads; /* these three are for the thread that submits */
    size_t thread_count;
    struct workspace workspace;

    pthread_mutex_t lock; /* guards changes to all that follows */
    pthread_cond_t submitted, turn_passed, has_room;
    _Atomic(struct chunk *) oldest;
    struct chunk *unclaimed, *newest, *spares;
    size_t queued;
    bool closed;
};

void pool_start(struct pool *pool, const struct run *run, struct output *output);

/* An empty chunk, once the queue has room for it. NULL if there is no memory. */
struct chunk *pool_take(struct pool *pool);

/* Threads start only if `in_parallel`. With none, the work is done before this returns. */
void pool_submit(struct pool *pool, struct chunk *chunk, bool in_parallel);

/* Waits until everything has been sent, and frees the pool. */
void pool_finish(struct pool *pool);

/* In worker.c, which uses the two below. A chunk that has the turn keeps it until this returns. */
void work_through(struct pool *pool, struct chunk *chunk, struct workspace *workspace);
bool pool_has_turn(struct pool *pool, const struct chunk *chunk);
void pool_await_turn(struct pool *pool, const struct chunk *chunk);

#endif
