/* The one way to watch the engine. When nobody does, each event costs one test of a pointer. */
#ifndef CORE_ENGINE_OBSERVER_H
#define CORE_ENGINE_OBSERVER_H

#include "core/engine/queue.h"

enum event_kind {
    EVENT_BEGIN,    /* the observer has been given to `store`, whose queue may be full already */
    EVENT_RUN,      /* `propagator` has left the queue, and is about to filter */
    EVENT_NARROW,   /* `variable` has lost values */
    EVENT_WAKE,     /* so `propagator` has joined the queue */
    EVENT_FIXPOINT, /* the queue is empty, so whatever narrows a domain next is no filter */
    /* `propagator` found a contradiction, or if that is NULL, the objective's bound did. `variable`
     * was emptied, or is -1. The queue is about to be cleared. */
    EVENT_FAIL,
    /* A search is about to narrow `variable` to `kept`, at `depth`, which counts from 1. A depth of
     * 0 is for the last branch of a decision, which is never undone by itself. */
    EVENT_DECIDE,
    EVENT_UNDO,   /* the domains are again as they were before the decision at `depth` */
    EVENT_RESTART /* every decision has been undone, but not the last branches above them all */
};

struct event {
    enum event_kind kind;
    const struct propagator *propagator;
    int variable;
    size_t depth;
    const pm_domain *kept;
    const struct store *store;
};

struct observer {
    void (*hear)(struct observer *observer, struct event event);
};

#endif
