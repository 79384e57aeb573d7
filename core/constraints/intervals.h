/* Interval arithmetic: what the bounds of the other arguments allow to one of z = x op y. */
#ifndef CORE_CONSTRAINTS_INTERVALS_H
#define CORE_CONSTRAINTS_INTERVALS_H

#include <pencilmark/plugin.h>

/* The values from `low` to `high` that are at least `magnitude` from zero. */
struct allowance {
    int64_t low, high, magnitude;
};

enum argument { LEFT, RIGHT, RESULT };

/* An operation with one operand has it as both `x` and `y`. */
typedef struct allowance allow(enum argument whom, const pm_domain *x, const pm_domain *y,
                               const pm_domain *z);
allow allow_product, allow_square, allow_quotient, allow_remainder, allow_absolute;

#endif
