/* More ways to work on a pm_set than a plugin needs. */
#ifndef CORE_BASE_BITSET_H
#define CORE_BASE_BITSET_H

#include <pencilmark/plugin.h>

/* Adds up the bits in pairs, nibbles and then bytes. Without a flag that would tie the program to
 * newer processors, the compiler's built-in is a call to a library. */
static inline int set_size(pm_set set)
{
    set -= set >> 1 & 0x5555555555555555U;
    set = (set & 0x3333333333333333U) + (set >> 2 & 0x3333333333333333U);
    return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56);
}

/* The values from min to max, of which any outside 0 to 63 are left out. */
static inline pm_set set_range(int64_t min, int64_t max)
{
    if (min > max || min > 63 || max < 0)
        return 0;
    return ~(pm_set)0 << (min < 0 ? 0 : min) & ~(pm_set)0 >> (max > 63 ? 0 : 63 - max);
}

/* Takes the smallest value out of a set that is not empty. */
static inline int set_pop(pm_set *set)
{
    int value = pm_min(*set);
    *set &= *set - 1;
    return value;
}

/* The value with `skip` smaller ones before it. */
static inline int set_nth(pm_set set, uint32_t skip)
{
    while (skip--)
        set &= set - 1;
    return pm_min(set);
}

/* More than one value is left. */
static inline bool set_is_open(pm_set set)
{
    return set & (set - 1);
}

#endif
