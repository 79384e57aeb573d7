/* `unique-digit` and `required-digit` in one loop, for plain solving of a run with no sum. Search
 * gains less from the stronger `permutation` there than it costs. */
#include "core/base/bitset.h"
#include "core/propagators/run.h"

bool filter_singles(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    (void)context;
    size_t count = run->count;
    for (;;) {
        pm_set placed = 0;
        pm_set repeated = 0;
        pm_set once = 0;
        pm_set twice = 0;
        for (size_t i = 0; i < count; i++) {
            pm_set single = set_is_open(domains[i]) ? 0 : domains[i];
            repeated |= placed & single;
            placed |= single;
            twice |= once & domains[i];
            once |= domains[i];
        }
        size_t values = (size_t)set_size(once);
        if (repeated || values < count)
            return false;
        pm_set forced = values == count ? once & ~twice & ~placed : 0;
        if (!forced && !(placed & twice))
            return true;
        for (size_t i = 0; i < count; i++) {
            pm_set kept = domains[i] & forced ? forced : ~placed;
            domains[i] &= set_is_open(domains[i]) ? kept : ~(pm_set)0;
            if (!domains[i] || set_is_open(domains[i] & forced))
                return false;
        }
    }
}
