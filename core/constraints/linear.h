/* Sums, and `sum-bounds`, which serves both linear constraints and runs. */
#ifndef CORE_CONSTRAINTS_LINEAR_H
#define CORE_CONSTRAINTS_LINEAR_H

#include "core/constraints/scope.h"

struct linear {
    const int64_t *coefficients; /* NULL in a run, where all are 1 */
    pm_relation relation;
};

/* For a constraint whose `data` begins with a struct linear. */
extern const pm_technique sum_bounds;
bool narrow_by_bounds(pm_context *context, const pm_constraint *sum, pm_domain *domains,
                      bool aloud);

/* `not-equal`, for a sum that must miss its total; and `offset`, for x = y + c. */
extern const pm_technique not_equal, offset;
bool narrow_by_missing(pm_context *context, const pm_constraint *sum, pm_domain *domains);
bool narrow_by_offset(pm_context *context, const pm_constraint *sum, pm_domain *domains);

/* Adds up the coefficients of each variable of a scope, and refuses a sum that could overflow. */
struct linear linear_over(pm_puzzle *puzzle, const struct scope *scope, size_t terms,
                          const int64_t *coefficients, pm_relation relation, int64_t total);

/* The total of the fixed terms. */
int64_t fixed_sum(const pm_constraint *sum, const pm_domain *domains);

#endif
