/* Propagators, and the queue in which they wait: cheap ones first, and otherwise in order. */
#ifndef CORE_ENGINE_QUEUE_H
#define CORE_ENGINE_QUEUE_H

#include "core/engine/model.h"

/* One filter at work on one constraint. */
struct propagator {
    pm_filter *filter; /* the technique's one-word filter if that serves, and otherwise NULL */
    const pm_technique *technique;
    const struct constraint *constraint;
    const int *scope;
    struct propagator *next; /* in the queue */
    uint32_t count;
    uint8_t cost;    /* below COSTS */
    uint8_t wake;    /* a pm_wake */
    bool waiting;    /* in the queue, or not to be woken just now */
    bool idempotent; /* it has nothing to add to its own changes */
};

enum { COSTS = 16 };

struct queue {
    uint32_t occupied; /* bit c: some propagator of cost c is waiting */
    struct propagator *first[COSTS];
    struct propagator **last[COSTS]; /* the link that ends each line */
};

static inline void queue_start(struct queue *queue)
{
    queue->occupied = 0;
    for (int cost = 0; cost < COSTS; cost++)
        queue->last[cost] = &queue->first[cost];
}

static inline void queue_push(struct queue *queue, struct propagator *propagator)
{
    if (propagator->waiting)
        return;
    propagator->waiting = true;
    propagator->next = NULL;
    *queue->last[propagator->cost] = propagator;
    queue->last[propagator->cost] = &propagator->next;
    queue->occupied |= 1U << propagator->cost;
}

static inline struct propagator *queue_pop(struct queue *queue)
{
    if (!queue->occupied)
        return NULL;
    int cost = __builtin_ctz(queue->occupied);
    struct propagator *propagator = queue->first[cost];
    queue->first[cost] = propagator->next;
    if (!propagator->next) {
        queue->last[cost] = &queue->first[cost];
        queue->occupied &= ~(1U << cost);
    }
    propagator->waiting = false;
    return propagator;
}

static inline void queue_clear(struct queue *queue)
{
    while (queue_pop(queue))
        continue;
}

#endif
