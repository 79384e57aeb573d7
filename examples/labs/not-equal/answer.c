/* While the other has two values, one of them supports any value. So wait until it has one. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context, (void)constraint;
    if (pm_is_single(domains[0]))
        domains[1] &= ~domains[0];
    if (pm_is_single(domains[1]))
        domains[0] &= ~domains[1];
    return true;
}
