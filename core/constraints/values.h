/* What the filters on numbers share: collecting values, comparing domains, and words for them. */
#ifndef CORE_CONSTRAINTS_VALUES_H
#define CORE_CONSTRAINTS_VALUES_H

#include <pencilmark/plugin.h>

static inline int64_t lesser(int64_t one, int64_t other)
{
    return one < other ? one : other;
}

static inline int64_t greater(int64_t one, int64_t other)
{
    return one > other ? one : other;
}

/* An empty set with room for the values of `domain`, to be filled and then given to pm_intersect.
 * If that has no holes, nor has this. */
pm_domain none_of(pm_context *context, const pm_domain *domain);

static inline void include(pm_domain *set, int value)
{
    set->min = value < set->min ? value : set->min;
    set->max = value > set->max ? value : set->max;
    if (set->bits)
        ((pm_set *)set->bits)[(unsigned)(value - set->base) / 64] |=
            (pm_set)1 << (unsigned)(value - set->base) % 64;
}

/* Includes from + i for each bit i of a window that is not empty. */
void include_window(pm_domain *set, int from, pm_set window);

/* Whether two domains share a value. Unless `set` is NULL, it gets all that they share. */
bool find_common(pm_context *context, const pm_domain *one, const pm_domain *other, pm_domain *set);

/* "x is 3", "x is 1, 2 or 5" or "x is 1 to 9". */
const char *state_words(pm_context *context, size_t index, const pm_domain *domain);

#endif
