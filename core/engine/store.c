/* Setting up a store, and narrowing wide domains. */
#include "core/engine/store.h"

struct propagator propagator_new(const struct constraint *constraint, const pm_technique *technique)
{
    size_t count = constraint->base.count;
    bool is_dear = constraint->rule->base.implied || count >= COSTS;
    return (struct propagator){
        .filter = takes_words(constraint, technique) ? technique->filter : NULL,
        .technique = technique,
        .constraint = constraint,
        .scope = constraint->scope,
        .count = (uint32_t)count,
        .cost = (uint8_t)(is_dear ? COSTS - 1 : count),
        .wake = (uint8_t)technique->wake,
        .idempotent = technique->idempotent || technique->exact,
    };
}

static void add_watchers(struct store *store)
{
    uint32_t *first = NEW(store->arena, uint32_t, store->count + 1);
    const struct propagator *end = store->propagators + store->propagator_count;
    for (const struct propagator *next = store->propagators; next < end; next++)
        for (uint32_t i = 0; i < next->count; i++)
            first[next->scope[i]]++;
    for (size_t variable = 0; variable < store->count; variable++)
        first[variable + 1] += first[variable];

    /* Each entry now marks the end of its variable's stretch, and is counted down to the start. */
    store->watchers = arena_raw(store->arena, first[store->count] * sizeof(struct propagator *));
    for (struct propagator *next = store->propagators; next < end; next++) {
        for (uint32_t i = 0; i < next->count; i++)
            store->watchers[--first[next->scope[i]]] = next;
        queue_push(&store->waiting, next);
    }
    store->first_watcher = first;
}

struct store *store_new(const struct model *model, struct arena *arena, const pm_set *marks,
                        struct propagator *propagators, size_t count)
{
    workspace_spend(model->workspace, model->words + count);
    struct store *store = NEW(arena, struct store, 1);
    store->model = model;
    store->arena = arena;
    store->count = model->variables.count;
    store->domains = marks_copy(model, arena, marks);
    store->trail.capacity = 4 * store->count;
    store->trail.items = arena_raw(arena, store->trail.capacity * sizeof *store->trail.items);
    store->propagators = propagators;
    store->propagator_count = count;
    store->words = arena_raw(arena, store->count * sizeof *store->words);
    store->gathered = arena_raw(arena, model->widest * sizeof *store->gathered);
    store->saved_from = SIZE_MAX;
    store->latest_entry = model->layouts ? NEW(arena, size_t, store->count) : NULL;
    queue_start(&store->waiting);
    add_watchers(store);
    return store;
}

pm_domain *store_gather(const struct store *store, const struct constraint *constraint)
{
    for (size_t i = 0; i < constraint->base.count; i++)
        view_domain(store->model, store->domains, constraint->scope[i], &store->gathered[i]);
    return store->gathered;
}

void store_wake_aloud(struct store *store, int variable, pm_wake change)
{
    store_tell(store, (struct event){EVENT_NARROW, .variable = variable});
    for (uint32_t at = store->first_watcher[variable]; at < store->first_watcher[variable + 1];
         at++) {
        struct propagator *watcher = store->watchers[at];
        if (watcher->wake > change || watcher->waiting)
            continue;
        queue_push(&store->waiting, watcher);
        store_tell(store, (struct event){EVENT_WAKE, watcher, .variable = variable});
    }
}

/* True if it made any. */
static bool write_holes(struct store *store, int variable, const pm_domain *domain)
{
    const struct layout *layout = &store->model->layouts[variable];
    size_t before = store->trail.count;
    for (int word = (domain->min - layout->base) / 64; word <= (domain->max - layout->base) / 64;
         word++) {
        int from = layout->base + 64 * word;
        pm_set old = store->domains[layout->holes + (uint32_t)word];
        pm_set lost =
            old & pm_range(domain->min - from, domain->max - from) & ~pm_window(domain, from);
        if (lost)
            store_write(store, layout->holes + (uint32_t)word, old & ~lost);
    }
    return store->trail.count > before;
}

static bool narrow_wide(struct store *store, int variable, const pm_domain *kept)
{
    pm_domain before, after;
    view_domain(store->model, store->domains, variable, &before);
    view_domain(store->model, store->domains, variable, &after);
    if (kept->bits == before.bits)
        pm_keep(&after, kept->min, kept->max);
    else
        after = domain_meet(&store->model->context->scratch, before, kept);
    if (domain_is_empty(&after))
        return false;

    bool has_holes = after.bits != before.bits && write_holes(store, variable, &after);
    bool moves_a_bound = after.min != before.min || after.max != before.max;
    if (!has_holes && !moves_a_bound)
        return true;
    size_t latest = store->latest_entry[variable];
    if (latest >= store->saved_from && latest < store->trail.count &&
        store->trail.items[latest].word == (uint32_t)variable) {
        store->domains[variable] = word_of_bounds(&after);
    } else {
        store->latest_entry[variable] = store->trail.count;
        store_write(store, (uint32_t)variable, word_of_bounds(&after));
    }
    store_wake(store, variable, pm_is_fixed(&after) ? PM_ON_FIXED : moves_a_bound);
    return true;
}

bool store_narrow(struct store *store, int variable, const pm_domain *kept)
{
    if (is_wide(store->model, variable))
        return narrow_wide(store, variable, kept);
    pm_set after = store->domains[variable] & pm_window(kept, 0);
    if (after && after != store->domains[variable])
        store_narrow_word(store, variable, after);
    return after;
}

pm_domain store_domain_before(const struct store *store, struct arena *arena, size_t at,
                              const pm_domain *after)
{
    const struct trail_entry *entry = &store->trail.items[at];
    if (!is_wide(store->model, (int)entry->word))
        return domain_of_word(arena_copy(arena, &entry->old, 1, sizeof entry->old));
    const struct layout *layout = &store->model->layouts[entry->word];
    pm_domain before = bounds_of_word(entry->old);
    before.gaps = layout->gaps;
    if (!layout->holes)
        return before;
    size_t words = (size_t)(store->model->variables.items[entry->word].declared.max - layout->base);
    pm_set *bits = arena_copy(arena, after->bits, words / 64 + 1, sizeof *bits);
    for (; entry > store->trail.items && entry[-1].word >= store->count; entry--)
        bits[entry[-1].word - layout->holes] = entry[-1].old;
    before.base = layout->base;
    before.bits = bits;
    return before;
}
