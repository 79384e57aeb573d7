/* Propagation: running filters until none can remove anything. */
#ifndef CORE_ENGINE_PROPAGATE_H
#define CORE_ENGINE_PROPAGATE_H

#include "core/engine/store.h"

/* Runs waiting propagators to their fixpoint. False on a contradiction. */
bool propagate(struct store *store);

/* Cuts a domain down to part of itself, and propagates. False if that part is empty, too. */
bool propagate_with(struct store *store, int variable, pm_set allowed);

#endif
