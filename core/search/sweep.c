/* Finding the far end of each component, and sweeping from there. */
#include "core/search/sweep.h"

#include "core/base/bitset.h"
#include "core/search/components.h"

/* A component this few links across has no narrow front, and is best cut down by failing early. */
enum { COMPACT_DEPTH = 3 };

static void order_component(struct sweep *sweep, struct walker *walker, int start, int *members)
{
    size_t count = 0;
    for (int walk = 0; walk < 2; walk++) { /* the first finds one end, and the second the other */
        walker_restart(walker);
        count = walk_component(walker, start, members);
        start = members[count - 1];
    }
    for (size_t i = 0; i < count; i++) {
        sweep->turn[members[i]] = (int)i;
        sweep->by_size[members[i]] = walker->depth <= COMPACT_DEPTH;
    }
}

struct sweep sweep_new(const struct store *store, enum branching branching)
{
    struct sweep sweep = {
        .store = store,
        .turn = NEW(store->arena, int, store->count),
        .by_size = NEW(store->arena, bool, store->count),
    };
    for (size_t i = 0; i < store->count; i++) {
        sweep.turn[i] = branching == BRANCH_WEIGHTED ? -1 : (int)i;
        sweep.by_size[i] = branching == BRANCH_SMALLEST;
    }
    struct walker walker = walker_new(store);
    int *members = NEW(store->arena, int, store->count);
    for (size_t i = 0; i < store->count; i++)
        if (sweep.turn[i] < 0 && set_is_open(store->domains[i]))
            order_component(&sweep, &walker, (int)i, members);
    return sweep;
}

int sweep_choose(const struct sweep *sweep, const int *members, size_t count)
{
    int best = members[0];
    int64_t best_rank = INT64_MAX;
    for (size_t i = 0; i < count; i++) {
        int variable = members[i];
        int64_t size = sweep->by_size[variable] ? set_size(sweep->store->domains[variable]) : 0;
        int64_t rank = size << 32 | sweep->turn[variable];
        if (rank < best_rank) {
            best = variable;
            best_rank = rank;
        }
    }
    return best;
}
