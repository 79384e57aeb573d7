/* The store: the domains, the trail that can undo changes to them, and who watches each one.
 *
 * Search must often go back. Copying every domain at each step would cost the size of the puzzle,
 * so the trail keeps just the words that were overwritten, and going back writes them in again,
 * latest first. That costs as much as the changes did:
 *
 *     x: {1,2,3} -> {2,3} -> {3}      trail: (x, {1,2,3}) (x, {2,3}) */
#ifndef CORE_ENGINE_STORE_H
#define CORE_ENGINE_STORE_H

#include "core/engine/context.h"
#include "core/engine/marks.h"
#include "core/engine/observer.h"

/* A word of the marks before a change. Any of a variable's holes come just before its bounds. */
struct trail_entry {
    pm_set old;
    uint32_t word;
};

struct store {
    const struct model *model;
    struct arena
        *arena;      /* the trail grows in it, so do not rewind it past the store's last change */
    size_t count;    /* of variables */
    pm_set *domains; /* marks */
    LIST(struct trail_entry) trail;

    struct propagator *propagators;
    size_t propagator_count;
    /* Variable v wakes watchers[first_watcher[v]] up to watchers[first_watcher[v + 1]]. */
    struct propagator **watchers;
    uint32_t *first_watcher;
    struct queue waiting;
    struct observer *observer; /* may be NULL */

    pm_set *words;       /* the domains that a one-word filter is working on */
    pm_domain *gathered; /* those of a wide filter */
    /* Bounds can creep a long way in one propagation, so they are saved just once in each: only if
     * their latest entry on the trail is before this one. */
    size_t saved_from;
    size_t *latest_entry;
};

struct propagator propagator_new(const struct constraint *constraint,
                                 const pm_technique *technique);

/* A store with a copy of `marks`, none of them empty. It keeps `propagators`, and all are waiting.
 */
struct store *store_new(const struct model *model, struct arena *arena, const pm_set *marks,
                        struct propagator *propagators, size_t count);

static inline pm_domain store_domain(const struct store *store, int variable)
{
    return domain_in(store->model, store->domains, variable);
}

static inline bool store_is_open(const struct store *store, int variable)
{
    return is_open(store->model, store->domains, variable);
}

static inline void store_tell(const struct store *store, struct event event)
{
    event.store = store;
    if (store->observer)
        store->observer->hear(store->observer, event);
}

/* Views of a constraint's domains, in `gathered`. */
pm_domain *store_gather(const struct store *store, const struct constraint *constraint);

void store_wake_aloud(struct store *store, int variable, pm_wake change);

/* Queues the watchers that care about this kind of change. */
static inline void store_wake(struct store *store, int variable, pm_wake change)
{
    if (store->observer) {
        store_wake_aloud(store, variable, change);
        return;
    }
    struct propagator **end = &store->watchers[store->first_watcher[variable + 1]];
    for (struct propagator **next = &store->watchers[store->first_watcher[variable]]; next < end;
         next++)
        if ((*next)->wake <= change)
            queue_push(&store->waiting, *next);
}

static inline void store_write(struct store *store, uint32_t word, pm_set bits)
{
    *PUSH(store->arena, store->trail) = (struct trail_entry){store->domains[word], word};
    store->domains[word] = bits;
}

/* Cuts a one-word domain down to a smaller one that is not empty. */
static inline void store_narrow_word(struct store *store, int variable, pm_set domain)
{
    pm_set lost = store->domains[variable] ^ domain;
    bool moves_a_bound = (lost > domain) | ((lost & ((domain & -domain) - 1)) != 0);
    store_write(store, (uint32_t)variable, domain);
    store_wake(store, variable, domain & (domain - 1) ? moves_a_bound : PM_ON_FIXED);
}

/* Keeps only the values of a variable that are in `kept`. False if none are: it is then unchanged.
 */
bool store_narrow(struct store *store, int variable, const pm_domain *kept);

/* Puts the domains back as they were when the trail had this length. */
static inline void store_undo(struct store *store, size_t trail_length)
{
    while (store->trail.count > trail_length) {
        const struct trail_entry *entry = &store->trail.items[--store->trail.count];
        store->domains[entry->word] = entry->old;
    }
}

/* What a variable's domain was before entry `at` of the trail, given what it was just after. */
pm_domain store_domain_before(const struct store *store, struct arena *arena, size_t at,
                              const pm_domain *after);

#endif
