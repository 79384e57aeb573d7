/* Hints: short chains of steps from where the player stands. */
#ifndef CORE_TEACH_HINT_H
#define CORE_TEACH_HINT_H

#include "core/teach/tracer.h"

/* A short chain to the easiest placement, whose last step is the first that places anything. Where
 * that is too long to read, it is a chain to an elimination on the way, and places nothing. A nudge
 * is not read step by step, so for one the steps of the lowest rung do not count. */
struct steps hint(const struct model *model, const pm_set *start, rung_set techniques,
                  const pm_set *solution, bool for_nudge);

/* The step of a chain with the hardest technique; of several, the last. */
const struct step *key_step(const struct steps *chain);

/* Where to look for that step: only a technique, clues, text, and the variables as its pattern. */
const struct step *nudge_for(const struct model *model, const struct steps *chain);

/* Rubs out the marks that a placed value plainly rules out, and that a short chain passes over. A
 * cell in which that would leave a single mark is left blank, as no step has placed it. */
void tidy_marks(const struct model *model, pm_set *marks);

#endif
