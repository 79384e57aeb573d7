/* One table of values, and the ways to look in it. */
#ifndef COUNTDOWN_LOOKUP_H
#define COUNTDOWN_LOOKUP_H

#include "window.h"

/* Each value of a table sets that table's bit in the slot `value & mask`. Eight tables share the
 * slots, so that a bit is found with no shifting. */
struct sieve {
    uint8_t *slots;
    uint64_t mask;
    uint8_t bit;
};

enum { SIEVE_SIZES = 32 };

struct table {
    const uint64_t *values; /* in no order, and some may be there twice */
    size_t count;
    struct sieve sieve;
    const uint64_t *sorted; /* made once the table has been scanned often enough to repay it */
    unsigned scans;
};

/* `spares` holds the next sieve of each size, and starts zeroed. */
struct table *table_new(pm_puzzle *puzzle, struct sieve *spares, const uint64_t *values,
                        size_t count);

/* The least value of the table that is in the window, or 0. */
uint64_t table_find(pm_puzzle *puzzle, struct table *table, const struct window *window);

/* False if the value is not there. True if it is, and now and then when it is not. */
static inline bool may_hold(struct sieve sieve, uint64_t value)
{
    return sieve.slots[value & sieve.mask] & sieve.bit;
}

/* Likewise, for any value that joins with `a` to make `need`. Nearly all of a search is spent
 * here, and nearly always to hear no, so it has no branches. No value is above `most`. */
static inline bool may_join(struct sieve sieve, uint64_t most, uint64_t a, uint64_t need)
{
    uint64_t high = a > need ? a : need, low = a > need ? need : a;
    uint64_t product = high * low <= most ? high * low : 0;
    uint64_t quotient = high / low & -(uint64_t)(high % low == 0);
    const uint8_t *slots = sieve.slots;
    return sieve.bit & (slots[(high + low) & sieve.mask] | slots[(high - low) & sieve.mask] |
                        slots[product & sieve.mask] | slots[quotient & sieve.mask]);
}

#endif
