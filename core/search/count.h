/* Counting solutions without listing them. */
#ifndef CORE_SEARCH_COUNT_H
#define CORE_SEARCH_COUNT_H

#include "core/search/solve.h"

/* How many solutions lie within `start`, in decimal. */
const char *count_solutions(const struct model *model, const pm_set *start, struct method method,
                            bool use_memo);

#endif
