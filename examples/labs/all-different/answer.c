/* By Hall's theorem. Some k variables that have only k values among them use those up, and with
 * fewer they fail. This tries all 2^n sets of variables; matching gets as far in polynomial time.
 */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context;
    pm_set everyone = pm_range(0, (int64_t)constraint->count - 1);
    for (pm_set chosen = 1; chosen <= everyone; chosen++) {
        pm_set values = 0;
        for (pm_set rest = chosen; rest;)
            values |= domains[pm_pop(&rest)];
        if (pm_count(values) < pm_count(chosen))
            return false;
        if (pm_count(values) == pm_count(chosen))
            for (pm_set others = everyone & ~chosen; others;)
                domains[pm_pop(&others)] &= ~values;
    }
    return true;
}
