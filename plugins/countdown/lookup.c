/* A lookup asks the sieve first, and then scans the table or bisects its sorted copy. */
#include "lookup.h"

#include <string.h>

/* A sieve has up to SLOTS slots for each value, and is never made for fewer values than FEWEST. */
enum { SLOTS = 32, FEWEST = 32 };
enum { FEW_VALUES = 8, SMALL_TABLE = 32, SCANS_BEFORE_SORTING = 24 };

static struct sieve take_sieve(pm_puzzle *puzzle, struct sieve *spares, size_t count)
{
    int size = pm_max(count / FEWEST | 1);
    struct sieve sieve = spares[size];
    if (!sieve.bit) {
        size_t slots = (size_t)SLOTS * FEWEST << size;
        sieve = (struct sieve){pm_alloc(puzzle, slots, 1), slots - 1, 1};
    }
    spares[size] = (struct sieve){sieve.slots, sieve.mask, (uint8_t)(sieve.bit << 1)};
    return sieve;
}

struct table *table_new(pm_puzzle *puzzle, struct sieve *spares, const uint64_t *values,
                        size_t count)
{
    struct table *table = pm_alloc(puzzle, 1, sizeof *table + count * sizeof *values);
    struct sieve sieve = take_sieve(puzzle, spares, count);
    uint64_t *copy = (uint64_t *)(table + 1);
    *table = (struct table){.values = copy, .count = count, .sieve = sieve};
    for (size_t i = 0; i < count; i++)
        sieve.slots[(copy[i] = values[i]) & sieve.mask] |= sieve.bit;
    return table;
}

/* Quicksort, with a partition that has no branch on the values: several times quicker than qsort.
 * Few values are equal, and a table is in no order that would defeat the middle pivot. */
static void sort(uint64_t *values, size_t count)
{
    while (count > 1) {
        uint64_t pivot = values[count / 2];
        values[count / 2] = values[count - 1];
        size_t below = 0;
        for (size_t i = 0; i < count - 1; i++) {
            uint64_t value = values[i];
            values[i] = values[below];
            values[below] = value;
            below += value < pivot;
        }
        values[count - 1] = values[below];
        values[below] = pivot;
        sort(values, below);
        values += below + 1;
        count -= below + 1;
    }
}

static bool sieve_passes(const struct table *table, const struct window *window)
{
    uint64_t value = window->low;
    for (int i = 0; i < FEW_VALUES && !may_hold(table->sieve, value); i++, value += window->step)
        if (value == window->high)
            return false;
    return true;
}

static uint64_t scan(const struct table *table, const struct window *window)
{
    uint64_t least = 0;
    for (size_t i = 0; i < table->count; i++)
        if (window_holds(window, table->values[i]) && (!least || table->values[i] < least))
            least = table->values[i];
    return least;
}

static uint64_t bisect(const struct table *table, const struct window *window)
{
    const uint64_t *at = table->sorted, *end = at + table->count;
    for (size_t left = table->count; left > 1; left -= left / 2)
        at += at[left / 2] < window->low ? left / 2 : 0;
    for (; at < end && *at <= window->high; at++)
        if (window_holds(window, *at))
            return *at;
    return 0;
}

uint64_t table_find(pm_puzzle *puzzle, struct table *table, const struct window *window)
{
    if (!sieve_passes(table, window))
        return 0;
    if (table->sorted)
        return bisect(table, window);
    if (table->count > SMALL_TABLE && ++table->scans > SCANS_BEFORE_SORTING) {
        uint64_t *sorted = pm_alloc(puzzle, table->count, sizeof *sorted);
        sort(memcpy(sorted, table->values, table->count * sizeof *sorted), table->count);
        table->sorted = sorted;
    }
    return scan(table, window);
}
