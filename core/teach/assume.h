/* The steps that no filter can make: `what-if`, `search` and `guess`. */
#ifndef CORE_TEACH_ASSUME_H
#define CORE_TEACH_ASSUME_H

#include "core/teach/tracer.h"

/* Takes the easiest step that there is, of any kind. False if every variable is placed and no
 * constraint is broken, or if the allowance has run out. */
bool advance(struct tracer *tracer, struct steps *steps);

/* Takes the shortest `what-if` step, if there is one. */
bool what_if_step(struct tracer *tracer, struct steps *steps);

/* Takes a step that assumes some values, follows that to a contradiction, and removes them. With
 * `what_if_technique` only filters may follow it. False if they find nothing wrong. */
bool refute(struct tracer *tracer, struct steps *steps, const pm_technique *technique, int variable,
            struct range values);

/* What a `search` step supposes, of the values that `domain` has and `kept` lacks: the least, or if
 * they are many, a stretch of them. */
struct range values_to_refute(const pm_domain *domain, const pm_domain *kept);

/* The same as `refute`, where the steps to the contradiction are known. */
void take_refutation(struct tracer *tracer, struct steps *steps, const pm_technique *technique,
                     int variable, struct range values, const struct steps *inner);

/* For steps that come to a contradiction, or to a halt, where there is known to be a solution. */
_Noreturn void refuse_techniques(const struct model *model);

#endif
