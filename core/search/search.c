/* Depth-first search: try a value, and if that fails, go on without it. */
#include "core/search/search.h"

#include "core/engine/propagate.h"
#include "library/puzzle/puzzle.h"

struct search search_new(struct store *store, enum branching branching)
{
    return (struct search){
        .store = store,
        .branching = branching,
        .decisions = arena_raw(store->arena, store->count * sizeof(struct decision)),
        .weights = NEW(store->arena, float, store->count),
        .preferred = NEW(store->arena, pm_set, store->count),
    };
}

void search_begin(struct search *search, const int *variables, size_t count)
{
    search->variables = variables;
    search->count = count;
    search->depth = 0;
    search->at_solution = false;
}

void search_begin_all(struct search *search)
{
    const struct store *store = search->store;
    int *variables = NEW(store->arena, int, store->count);
    for (size_t i = 0; i < store->count; i++)
        variables[i] = (int)i;
    search_begin(search, variables, store->count);
}

/* One node of the search tree. A failure adds weight to the variables that it came from. */
static bool try_branch(struct search *search, int variable, pm_set allowed)
{
    struct store *store = search->store;
    store->puzzle->workspace->statistics.nodes++;
    if (propagate_with(store, variable, allowed))
        return true;
    for (size_t i = 0; i < store->failed->base.count; i++)
        search->weights[store->failed->variables[i]] += 1;
    store->puzzle->workspace->statistics.failures++;
    search->failures++;
    return false;
}

/* Goes back to the latest decision whose other branch survives propagation. */
static bool backtrack(struct search *search)
{
    while (search->depth) {
        const struct decision *last = &search->decisions[--search->depth];
        store_undo(search->store, last->trail_length);
        if (try_branch(search, last->variable, ~last->value))
            return true;
    }
    return false;
}

enum answer search_next(struct search *search, uint64_t cutoff)
{
    struct store *store = search->store;
    if (search->at_solution && !backtrack(search))
        return ANSWER_NO;
    search->at_solution = false;
    while (search->failures < cutoff) {
        workspace_spend(store->workspace, search->count / 8 + 1);
        int variable = choose_variable(search);
        if (variable < 0) {
            search->at_solution = true;
            return ANSWER_YES;
        }
        pm_set value = choose_value(search, variable);
        search->decisions[search->depth++] =
            (struct decision){variable, value, store->trail_length};
        if (!try_branch(search, variable, value) && !backtrack(search))
            return ANSWER_NO;
    }
    return ANSWER_UNKNOWN;
}

void search_restart(struct search *search)
{
    const pm_set *domains = search->store->domains;
    for (size_t i = 0; i < search->count; i++)
        if (pm_is_single(domains[search->variables[i]]))
            search->preferred[search->variables[i]] = domains[search->variables[i]];
    if (search->depth)
        store_undo(search->store, search->decisions[0].trail_length);
    search->depth = 0;
    search->at_solution = false;
}
