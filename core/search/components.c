/* Finding a connected component of the constraint graph, by breadth-first search.
 *
 * A fixed variable links nothing: in the chain a - b - c, fixing b leaves a and c to be solved
 * apart, in time 9 + 9 instead of 9 * 9. A walk costs the sizes of the scopes that it meets. */
#include "core/search/components.h"

struct walker walker_new(const struct store *store)
{
    size_t constraints = store->model->constraints.count;
    return (struct walker){
        .store = store,
        .round = 1,
        .variable_seen = NEW(store->arena, uint64_t, store->count),
        .constraint_seen = NEW(store->arena, uint64_t, constraints),
        .links = arena_raw(store->arena, constraints * sizeof(struct constraint *)),
    };
}

static bool reach(struct walker *walker, int variable)
{
    if (!store_is_open(walker->store, variable) || walker->variable_seen[variable] == walker->round)
        return false;
    walker->variable_seen[variable] = walker->round;
    return true;
}

/* Adds the open variables that share a constraint with this one. Returns the new size. */
static size_t add_neighbours(struct walker *walker, int variable, int *members, size_t size)
{
    const struct store *store = walker->store;
    for (uint32_t at = store->first_watcher[variable]; at < store->first_watcher[variable + 1];
         at++) {
        const struct constraint *link = store->watchers[at]->constraint;
        if (walker->constraint_seen[link->index] == walker->round || link->rule->base.implied)
            continue;
        walker->constraint_seen[link->index] = walker->round;
        walker->links[walker->link_count++] = link;
        for (size_t i = 0; i < link->base.count; i++)
            if (reach(walker, link->scope[i]))
                members[size++] = link->scope[i];
    }
    return size;
}

size_t walk_component(struct walker *walker, int start, int *members)
{
    if (!reach(walker, start))
        return 0;
    members[0] = start;
    walker->link_count = walker->depth = 0;
    size_t size = 1;
    for (size_t next = 0, end_of_ring = 1; next < size; next++) {
        if (next == end_of_ring) {
            walker->depth++;
            end_of_ring = size;
        }
        size = add_neighbours(walker, members[next], members, size);
    }
    return size;
}
