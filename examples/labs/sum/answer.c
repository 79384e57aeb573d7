/* Each variable must make up what the others leave, at their greatest and at their least. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context;
    int least = 0, greatest = 0;
    for (size_t i = 0; i < constraint->count; i++) {
        least += pm_min(domains[i]);
        greatest += pm_max(domains[i]);
    }
    for (size_t i = 0; i < constraint->count; i++)
        domains[i] &= pm_range(constraint->number - (greatest - pm_max(domains[i])),
                               constraint->number - (least - pm_min(domains[i])));
    return true;
}
