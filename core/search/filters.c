/* Choosing the propagators of a store. */
#include "core/search/filters.h"

#include "core/constraints/holds.h"
#include "core/constraints/run/run.h"
#include "core/search/bundle.h"
#include "core/search/remainders.h"

struct choice {
    struct propagator *propagators;
    size_t count;
    rung_set techniques;
    enum purpose purpose;
};

static void add(struct choice *choice, const struct constraint *constraint,
                const pm_technique *technique)
{
    choice->propagators[choice->count++] = propagator_new(constraint, technique);
}

/* An exact technique finds all that the others can, so it goes alone. True if there is one. */
static bool add_techniques(struct choice *choice, const struct constraint *constraint)
{
    size_t first = choice->count;
    for (size_t i = 0; i < constraint->rule->techniques.count; i++) {
        const struct technique *technique = constraint->rule->techniques.items[i];
        if (!(choice->techniques & pm_only(rung_of(constraint, technique))))
            continue;
        choice->count = technique->base.exact ? first : choice->count;
        add(choice, constraint, &technique->base);
        if (technique->base.exact)
            return true;
    }
    return false;
}

static void add_constraint(struct choice *choice, const struct constraint *constraint)
{
    const struct rule *rule = constraint->rule;
    bool quickly = choice->purpose >= TO_WATCH;
    if (!constraint_in_force(constraint) || (quickly && rule->base.implied))
        return;
    if (quickly && rule->quick) {
        add(choice, constraint, &rule->quick->base);
        if (choice->purpose == TO_COUNT && !rule->base.residue && !rule->quick->base.exact)
            add(choice, constraint, &check_last_open);
        return;
    }
    /* A rule with no quick filter has promised nothing, so `holds` has the last word. */
    bool trusted = add_techniques(choice, constraint) && rule->quick;
    if (choice->purpose != TO_DEDUCE && !rule->base.implied && !trusted)
        add(choice, constraint, quickly ? &check_last_open : &check_when_full);
}

/* A head start: a filter then meets its neighbours' first findings on its own first call. A domain
 * that would be emptied is left for the filter to fail on. */
static void keep_usable(pm_set *domains, const struct constraint *constraint)
{
    pm_set usable = constraint->rule->base.usable(&constraint->base);
    for (size_t i = 0; i < constraint->base.count; i++) {
        pm_set *domain = &domains[constraint->scope[i]];
        *domain = *domain & usable ? *domain & usable : *domain;
    }
}

struct store *store_for(const struct model *model, struct arena *arena, const pm_set *marks,
                        rung_set techniques, enum purpose purpose)
{
    struct constraint *const *constraints = model->constraints.items;
    size_t most = 0;
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct rule *rule = constraints[i]->rule;
        most += rule->quick && purpose == TO_SOLVE ? 1U + is_all_different(&rule->base)
                                                   : rule->techniques.count + 1;
    }
    struct choice choice = {arena_raw(arena, most * sizeof(struct propagator)), 0, techniques,
                            purpose};
    for (size_t i = 0; i < model->constraints.count; i++)
        add_constraint(&choice, constraints[i]);
    if (purpose == TO_SOLVE) {
        choice.count += find_remainders(model, arena, marks, choice.propagators + choice.count);
        choice.count = bundle_runs(model, arena, marks, choice.propagators, choice.count);
    }

    struct store *store = store_new(model, arena, marks, choice.propagators, choice.count);
    if (purpose >= TO_SOLVE && !model->context->clues_altered)
        for (size_t i = 0; i < model->constraints.count; i++)
            if (constraints[i]->rule->base.usable && !constraints[i]->wide)
                keep_usable(store->domains, constraints[i]);
    return store;
}
