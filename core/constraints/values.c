/* Sets of values, 64 at a time. */
#include "core/constraints/values.h"

pm_domain none_of(pm_context *context, const pm_domain *domain)
{
    pm_domain set = {.min = domain->max + 1, .max = domain->min - 1, .base = domain->min};
    if (domain->bits)
        set.bits =
            pm_scratch(context, (size_t)(domain->max - domain->min) / 64 + 1, sizeof(pm_set));
    return set;
}

void include_window(pm_domain *set, int from, pm_set window)
{
    from += pm_min(window);
    window >>= pm_min(window);
    set->min = (int)lesser(set->min, from);
    set->max = (int)greater(set->max, from + pm_max(window));
    if (!set->bits)
        return;
    pm_set *word = (pm_set *)set->bits + (from - set->base) / 64;
    int shift = (from - set->base) % 64;
    word[0] |= window << shift;
    if (shift + pm_max(window) > 63)
        word[1] |= window >> (64 - shift);
}

bool find_common(pm_context *context, const pm_domain *one, const pm_domain *other, pm_domain *set)
{
    int low = (int)greater(one->min, other->min);
    int high = (int)lesser(one->max, other->max);
    if (low > high)
        return false;
    if (!one->bits && !other->bits && !(set && set->bits)) {
        pm_domain both = *one;
        if (!pm_intersect(context, &both, other))
            return false;
        if (set) {
            include(set, both.min);
            include(set, both.max);
        }
        return true;
    }
    bool found = false;
    for (int from = low; from <= high && (set || !found); from += 64) {
        pm_set common = pm_window(one, from) & pm_window(other, from);
        found |= common != 0;
        if (common && set)
            include_window(set, from, common);
    }
    return found;
}

const char *state_words(pm_context *context, size_t index, const pm_domain *domain)
{
    return pm_phrase(context, "%s is %s", pm_variable_name(context, index),
                     pm_values_name(context, index, *domain, " or "));
}
