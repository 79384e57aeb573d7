/* The stock techniques and filters, one to a file. docs/techniques.md describes each. */
#ifndef CORE_CONSTRAINTS_STOCK_H
#define CORE_CONSTRAINTS_STOCK_H

#include <pencilmark/plugin.h>

/* For runs: see run.h. */
extern const pm_technique unique_digit, sum_combination, required_digit, permutation;

/* For runs and linear constraints. A run has no `data`, and every coefficient 1. */
extern const pm_technique sum_bounds;

struct linear {
    const int64_t *coefficients;
    pm_relation relation;
};

/* For any constraint, by calling its `holds`. */
extern const pm_technique try_values;
pm_filter try_every_filling; /* however many there are */
pm_filter check_when_full;   /* only tests it, once every variable is placed */
pm_filter check_last_open;   /* also filters the last open variable */

#endif
