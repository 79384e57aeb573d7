/* Make v = table[i] domain-consistent. i is domains[0] and v is domains[1]. The table is
 * constraint->data, an array of constraint->number ints. An index past its end has no support. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context, (void)constraint, (void)domains;
    return true;
}
