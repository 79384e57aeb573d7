/* An index and its entry support each other, so one pass finds what stays of both. */
#include <pencilmark/plugin.h>

pm_filter filter;

bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)context;
    const int *table = constraint->data;
    pm_set indices = 0, entries = 0;
    for (int i = 0; i < constraint->number; i++) {
        if (domains[0] & pm_only(i) && domains[1] & pm_only(table[i])) {
            indices |= pm_only(i);
            entries |= pm_only(table[i]);
        }
    }
    domains[0] = indices;
    domains[1] = entries;
    return true;
}
