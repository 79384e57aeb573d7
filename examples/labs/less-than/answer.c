/* If any y supports an x, the greatest does. So bounds are all that matter. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context, (void)constraint;
    int least_x = pm_min(domains[0]), greatest_y = pm_max(domains[1]);
    domains[0] &= pm_range(0, greatest_y - 1);
    domains[1] &= pm_range(least_x + 1, 63);
    return true;
}
