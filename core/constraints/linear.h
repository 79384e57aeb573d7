/* Sums, and `sum-bounds`, which serves both linear constraints and runs. */
#ifndef CORE_CONSTRAINTS_LINEAR_H
#define CORE_CONSTRAINTS_LINEAR_H

#include <pencilmark/plugin.h>

struct linear {
    const int64_t *coefficients; /* NULL in a run, where all are 1 */
    pm_relation relation;
};

/* For a constraint whose `data` begins with a struct linear. */
extern const pm_technique sum_bounds;
bool narrow_by_bounds(pm_context *context, const pm_constraint *sum, pm_domain *domains,
                      bool aloud);

/* The total of the fixed terms. */
int64_t fixed_sum(const pm_constraint *sum, const pm_domain *domains);

#endif
