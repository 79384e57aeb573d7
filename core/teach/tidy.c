/* Tidying the marks that go with a hint, as a player would without thinking. */
#include "core/engine/context.h"
#include "core/teach/hint.h"

/* Adds to `ruled_out` the values that are placed in a constraint, where one call of a filter takes
 * them from cells of which nothing else is known. */
static void find_repeats(const struct model *model, const pm_set *marks,
                         const struct constraint *constraint, const pm_technique *technique,
                         pm_set *ruled_out)
{
    const int *scope = constraint->scope;
    pm_domain *domains = pm_scratch(model->context, constraint->base.count, sizeof *domains);
    pm_set placed = 0;
    for (size_t i = 0; i < constraint->base.count; i++) {
        bool is_placed = pm_is_single(marks[scope[i]]);
        placed |= is_placed ? marks[scope[i]] : 0;
        domains[i] = is_placed ? domain_in(model, marks, scope[i])
                               : model->variables.items[scope[i]].declared;
    }
    if (placed && filter_silently(constraint, technique, domains))
        for (size_t i = 0; i < constraint->base.count; i++)
            ruled_out[scope[i]] |= placed & ~pm_window(&domains[i], 0);
    context_release(model->context);
}

void tidy_marks(const struct model *model, pm_set *marks)
{
    pm_set *ruled_out = NEW(model->arena, pm_set, model->variables.count);
    for (size_t i = 0; i < model->constraints.count; i++) {
        const struct constraint *constraint = model->constraints.items[i];
        const struct rule *rule = constraint->rule;
        if (!constraint->wide && !rule->base.implied && rule->techniques.count &&
            rule->techniques.items[0]->base.level == PM_EASY)
            find_repeats(model, marks, constraint, &rule->techniques.items[0]->base, ruled_out);
    }
    for (size_t i = 0; i < model->variables.count; i++)
        if (pm_is_open(marks[i]) && marks[i] & ruled_out[i])
            marks[i] = pm_is_open(marks[i] & ~ruled_out[i]) ? marks[i] & ~ruled_out[i] : 0;
}
