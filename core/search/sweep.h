/* The order in which counting branches.
 *
 * The memo pays when different branches leave the same remainder. Sweeping a long component from
 * one end to the other sees to that: the remainder depends only on the values along the front. */
#ifndef CORE_SEARCH_SWEEP_H
#define CORE_SEARCH_SWEEP_H

#include "core/engine/store.h"
#include "core/search/search.h"

struct sweep {
    const struct store *store;
    int *turn;     /* each variable's place in the order */
    bool *by_size; /* whether a smaller domain goes ahead of its turn */
};

struct sweep sweep_new(const struct store *store, enum branching branching);

/* The variable to branch on. It does not depend on the order of `members`. */
int sweep_choose(const struct sweep *sweep, const int *members, size_t count);

#endif
