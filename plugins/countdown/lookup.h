/* One table of values, and the ways to look in it. */
#ifndef COUNTDOWN_LOOKUP_H
#define COUNTDOWN_LOOKUP_H

#include "window.h"

struct table {
    const uint64_t *values; /* in no order, and some may be there twice */
    size_t count;
    const uint64_t *sieve; /* each value sets a bit; its word is `value / 64 & sieve_mask` */
    uint64_t sieve_mask;
    const uint64_t *sorted; /* made once the table has been scanned often enough to repay it */
    unsigned scans;
};

struct table *table_new(pm_puzzle *puzzle, const uint64_t *values, size_t count);

/* The least value of the table that is in the window, or 0. */
uint64_t table_find(pm_puzzle *puzzle, struct table *table, const struct window *window);

/* False if the value is not there. True if it is, and now and then when it is not. */
static inline bool table_may_hold(const struct table *table, uint64_t value)
{
    return table->sieve[value / 64 & table->sieve_mask] >> value % 64 & 1;
}

/* Likewise, for any value that joins with `a` to make `need`. Nearly all of a search is spent
 * here, and nearly always to hear no, so it has no branches. No value is above `most`. */
static inline bool table_may_join(const struct table *table, uint64_t most, uint64_t a,
                                  uint64_t need)
{
    uint64_t high = a > need ? a : need, low = a > need ? need : a;
    unsigned hits = table_may_hold(table, high + low);
    hits |= table_may_hold(table, high - low);
    hits |= table_may_hold(table, high * low) & (unsigned)(high * low <= most);
    return hits | (table_may_hold(table, high / low) & (unsigned)(high % low == 0));
}

#endif
