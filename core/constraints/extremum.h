/* The least or greatest of some variables. */
#ifndef CORE_CONSTRAINTS_EXTREMUM_H
#define CORE_CONSTRAINTS_EXTREMUM_H

#include "core/constraints/scope.h"

/* The scope is of `count` operands and then the result. */
pm_constraint *add_extremum(pm_puzzle *puzzle, const struct scope *scope, size_t count,
                            bool is_maximum);

#endif
