/* Generate and test: try every filling of a constraint's variables, and keep the values that a
 * working one uses. That is generalised arc consistency, at the cost of the product of the domains'
 * sizes, so it waits until that is small. */
#include "core/constraints/holds.h"

#include "core/constraints/support.h"

static bool try_if_few(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    if (count_fillings(domains, constraint->count, MOST_FILLINGS) > MOST_FILLINGS)
        return true;
    struct support support = support_new(context, constraint, domains);
    support_by_trying(&support);
    return support_apply(&support, true);
}

static size_t open_variables(const pm_constraint *constraint, const pm_domain *domains)
{
    size_t open = 0;
    for (size_t i = 0; i < constraint->count && open < 2; i++)
        open += !pm_is_fixed(&domains[i]);
    return open;
}

static bool when_full(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    return open_variables(constraint, domains) > 0 || try_if_few(context, constraint, domains);
}

static bool last_open(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    return open_variables(constraint, domains) > 1 || try_if_few(context, constraint, domains);
}

const pm_technique try_values = {
    .size = sizeof(pm_technique),
    .name = "try-values",
    .summary = "Try every choice of candidates against one rule. A value that no working choice "
               "uses goes.",
    .wide_filter = try_if_few,
    .level = PM_HARD,
    .rank = 30,
};

const pm_technique check_when_full = {
    .name = "check", .wide_filter = when_full, .idempotent = true};
const pm_technique check_last_open = {
    .name = "check", .wide_filter = last_open, .idempotent = true};
