/* The fixpoint loop. */
#include "core/constraint/propagate.h"

#include "core/puzzle/puzzle.h"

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

    /* Listing the changes first saves a branch on each domain, which could not be predicted. */
    uint32_t *changed = store->changed;
    uint32_t changes = 0;
    bool possible = true;
    for (uint32_t i = 0; i < count; i++) {
        pm_set before = store->domains[variables[i]];
        gathered[i] &= before;
        possible &= gathered[i] != 0;
        changed[changes] = i;
        changes += gathered[i] != before;
    }
    if (!possible)
        return false;
    propagator->waiting = propagator->idempotent; /* so that its own changes do not wake it */
    for (uint32_t i = 0; i < changes; i++)
        store_narrow(store, variables[changed[i]], gathered[changed[i]]);
    propagator->waiting &= !propagator->idempotent;
    return true;
}

bool propagate(struct store *store)
{
    struct propagator *next;
    while ((next = queue_pop(&store->waiting))) {
        store->puzzle->statistics.propagations++;
        if (budget_spend(store->budget, next->count))
            workspace_abandon(store->puzzle->workspace);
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
