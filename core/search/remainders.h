/* Sums that follow from the runs of a model, and that plain solving adds to it. */
#ifndef CORE_SEARCH_REMAINDERS_H
#define CORE_SEARCH_REMAINDERS_H

#include "core/engine/queue.h"

/* Writes a propagator for each, which is sound within `marks`, and returns how many there are: at
 * most one for each all-different. */
size_t find_remainders(const struct model *model, struct arena *arena, const pm_set *marks,
                       struct propagator *propagators);

#endif
