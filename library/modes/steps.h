/* What the modes that give steps share. */
#ifndef LIBRARY_MODES_STEPS_H
#define LIBRARY_MODES_STEPS_H

#include "library/modes/question.h"

/* Steps cannot show that no solution is better, so they begin with the optimum, as one step. */
void begin_steps(struct question *question, enum start judged_by);

/* --techniques limits the steps. The answer that they lead to is found the quickest way. */
bool settle_plainly(struct question *question, enum goal goal);

/* Give the result its start and that first step; and with them a chain, and the marks it leaves. */
void give_start(const struct question *question);
void give_steps(const struct question *question, struct steps steps);

#endif
