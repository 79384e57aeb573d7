/* Deduction, and probing: the `what-if` technique, or singleton consistency, or shaving.
 *
 * Suppose a value, and propagate. If that fails the value goes, and otherwise nothing is learned:
 *
 *     x, y, z in {1, 2}, and each pair differs. No one pair can remove anything.
 *     But x = 1 gives y = 2 and z = 2, which fails. So x is 2, and that fails too.
 *
 * A removal can doom a value that survived before, so it goes round until a whole lap changes
 * nothing. A lap costs one propagation for each candidate. */
#include "core/search/deduce.h"

#include "core/engine/propagate.h"

#include <string.h>

bool can_suppose(const struct store *store, int variable, int value)
{
    pm_domain domain = store_domain(store, variable);
    return !pm_is_fixed(&domain) && pm_contains(&domain, value) &&
           (domain.bits || value == domain.min || value == domain.max);
}

static bool survives(struct store *store, int variable, int value)
{
    size_t before = store->trail.count;
    struct observer *observer = store->observer; /* it hears only what comes of a supposition */
    store->observer = NULL;
    bool possible = propagate_with(store, variable, domain_of_range(value, value));
    store_undo(store, before);
    store->observer = observer;
    return possible;
}

bool probe(struct store *store, const int *variables, size_t count, uint64_t most_propagations)
{
    const struct statistics *statistics = &store->model->workspace->statistics;
    for (size_t at = 0, quiet = 0; quiet++ < count && statistics->propagations < most_propagations;
         at = (at + 1) % count) {
        int variable = variables[at];
        pm_domain domain = store_domain(store, variable);
        if (pm_is_fixed(&domain) || pm_size(&domain) > MOST_VALUES_TRIED)
            continue;
        for (int value = domain.min; value <= domain.max; value = pm_next(&domain, value)) {
            if (!can_suppose(store, variable, value) || survives(store, variable, value))
                continue;
            if (!propagate_without(store, variable, (struct range){value, value}))
                return false;
            domain = store_domain(store, variable);
            quiet = 0;
        }
    }
    return true;
}

int *visible_variables(const struct model *model, struct arena *arena, size_t *count)
{
    int *variables = NEW(arena, int, model->variables.count);
    *count = 0;
    for (int i = 0; (size_t)i < model->variables.count; i++)
        if (!is_helper(model, i))
            variables[(*count)++] = i;
    return variables;
}

bool deduce(const struct model *model, pm_set *marks, rung_set techniques)
{
    if (any_empty(model, marks))
        return false;
    struct arena mark = *model->arena;
    struct store *store = store_for(model, model->arena, marks, techniques, TO_DEDUCE);
    bool possible = propagate(store);
    if (possible && techniques & pm_only(what_if_rung(model))) {
        size_t count;
        const int *variables = visible_variables(model, model->arena, &count);
        possible = probe(store, variables, count, UINT64_MAX);
    }
    if (possible)
        memcpy(marks, store->domains, model->words * sizeof *marks);
    arena_rewind(model->arena, &mark);
    return possible;
}
