/* Finding the far end of each component, and sweeping from there. */
#include "core/search/count_order.h"

#include "core/search/components.h"

/* A component this few links across has no narrow front, and is best cut down by failing early. */
enum { COMPACT_DEPTH = 3 };

static void order_component(struct count_order *order, struct walker *walker, int start,
                            int *members)
{
    size_t count = 0;
    for (int walk = 0; walk < 2; walk++) { /* the first finds one end, and the second the other */
        walker_restart(walker);
        count = walk_component(walker, start, members);
        start = members[count - 1];
    }
    for (size_t i = 0; i < count; i++) {
        order->turn[members[i]] = (int)i;
        order->by_size[members[i]] = walker->depth <= COMPACT_DEPTH;
    }
}

struct count_order count_order_new(const struct store *store, enum branching branching)
{
    struct count_order order = {
        .store = store,
        .turn = NEW(store->arena, int, store->count),
        .by_size = NEW(store->arena, bool, store->count),
    };
    for (size_t i = 0; i < store->count; i++) {
        order.turn[i] = branching == BRANCH_WEIGHTED ? -1 : (int)i;
        order.by_size[i] = branching == BRANCH_SMALLEST || branching == BRANCH_DEGREE;
    }
    struct walker walker = walker_new(store);
    int *members = NEW(store->arena, int, store->count);
    for (size_t i = 0; i < store->count; i++)
        if (order.turn[i] < 0 && store_is_open(store, (int)i))
            order_component(&order, &walker, (int)i, members);
    return order;
}

int count_order_choose(const struct count_order *order, const int *members, size_t count)
{
    int best = members[0];
    int64_t best_rank = INT64_MAX;
    for (size_t i = 0; i < count; i++) {
        int variable = members[i];
        const struct store *store = order->store;
        int64_t size =
            order->by_size[variable] ? size_in(store->model, store->domains, variable) : 0;
        int64_t rank =
            (int64_t)is_helper(store->model, variable) << 62 | size << 29 | order->turn[variable];
        if (rank < best_rank) {
            best = variable;
            best_rank = rank;
        }
    }
    return best;
}
