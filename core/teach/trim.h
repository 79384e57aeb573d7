/* Cutting a chain of steps down to those that its conclusion depends on. */
#ifndef CORE_TEACH_TRIM_H
#define CORE_TEACH_TRIM_H

#include "core/teach/tracer.h"

/* A chain that replays on its own from the tracer's marks, which is where `steps` begin. It narrows
 * them to `goal` or, if that is NULL, ends in their contradiction. The tracer
 * is left as it was. */
struct steps trim(struct tracer *tracer, const struct steps *steps, const pm_set *goal);

/* The same, again and again: the steps are made anew, so they may need less than they did. */
struct steps trim_fully(struct tracer *tracer, struct steps steps, const pm_set *goal);

#endif
