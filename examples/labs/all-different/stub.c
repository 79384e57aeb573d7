/* Make all-different domain-consistent, for the constraint->count variables of `domains`. Taking
 * each placed value from the others is a start, but it is not enough. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context, (void)constraint, (void)domains;
    return true;
}
