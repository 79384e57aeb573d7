/* The fixpoint loop, which textbooks call AC-3 when every filter is arc consistent.
 *
 * Take a propagator from the queue and run its filter. Each domain that shrinks wakes the
 * propagators that watch it. When the queue is empty, none of them can remove anything more.
 *
 *     x < y, y < z, all 1..3      run x < y:  x 1..2, y 2..3
 *                                 run y < z:  y 2, z 3, which wakes x < y
 *                                 run x < y:  x 1
 *
 * Domains only shrink, so it ends: a propagator runs at most once for each value in its scope. The
 * order of the queue changes how long that takes, but not where it ends. */
#include "core/engine/propagate.h"

enum { NO_CONTRADICTION = -2, NONE_EMPTIED = -1 };

/* Both return the variable that was emptied, or else one of those two. */
static inline int run_on_words(struct store *store, const struct propagator *propagator)
{
    const int *scope = propagator->scope;
    uint32_t count = propagator->count;
    pm_set *words = store->words;
    const pm_set *domains = store->domains;
    for (uint32_t i = 0; i < count; i++)
        words[i] = domains[scope[i]];
    if (!propagator->filter(store->model->context, &propagator->constraint->base, words))
        return NONE_EMPTIED;
    /* Which of them changed is unpredictable, so they are found without a branch, 64 at a time. */
    for (uint32_t from = 0; from < count; from += 64) {
        uint64_t changed = 0;
        for (uint32_t i = count - from < 64 ? count : from + 64; i-- > from;)
            changed = 2 * changed + ((domains[scope[i]] & ~words[i]) != 0);
        for (; changed; changed &= changed - 1) {
            uint32_t i = from + (uint32_t)pm_min(changed);
            pm_set after = words[i] & domains[scope[i]];
            if (!after)
                return scope[i];
            store_narrow_word(store, scope[i], after);
        }
    }
    return NO_CONTRADICTION;
}

static int run_on_domains(struct store *store, const struct propagator *propagator)
{
    const struct constraint *constraint = propagator->constraint;
    pm_domain *domains = store_gather(store, constraint);
    if (!propagator->technique->wide_filter(store->model->context, &constraint->base, domains))
        return NONE_EMPTIED;
    for (uint32_t i = 0; i < propagator->count; i++)
        if (domains[i].narrowed && !store_narrow(store, propagator->scope[i], &domains[i]))
            return propagator->scope[i];
    return NO_CONTRADICTION;
}

static inline bool run(struct store *store, struct propagator *propagator)
{
    struct workspace *workspace = store->model->workspace;
    workspace->statistics.propagations++;
    workspace_spend(workspace, propagator->count);
    store_tell(store, (struct event){EVENT_RUN, propagator, .variable = -1});

    propagator->waiting = propagator->idempotent; /* so its own changes do not wake it */
    int emptied =
        propagator->filter ? run_on_words(store, propagator) : run_on_domains(store, propagator);
    propagator->waiting &= !propagator->idempotent;
    context_release(store->model->context);
    if (emptied == NO_CONTRADICTION)
        return true;

    store_tell(store, (struct event){EVENT_FAIL, propagator, .variable = emptied});
    queue_clear(&store->waiting);
    return false;
}

bool propagator_run(struct store *store, struct propagator *propagator)
{
    return run(store, propagator);
}

bool propagate(struct store *store)
{
    store->saved_from = store->observer ? SIZE_MAX : store->trail.count;
    struct propagator *next;
    while ((next = queue_pop(&store->waiting)) && run(store, next))
        continue;
    store->saved_from = SIZE_MAX;
    if (!next)
        store_tell(store, (struct event){.kind = EVENT_FIXPOINT});
    return !next;
}

bool propagate_with(struct store *store, int variable, pm_domain kept)
{
    bool possible = store_narrow(store, variable, &kept);
    context_release(store->model->context);
    return possible && propagate(store);
}

bool propagate_without(struct store *store, int variable, struct range values)
{
    return propagate_with(store, variable,
                          domain_without(&store->model->context->scratch,
                                         store_domain(store, variable), values.low, values.high));
}
