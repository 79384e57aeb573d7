/* The store: the domains, the trail that can undo changes to them, and the propagators. */
#ifndef CORE_ENGINE_STORE_H
#define CORE_ENGINE_STORE_H

#include "core/base/budget.h"
#include "core/engine/context.h"
#include "core/engine/ladder.h"
#include "core/engine/queue.h"

/* A variable's domain before a change. */
struct trail_entry {
    pm_set domain;
    int variable;
};

struct store {
    pm_puzzle *puzzle;
    struct arena *arena;
    struct workspace *workspace;
    pm_context *context;
    size_t count; /* of variables */
    pm_set *domains;

    struct trail_entry *trail;
    size_t trail_length;

    struct propagator *propagators;
    size_t propagator_count;
    /* Variable v wakes watchers[first_watcher[v]] up to watchers[first_watcher[v + 1]]. */
    struct propagator **watchers;
    uint32_t *first_watcher;
    struct queue waiting;

    pm_set *gathered;                /* the domains that a filter is working on */
    const struct constraint *failed; /* whose filter last found a contradiction */
};

enum purpose {
    TO_DEDUCE, /* the chosen techniques and nothing else */
    TO_SEARCH  /* also tests each constraint once it is filled in, so no wrong answer gets by */
};

/* A store in `arena` with a copy of `domains`, none of them empty. Every propagator is waiting. */
struct store *store_new(pm_puzzle *puzzle, struct arena *arena, const pm_set *domains,
                        rung_set techniques, enum purpose purpose);

/* Cuts a domain down to a smaller one that is not empty, and wakes its watchers. */
static inline void store_narrow(struct store *store, int variable, pm_set domain)
{
    store->trail[store->trail_length++] = (struct trail_entry){store->domains[variable], variable};
    store->domains[variable] = domain;
    struct propagator **end = &store->watchers[store->first_watcher[variable + 1]];
    for (struct propagator **next = &store->watchers[store->first_watcher[variable]]; next < end;
         next++)
        queue_push(&store->waiting, *next);
}

/* Puts the domains back as they were when the trail had this length. */
static inline void store_undo(struct store *store, size_t trail_length)
{
    while (store->trail_length > trail_length) {
        const struct trail_entry *entry = &store->trail[--store->trail_length];
        store->domains[entry->variable] = entry->domain;
    }
}

#endif
