/* The fixpoint loop. */
#include "core/engine/propagate.h"

#include "library/puzzle/puzzle.h"

/* Gathers a propagator's domains, calls its filter, and records what changed. */
static bool run_filter(struct store *store, struct propagator *propagator)
{
    const int *variables = propagator->variables;
    uint32_t count = propagator->count;
    pm_set *gathered = store->gathered;
    for (uint32_t i = 0; i < count; i++)
        gathered[i] = store->domains[variables[i]];
    if (!context_call(store->context, propagator->filter, propagator->constraint, gathered))
        return false;

    bool possible = true;
    propagator->waiting = propagator->idempotent; /* so its own changes do not wake it */
    for (uint32_t i = 0; i < count && possible; i++) {
        pm_set before = store->domains[variables[i]];
        pm_set after = gathered[i] & before;
        possible = after != 0;
        if (after != before && possible)
            store_narrow(store, variables[i], after);
    }
    if (propagator->idempotent)
        propagator->waiting = false;
    return possible;
}

bool propagate(struct store *store)
{
    struct propagator *next;
    while ((next = queue_pop(&store->waiting))) {
        store->puzzle->workspace->statistics.propagations++;
        workspace_spend(store->workspace, next->count);
        if (!run_filter(store, next)) {
            store->failed = next->constraint; /* steers branching toward trouble */
            queue_clear(&store->waiting);
            return false;
        }
    }
    return true;
}

bool propagate_with(struct store *store, int variable, pm_set allowed)
{
    pm_set domain = store->domains[variable] & allowed;
    if (!domain)
        return false;
    if (domain != store->domains[variable])
        store_narrow(store, variable, domain);
    return propagate(store);
}
