/* Chains of steps that answer a question. Each starts from `start`, in which no mark is empty. */
#ifndef CORE_TEACH_CHAINS_H
#define CORE_TEACH_CHAINS_H

#include "core/teach/tracer.h"

/* The shortest chain that it finds to rule a value out or, if `forced`, to rule out all others.
 * Every solution must agree. */
struct steps chain_to_remove(const struct model *model, const pm_set *start, rung_set techniques,
                             int variable, int value, bool forced);

/* A chain to a contradiction, where there is no solution. Empty if `allowance` steps find none. */
struct steps chain_to_contradiction(const struct model *model, const pm_set *start,
                                    rung_set techniques, struct tactic tactic, uint64_t allowance);

/* The marks that a chain leaves. */
pm_set *marks_after(const struct model *model, const pm_set *start, const struct steps *steps);

#endif
