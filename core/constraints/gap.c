/* Keeps a variable out of a range, by moving a bound across it once the bound has fallen in. */
#include "core/constraints/gap.h"

struct gap {
    int low, high;
};

static bool holds(const pm_constraint *constraint, const int *values)
{
    const struct gap *gap = constraint->data;
    return values[0] < gap->low || values[0] > gap->high;
}

static bool filter(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    const struct gap *gap = constraint->data;
    pm_remove(context, domains, gap->low, gap->high);
    if (domains->narrowed && pm_explaining(context))
        pm_say(context, "%s has no values from %d to %d", pm_variable_name(context, 0), gap->low,
               gap->high);
    return true;
}

static const pm_technique skip = {
    .size = sizeof skip,
    .name = "gap",
    .summary = "A bound that lands on values that the variable never had moves past them.",
    .wide_filter = filter,
    .wake = PM_ON_BOUNDS,
    .idempotent = true,
};

static const pm_rule rule = {.size = sizeof rule,
                             .name = "gap",
                             .holds = holds,
                             .techniques = (const pm_technique *const[]){&skip, NULL},
                             .quick = &skip};

void add_gap(pm_puzzle *puzzle, int variable, int low, int high)
{
    struct gap *gap = pm_alloc(puzzle, 1, sizeof *gap);
    *gap = (struct gap){low, high};
    pm_add_constraint(puzzle, &rule, &variable, 1, 0, gap);
}
