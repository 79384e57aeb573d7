/* The steps that no filter can make: `what-if`, `search` and `guess`. */
#ifndef CORE_TEACH_ASSUME_H
#define CORE_TEACH_ASSUME_H

#include "core/teach/tracer.h"

/* Takes the easiest step that there is, of any kind. False if every variable is placed and no
 * constraint is broken, or if the allowance has run out. */
bool advance(struct tracer *tracer, struct steps *steps);

/* Takes the shortest `what-if` step, if there is one. */
bool what_if_step(struct tracer *tracer, struct steps *steps);

/* Takes a step that assumes a value, follows it to a contradiction, and so removes it. With
 * `what_if_technique` only filters may follow it. False if they find nothing wrong. */
bool refute(struct tracer *tracer, struct steps *steps, const pm_technique *technique, int variable,
            int value);

/* The same, where the steps to the contradiction are known. */
void take_refutation(struct tracer *tracer, struct steps *steps, const pm_technique *technique,
                     int variable, int value, const struct steps *inner);

#endif
