/* The one way to watch the engine. When nobody does, each event costs one test of a pointer. */
#ifndef CORE_ENGINE_OBSERVER_H
#define CORE_ENGINE_OBSERVER_H

#include "core/engine/queue.h"

enum event_kind {
    EVENT_RUN,    /* `propagator` has left the queue, and is about to filter */
    EVENT_NARROW, /* `variable` has lost values */
    EVENT_WAKE,   /* so `propagator` has joined the queue */
    EVENT_FAIL,   /* `propagator` found a contradiction; `variable` was emptied, or is -1 */
    EVENT_DECIDE, /* a search is about to narrow `variable`, at `depth`, which counts from 1 */
    EVENT_UNDO    /* the domains are again as they were before the decision at `depth` */
};

struct event {
    enum event_kind kind;
    const struct propagator *propagator;
    int variable;
    size_t depth;
};

struct observer {
    void (*hear)(struct observer *observer, struct event event);
};

#endif
