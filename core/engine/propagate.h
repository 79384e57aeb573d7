/* Propagation: running filters until none can remove anything. */
#ifndef CORE_ENGINE_PROPAGATE_H
#define CORE_ENGINE_PROPAGATE_H

#include "core/engine/store.h"

/* Runs waiting propagators to their fixpoint. False on a contradiction. */
bool propagate(struct store *store);

/* Runs one that is not in the queue, and records what it removes. False on a contradiction. */
bool propagator_run(struct store *store, struct propagator *propagator);

/* Each narrows a domain, and propagates. False too if that leaves nothing of it. */
bool propagate_with(struct store *store, int variable, pm_domain kept);
bool propagate_without(struct store *store, int variable, struct range values);

#endif
