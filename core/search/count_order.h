/* The order in which counting branches.
 *
 * The memo pays when different branches leave the same remainder. Sweeping a long component from
 * one end to the other sees to that: the remainder depends only on the values along the front. */
#ifndef CORE_SEARCH_COUNT_ORDER_H
#define CORE_SEARCH_COUNT_ORDER_H

#include "core/engine/store.h"
#include "core/search/search.h"

struct count_order {
    const struct store *store;
    int *turn;     /* each variable's place in the order */
    bool *by_size; /* whether a smaller domain goes ahead of its turn */
};

struct count_order count_order_new(const struct store *store, enum branching branching);

/* The variable to branch on, which is a helper only if all are. It does not depend on the order of
 * `members`. */
int count_order_choose(const struct count_order *order, const int *members, size_t count);

#endif
