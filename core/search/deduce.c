/* Deduction, and probing: the `what-if` technique, or singleton consistency, or shaving.
 *
 * Suppose a value, and propagate. If that fails the value goes, and otherwise nothing is learned:
 *
 *     x, y, z in {1, 2}, and each pair differs. No one pair can remove anything.
 *     But x = 1 gives y = 2 and z = 2, which fails. So x is 2, and that fails too.
 *
 * A removal can doom a value that survived before, so it goes round until a whole lap changes
 * nothing. A lap costs at most one propagation for each candidate: if x = 1 survives and makes
 * y = 2, then y = 2 would survive too, and is not tried. */
#include "core/search/deduce.h"

#include "core/engine/propagate.h"

#include <string.h>

bool can_suppose(const struct store *store, int variable, int value)
{
    pm_domain domain = store_domain(store, variable);
    return !pm_is_fixed(&domain) && pm_contains(&domain, value) &&
           (domain.bits || value == domain.min || value == domain.max);
}

struct prober {
    struct store *store;
    pm_set
        *implied; /* for each one-word variable, the values that some survivor of this lap led to */
    uint64_t last_removal; /* how many propagations there had been by then */
};

static bool survives(struct prober *prober, int variable, int value)
{
    struct store *store = prober->store;
    if (!is_wide(store->model, variable) && prober->implied[variable] & pm_only(value))
        return true;
    size_t before = store->trail.count;
    struct observer *observer = store->observer; /* it hears only what comes of a supposition */
    store->observer = NULL;
    bool possible = propagate_with(store, variable, domain_of_range(value, value));
    for (size_t at = before; possible && at < store->trail.count; at++) {
        uint32_t word = store->trail.items[at].word;
        prober->implied[word] |= pm_is_single(store->domains[word]) ? store->domains[word] : 0;
    }
    store_undo(store, before);
    store->observer = observer;
    return possible;
}

static bool probe_variable(struct prober *prober, int variable)
{
    struct store *store = prober->store;
    pm_domain domain = store_domain(store, variable);
    if (pm_is_fixed(&domain) || pm_size(&domain) > MOST_VALUES_TRIED)
        return true;
    for (int value = domain.min; value <= domain.max; value = pm_next(&domain, value)) {
        if (!can_suppose(store, variable, value) || survives(prober, variable, value))
            continue;
        if (!propagate_without(store, variable, (struct range){value, value}))
            return false;
        domain = store_domain(store, variable);
        prober->last_removal = store->model->workspace->statistics.propagations;
    }
    return true;
}

bool probe(struct store *store, const int *variables, size_t count, uint64_t patience)
{
    const uint64_t *now = &store->model->workspace->statistics.propagations;
    struct prober prober = {store, NEW(store->arena, pm_set, store->model->words), *now};
    for (size_t before = SIZE_MAX; before != store->trail.count;) {
        before = store->trail.count;
        memset(prober.implied, 0, store->model->words * sizeof *prober.implied);
        for (size_t at = 0; at < count && *now - prober.last_removal < patience; at++)
            if (!probe_variable(&prober, variables[at]))
                return false;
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

bool deduce_in(struct store *store, rung_set techniques)
{
    if (!propagate(store))
        return false;
    if (!(techniques & pm_only(what_if_rung(store->model))))
        return true;
    size_t count;
    const int *variables = visible_variables(store->model, store->arena, &count);
    return probe(store, variables, count, UINT64_MAX);
}

static bool deduce_together(const struct model *model, pm_set *marks, rung_set techniques)
{
    struct arena mark = *model->arena;
    struct store *store = store_for(model, model->arena, marks, techniques, TO_DEDUCE);
    bool possible = deduce_in(store, techniques);
    if (possible)
        memcpy(marks, store->domains, model->words * sizeof *marks);
    arena_rewind(model->arena, &mark);
    return possible;
}

/* Techniques that stay outside `what-if` take turns with it. */
bool deduce(const struct model *model, pm_set *marks, rung_set techniques)
{
    if (any_empty(model, marks))
        return false;
    rung_set inside = techniques & rungs_inside_what_if(model);
    if (inside == techniques || !(techniques & pm_only(what_if_rung(model))))
        return deduce_together(model, marks, techniques);
    struct arena mark = *model->arena;
    pm_set *left = marks_copy(model, model->arena, marks);
    bool possible = deduce_together(model, left, inside);
    for (uint64_t before = 0; possible && before != count_candidates(model, left);) {
        before = count_candidates(model, left);
        possible =
            deduce_together(model, left, techniques & filter_rungs(model)) &&
            (before == count_candidates(model, left) || deduce_together(model, left, inside));
    }
    if (possible)
        memcpy(marks, left, model->words * sizeof *marks);
    arena_rewind(model->arena, &mark);
    return possible;
}
