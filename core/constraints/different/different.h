/* All-different where a run will not do: values outside 0 to 63, or more than 64 variables. Its
 * techniques have the names of a run's, and so stand on the same rungs. */
#ifndef CORE_CONSTRAINTS_DIFFERENT_DIFFERENT_H
#define CORE_CONSTRAINTS_DIFFERENT_DIFFERENT_H

#include <pencilmark/plugin.h>

extern const pm_technique wide_required_digit, wide_permutation;

bool all_differ(const pm_constraint *constraint, const int *values);
int compare_ints(const void *one, const void *other); /* for qsort */

pm_constraint *add_wide_different(pm_puzzle *puzzle, const int *variables, size_t count);

#endif
