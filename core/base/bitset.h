/* More ways to work on a pm_set than a plugin needs. */
#ifndef CORE_BASE_BITSET_H
#define CORE_BASE_BITSET_H

#include <pencilmark/plugin.h>

/* The value with `skip` smaller ones before it. */
static inline int set_nth(pm_set set, uint32_t skip)
{
    while (skip--)
        set &= set - 1;
    return pm_min(set);
}

#endif
