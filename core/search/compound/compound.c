/* Filtering a compound by its parts. */
#include "core/search/compound/compound.h"

#include "core/constraints/holds.h"
#include "core/engine/context.h"

#include <string.h>

/* Bounds may creep for longer. Then the filter stops, and its own changes wake it again. */
enum { MOST_PASSES = 64 };

static bool run_part(const struct constraint *part, pm_domain *all, pm_domain *own, bool *changed)
{
    for (size_t i = 0; i < part->base.count; i++)
        own[i] = all[part->scope[i]];
    if (!filter_silently(part, part->rule->quick ? &part->rule->quick->base : &check_last_open,
                         own))
        return false;
    for (size_t i = 0; i < part->base.count; i++) {
        *changed |= own[i].narrowed;
        if (own[i].narrowed)
            all[part->scope[i]] = own[i];
    }
    return true;
}

/* Returns the domains of all the variables, or NULL on a contradiction. */
static pm_domain *run_parts(const pm_constraint *constraint, const pm_domain *domains)
{
    const struct compound *compound = constraint->data;
    pm_context *context = constraint->context;
    size_t count = compound->variable_count;
    pm_domain *all = arena_raw(&context->scratch, 2 * count * sizeof *all);
    memcpy(all, compound->declared, count * sizeof *all);
    memcpy(all, domains, constraint->count * sizeof *all);

    struct call *listening = context->call;
    context->call = NULL;
    bool possible = true, changed = true;
    for (int pass = 0; pass < MOST_PASSES && possible && changed; pass++) {
        changed = false;
        for (size_t i = 0; i < compound->part_count && possible; i++)
            possible = run_part(compound->parts[pass % 2 ? compound->part_count - 1 - i : i], all,
                                all + count, &changed);
    }
    context->call = listening;
    return possible ? all : NULL;
}

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct compound *compound = constraint->data;
    if (compound->part_count == 1 && !compound->has_helpers)
        return pm_holds(&compound->parts[0]->base, values);
    pm_domain *domains = pm_scratch(constraint->context, constraint->count, sizeof *domains);
    for (size_t i = 0; i < constraint->count; i++)
        domains[i] = domain_of_range(values[i], values[i]);
    const pm_domain *all = run_parts(constraint, domains);
    for (size_t i = constraint->count; all && i < compound->variable_count; i++)
        if (!pm_is_fixed(&all[i]))
            workspace_misuse(constraint->context->model->workspace,
                             "the variables of the compound %s do not determine its helpers",
                             compound->statement);
    return all;
}

static bool revise_silently(pm_context *context, const pm_constraint *constraint,
                            pm_domain *domains)
{
    (void)context;
    const pm_domain *all = run_parts(constraint, domains);
    if (all)
        memcpy(domains, all, constraint->count * sizeof *domains);
    return all;
}

static bool check_silently(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    struct call *listening = context->call;
    context->call = NULL;
    bool possible = check_last_open.wide_filter(context, constraint, domains);
    context->call = listening;
    return possible;
}

/* A deduction for each variable. Only the one that is chosen is given its full reason. */
static bool tell(pm_context *context, const pm_constraint *constraint, pm_domain *domains,
                 pm_wide_filter *filter)
{
    if (!pm_explaining(context))
        return filter(context, constraint, domains);
    const struct compound *compound = constraint->data;
    pm_domain *after = arena_copy(&context->scratch, domains, constraint->count, sizeof *after);
    bool possible = filter(context, constraint, after);
    for (size_t i = 0; i < constraint->count && possible; i++) {
        if (!after[i].narrowed)
            continue;
        domains[i] = after[i];
        pm_say(context, "%s", compound->statement);
    }
    if (!possible)
        pm_say(context, "%s", compound->statement);
    return possible;
}

static bool revise(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    return tell(context, constraint, domains, revise_silently);
}

static bool check(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    return tell(context, constraint, domains, check_silently);
}

static const char *why_revised(pm_context *context, const pm_constraint *constraint,
                               const pm_domain *before, const pm_domain *after)
{
    return compound_reason(context, constraint, revise_silently, before, after);
}

static const char *why_checked(pm_context *context, const pm_constraint *constraint,
                               const pm_domain *before, const pm_domain *after)
{
    return compound_reason(context, constraint, check_silently, before, after);
}

/* A compound of one part has the same scope as it, and so can use its filters as they are. */
static bool only_part_words(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    const struct constraint *part = ((const struct compound *)constraint->data)->parts[0];
    return part->rule->quick->base.filter(context, &part->base, domains);
}

static bool only_part_wide(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct constraint *part = ((const struct compound *)constraint->data)->parts[0];
    return part->rule->quick->base.wide_filter(context, &part->base, domains);
}

static const pm_technique forward_check = {
    .size = sizeof(pm_technique),
    .name = "forward-check",
    .summary = "All but one of a constraint's variables are known, so the last keeps just the "
               "values that satisfy it.",
    .wide_filter = check,
    .reason = why_checked,
    .level = PM_EASY,
    .rank = 10,
};

static const pm_technique revision = {
    .size = sizeof(pm_technique),
    .name = "revise",
    .summary = "A value goes if what is left to a constraint's other variables cannot go with it. "
               "Textbooks say that it has no support.",
    .wide_filter = revise,
    .reason = why_revised,
    .level = PM_MEDIUM,
    .rank = 10,
};

#define COMPOUND_RULE(...)                                                                         \
    {                                                                                              \
        .size = sizeof(pm_rule), .name = "compound", .holds = holds,                               \
        .techniques = (const pm_technique *const[]){&forward_check, &revision, NULL},              \
        .quick = &(const pm_technique){.size = sizeof(pm_technique), __VA_ARGS__},                 \
    }

static const pm_rule of_many = COMPOUND_RULE(.wide_filter = revise_silently);
static const pm_rule of_one =
    COMPOUND_RULE(.filter = only_part_words, .wide_filter = only_part_wide);
static const pm_rule of_one_exact =
    COMPOUND_RULE(.filter = only_part_words, .wide_filter = only_part_wide, .exact = true);

const pm_rule *compound_rule(const struct compound *compound)
{
    if (compound->part_count != 1 || compound->has_helpers)
        return &of_many;
    const struct technique *quick = compound->parts[0]->rule->quick;
    if (!quick || !quick->base.filter || !quick->base.wide_filter)
        return &of_many;
    return quick->base.exact ? &of_one_exact : &of_one;
}

const struct constraint *compound_gist(const struct constraint *constraint)
{
    return constraint->rule->base.holds == holds
               ? ((const struct compound *)constraint->base.data)->gist
               : NULL;
}
