/* Make x != y domain-consistent. x is domains[0] and y is domains[1]. Bit v of a set stands for the
 * value v: see pm_is_single in plugin.h. To fail, empty a domain or return false. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context, (void)constraint, (void)domains;
    return true;
}
