/* Filters for any constraint, which know nothing of it but `holds`. */
#include "core/constraints/stock.h"
#include "core/constraints/support.h"

/* A constraint with more fillings than this waits until others have narrowed it. */
enum { MOST_FILLINGS = 4096 };

bool try_every_filling(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    struct support support = support_new(context, constraint);
    support_by_trying(&support, domains);
    return support_apply(&support, domains);
}

static bool try_if_few(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    return count_fillings(domains, constraint->count, MOST_FILLINGS) > MOST_FILLINGS ||
           try_every_filling(context, constraint, domains);
}

bool check_when_full(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    return count_open(domains, constraint->count) > 0 ||
           try_every_filling(context, constraint, domains);
}

bool check_last_open(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    return count_open(domains, constraint->count) > 1 ||
           try_every_filling(context, constraint, domains);
}

const pm_technique try_values = {
    .size = sizeof(pm_technique),
    .name = "try-values",
    .summary = "Try every choice of candidates against one rule. A value that no working choice "
               "uses goes.",
    .filter = try_if_few,
    .level = PM_HARD,
    .rank = 30,
};
