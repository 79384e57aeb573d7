/* Propagators, and the queue in which they wait: cheap ones first, and otherwise in order. */
#ifndef CORE_CONSTRAINT_QUEUE_H
#define CORE_CONSTRAINT_QUEUE_H

#include "core/constraint/model.h"

/* One filter at work on one constraint. */
struct propagator {
    pm_filter *filter;
    const struct constraint *constraint;
    const int *variables;
    uint32_t count;
    uint8_t cost;    /* below COSTS */
    bool waiting;    /* in the queue, or not to be woken just now */
    bool idempotent; /* it has nothing to add to its own changes */
};

enum { COSTS = 16 };

/* A ring, with more slots than there are propagators of its cost. */
struct line {
    struct propagator **slots;
    uint32_t first, end, mask;
};

struct queue {
    uint32_t occupied; /* bit c: some propagator of cost c is waiting */
    struct line lines[COSTS];
};

/* No processor could predict whether it is waiting already. So it is written to the free slot in
 * any case, and the line grows only if it was not. */
static inline void queue_push(struct queue *queue, struct propagator *propagator)
{
    struct line *line = &queue->lines[propagator->cost];
    uint32_t joins = !propagator->waiting;
    line->slots[line->end & line->mask] = propagator;
    line->end += joins;
    queue->occupied |= joins << propagator->cost;
    propagator->waiting = true;
}

static inline struct propagator *queue_pop(struct queue *queue)
{
    if (!queue->occupied)
        return NULL;
    int cost = __builtin_ctz(queue->occupied);
    struct line *line = &queue->lines[cost];
    struct propagator *propagator = line->slots[line->first++ & line->mask];
    queue->occupied ^= (uint32_t)(line->first == line->end) << cost;
    propagator->waiting = false;
    return propagator;
}

static inline void queue_clear(struct queue *queue)
{
    while (queue_pop(queue))
        continue;
}

#endif
