/* `unique-digit` and `required-digit` in one loop, for plain solving of a run with no sum. Search
 * gains less from the stronger `permutation` there than it costs.
 *
 * Which cells are open is unpredictable, so the loops use masks and not branches. */
#include "core/constraints/run/run.h"

static inline pm_set all_if(bool condition)
{
    return -(pm_set)condition;
}

/* The values of a run, and the cells that are still open. */
struct census {
    pm_set placed;
    pm_set once, twice; /* candidates of at least one open cell, and of at least two */
    size_t open;
};

static inline void count_cell(struct census *census, uint8_t *open, size_t cell, pm_set domain)
{
    bool is_open = pm_is_open(domain);
    pm_set candidates = domain & all_if(is_open);
    census->placed |= domain ^ candidates;
    census->twice |= census->once & candidates;
    census->once |= candidates;
    open[census->open] = (uint8_t)cell;
    census->open += is_open;
}

bool filter_singles(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    (void)context;
    size_t count = run->count;
    uint8_t open[LONGEST_RUN];
    struct census census = {0};
    for (size_t cell = 0; cell < count; cell++)
        count_cell(&census, open, cell, domains[cell]);
    for (;;) {
        /* A repeat, or a cell with nothing left, shows as too few placed values. */
        size_t values = (size_t)pm_count(census.once | census.placed);
        if ((size_t)pm_count(census.placed) + census.open < count || values < count)
            return false;
        pm_set unplaced = ~census.placed;
        pm_set forced = census.once & ~census.twice & unplaced & all_if(values == count);
        if (!forced && !(census.once & census.placed))
            return true;
        size_t were_open = census.open;
        census = (struct census){.placed = census.placed};
        for (size_t i = 0; i < were_open; i++) {
            /* A cell that two values are forced into takes one, and the other is then missed. */
            pm_set mine = domains[open[i]] & forced;
            domains[open[i]] &= mine ? mine & -mine : unplaced;
            count_cell(&census, open, open[i], domains[open[i]]);
        }
    }
}
