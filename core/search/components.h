/* Independent components: groups of open variables that no constraint links to any other. */
#ifndef CORE_SEARCH_COMPONENTS_H
#define CORE_SEARCH_COMPONENTS_H

#include "core/engine/store.h"

/* Remembers what one round of walks has reached. */
struct walker {
    const struct store *store;
    uint64_t round;
    uint64_t *variable_seen, *constraint_seen; /* the last round that reached each */
    const struct constraint **links;           /* the constraints that the last walk met */
    size_t link_count;
    size_t depth; /* how many links from its start the last walk got */
};

struct walker walker_new(const struct store *store);

/* Begins a round, in which no variable has been reached. */
static inline void walker_restart(struct walker *walker)
{
    walker->round++;
}

/* Writes the component of `start` to `members`, nearest first, and returns its size. That is 0 if
 * `start` is placed, or was reached earlier in this round. Implied constraints link nothing. */
size_t walk_component(struct walker *walker, int start, int *members);

#endif
