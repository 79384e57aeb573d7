/* `sum-combination`: cells keep only the digits that are in a live combination. */
#include "core/constraints/run/run.h"

static bool filter(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    struct combinations combinations = live_combinations(context, run, domains);
    pm_set unused = run_values(run, domains) & ~combinations.in_some;
    if (!unused)
        return true;
    const char *reason = pm_explaining(context)
                             ? combinations_text(context, run, domains, &combinations, unused)
                             : NULL;
    for (size_t i = 0; i < run->count && combinations.in_some; i++)
        domains[i] &= ~unused;
    if (reason)
        pm_say(context, "%s", reason);
    return combinations.in_some != 0;
}

const pm_technique sum_combination = {
    .size = sizeof(pm_technique),
    .name = "sum-combination",
    .summary = "List the sets of different values that make the sum and fit the candidates. A "
               "value that is in none of them goes.",
    .filter = filter,
    .level = PM_EASY,
    .rank = 20,
};
