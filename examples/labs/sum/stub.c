/* Make a sum bounds-consistent: the constraint->count variables of `domains` must add up to
 * constraint->number. You are called again for as long as you remove something. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context, (void)constraint, (void)domains;
    return true;
}
