/* Hearing what one filter can deduce, and making a step of the best of it. */
#ifndef CORE_TEACH_DEDUCTION_H
#define CORE_TEACH_DEDUCTION_H

#include "core/engine/store.h"
#include "core/teach/step.h"

/* How much a deduction is worth; more is better. NO_MERIT means that there is none. */
typedef int64_t merit;
enum { NO_MERIT = 0 };

/* The rung of a tracer's propagator. Those that only check a full constraint have that of
 * `what-if`, which has no filters of its own. */
int propagator_rung(const struct propagator *propagator);

/* How many values that `goal` lacks are lost in going from `before` to `after`. */
int64_t progress_toward(const pm_domain *goal, const pm_domain *before, const pm_domain *after);

/* Rates a propagator's best deduction from the store, and writes it to `step` unless that is NULL.
 * Best is a contradiction, then one that narrows toward the marks of `goal` (which may be NULL),
 * then one that places a value, then one that cites fewer clues. */
merit best_deduction(const struct store *store, const struct propagator *propagator,
                     const pm_set *goal, struct step *step);

#endif
