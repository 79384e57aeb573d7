/* A lookup asks the sieve first, and then scans the table or bisects its sorted copy. */
#include "lookup.h"

#include <string.h>

/* A sieve has 32 to 64 bits for each value, and never fewer words than this. */
enum { LEAST_SIEVE = 32 };
enum { FEW_VALUES = 8, SMALL_TABLE = 32, SCANS_BEFORE_SORTING = 24 };

struct table *table_new(pm_puzzle *puzzle, const uint64_t *values, size_t count)
{
    size_t words = (size_t)1 << pm_max(count | LEAST_SIEVE);
    struct table *table = pm_alloc(puzzle, 1, sizeof *table + (count + words) * sizeof *values);
    uint64_t *copy = (uint64_t *)(table + 1), *sieve = copy + count;
    *table =
        (struct table){.values = copy, .count = count, .sieve = sieve, .sieve_mask = words - 1};
    for (size_t i = 0; i < count; i++) {
        uint64_t value = copy[i] = values[i];
        sieve[value / 64 & (words - 1)] |= UINT64_C(1) << value % 64;
    }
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
    for (int i = 0; i < FEW_VALUES && !table_may_hold(table, value); i++, value += window->step)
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
