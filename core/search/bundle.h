/* Plain solving puts one propagator in place of those of many like runs: see lanes.c. */
#ifndef CORE_SEARCH_BUNDLE_H
#define CORE_SEARCH_BUNDLE_H

#include "core/engine/queue.h"

/* Merges those that it can, which is sound within `marks`, and returns how many are left. */
size_t bundle_runs(const struct model *model, struct arena *arena, const pm_set *marks,
                   struct propagator *propagators, size_t count);

#endif
