/* What the files that word `permutation` share: a run, as a reader sees it. */
#ifndef CORE_CONSTRAINTS_RUN_READING_H
#define CORE_CONSTRAINTS_RUN_READING_H

#include "core/constraints/run/run.h"

struct reading {
    pm_context *context;
    const pm_constraint *run;
    pm_set *domains;
    struct progress progress;
    struct combinations combinations;
    pm_set kept[LONGEST_RUN]; /* what `permutation` leaves */
};

static inline pm_set values_in(const struct reading *reading, uint64_t cells)
{
    pm_set values = 0;
    while (cells)
        values |= reading->domains[pm_pop(&cells)];
    return values;
}

/* Each of these makes its deductions and says them, or returns false if it finds none. */
bool say_patterns(const struct reading *reading); /* the smallest naked or hidden sets */
bool say_crowding(const struct reading *reading); /* cells with too few values: a contradiction */
bool say_extremes(const struct reading *reading); /* `sum-bounds`, but without repeats */

/* The fewest of some cells that have too few of these values between them, or none. */
uint64_t crowded_cells(const struct reading *reading, uint64_t open, pm_set values);

/* "A1 across needs 12 more from E1 (1, 2 or 4) and F1 (8 or 9)" */
const char *what_is_needed(const struct reading *reading);

#endif
