/* The heuristic dom+deg, which is Brélaz's for colouring: of the variables with the fewest values,
 * take the one in most constraints with other open variables, as its value will tell the most.
 *
 * On a blank map of Australia every region has three colours, and SA goes first: it has five
 * neighbours. Choosing looks at each constraint of each variable that ties. */
#include "core/search/search.h"

static size_t degree_of(const struct store *store, int variable)
{
    size_t degree = 0;
    const struct constraint *last = NULL; /* a constraint's propagators are side by side */
    for (uint32_t at = store->first_watcher[variable]; at < store->first_watcher[variable + 1];
         at++) {
        const struct propagator *watcher = store->watchers[at];
        bool has_other = false;
        for (uint32_t i = 0; i < watcher->count && watcher->constraint != last; i++)
            has_other |= watcher->scope[i] != variable && store_is_open(store, watcher->scope[i]);
        degree += has_other;
        last = watcher->constraint;
    }
    return degree;
}

int break_tie_by_degree(const struct search *search, int smallest, bool helpers)
{
    const struct store *store = search->store;
    int64_t size = size_in(store->model, store->domains, smallest);
    int best = smallest;
    size_t best_degree = 0;
    for (size_t i = 0; i < search->count; i++) {
        int variable = search->variables[i];
        if (size_in(store->model, store->domains, variable) != size ||
            (!helpers && is_helper(store->model, variable)))
            continue;
        size_t degree = degree_of(store, variable);
        if (degree > best_degree) {
            best = variable;
            best_degree = degree;
        }
    }
    return best;
}
