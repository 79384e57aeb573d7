/* Setting up a store: which filters serve each constraint, and who watches each variable. */
#include "core/engine/store.h"

#include "core/base/bitset.h"
#include "core/constraints/stock.h"
#include "library/puzzle/puzzle.h"

static void add_propagator(struct store *store, const struct constraint *constraint,
                           pm_filter *filter, bool idempotent)
{
    size_t count = constraint->base.count;
    bool is_dear = constraint->rule->base.implied || count >= COSTS;
    store->propagators[store->propagator_count++] = (struct propagator){
        .filter = filter,
        .constraint = constraint,
        .variables = constraint->variables,
        .count = (uint32_t)count,
        .cost = (uint8_t)(is_dear ? COSTS - 1 : count),
        .idempotent = idempotent,
    };
}

/* An exact technique finds all that the others can, so it goes alone. True if there is one. */
static bool add_techniques(struct store *store, const struct constraint *constraint,
                           rung_set chosen)
{
    const struct rule *rule = constraint->rule;
    for (size_t i = 0; i < rule->techniques.count; i++) {
        const struct technique *technique = rule->techniques.items[i];
        if (technique->base.exact && chosen & pm_only(technique->rung)) {
            add_propagator(store, constraint, technique->base.filter, true);
            return true;
        }
    }
    for (size_t i = 0; i < rule->techniques.count; i++)
        if (chosen & pm_only(rule->techniques.items[i]->rung))
            add_propagator(store, constraint, rule->techniques.items[i]->base.filter, false);
    return false;
}

/* A head start: a filter then meets its neighbours' first findings on its own first call. A domain
 * that would be emptied is left for the filter to fail on. */
static void drop_unusable(struct store *store, const struct constraint *constraint)
{
    if (!constraint->unusable || store->puzzle->model.clues_altered)
        return;
    for (size_t i = 0; i < constraint->base.count; i++) {
        pm_set *domain = &store->domains[constraint->variables[i]];
        pm_set usable = *domain & ~constraint->unusable;
        *domain = usable ? usable : *domain;
    }
}

static void add_constraint(struct store *store, const struct constraint *constraint,
                           rung_set chosen, enum purpose purpose)
{
    bool implied = constraint->rule->base.implied;
    bool plain_solving = purpose == TO_SEARCH && chosen == ANY_TECHNIQUE;
    if (!constraint_in_force(constraint) || (plain_solving && implied))
        return;
    if (plain_solving && constraint->quick) {
        add_propagator(store, constraint, constraint->quick, true);
        drop_unusable(store, constraint);
        return;
    }
    bool exact = add_techniques(store, constraint, chosen);
    bool trusted = exact && constraint->quick;
    if (purpose == TO_SEARCH && !implied && !trusted)
        add_propagator(store, constraint, plain_solving ? check_last_open : check_when_full, true);
}

static void add_watchers(struct store *store)
{
    uint32_t *first = NEW(store->arena, uint32_t, store->count + 1);
    const struct propagator *end = store->propagators + store->propagator_count;
    for (const struct propagator *next = store->propagators; next < end; next++)
        for (uint32_t i = 0; i < next->count; i++)
            first[next->variables[i]]++;
    for (size_t variable = 0; variable < store->count; variable++)
        first[variable + 1] += first[variable];

    /* Each entry now marks the end of its variable's stretch, and is counted down to the start. */
    store->watchers = arena_raw(store->arena, first[store->count] * sizeof(struct propagator *));
    for (struct propagator *next = store->propagators; next < end; next++) {
        for (uint32_t i = 0; i < next->count; i++)
            store->watchers[--first[next->variables[i]]] = next;
        queue_push(&store->waiting, next);
    }
    store->first_watcher = first;
}

struct store *store_new(pm_puzzle *puzzle, struct arena *arena, const pm_set *domains,
                        rung_set techniques, enum purpose purpose)
{
    const struct model *model = &puzzle->model;
    workspace_spend(puzzle->workspace, model->variables.count + model->constraints.count);
    struct store *store = NEW(arena, struct store, 1);
    store->puzzle = puzzle;
    store->arena = arena;
    store->workspace = puzzle->workspace;
    store->context = context_of(puzzle);
    store->count = model->variables.count;
    store->domains = arena_copy(arena, domains, store->count, sizeof *domains);
    store->gathered = arena_raw(arena, model->widest * sizeof *domains);
    queue_start(&store->waiting);

    /* Every change removes a value and leaves one, so the trail never needs to grow. */
    size_t most_changes = count_candidates(domains, store->count) - store->count;
    store->trail = arena_raw(arena, most_changes * sizeof *store->trail);

    size_t most_propagators = 0;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        bool quick = constraint->quick && purpose == TO_SEARCH && techniques == ANY_TECHNIQUE;
        most_propagators += quick ? 1 : constraint->rule->techniques.count + 1;
    }
    store->propagators = arena_raw(arena, most_propagators * sizeof *store->propagators);
    for (size_t i = 0; i < model->constraints.count; i++)
        add_constraint(store, model->constraints.items[i], techniques, purpose);
    add_watchers(store);
    return store;
}
