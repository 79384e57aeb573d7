/* For the setter of a draft that has several solutions: where they part, and what to change. */
#ifndef CORE_TEACH_AMBIGUITY_H
#define CORE_TEACH_AMBIGUITY_H

#include "core/teach/culprit.h"

struct ambiguity {
    LIST(int) varying;        /* each variable that is not the same in every solution */
    struct suspects remedies; /* each leaves exactly one solution */
    const char *unproven;     /* what its allowance of work left unsettled, if anything */
};

/* `solution` lies within `start`. There are remedies only if `start` is the puzzle as printed. */
const struct ambiguity *examine_ambiguity(const struct model *model, const pm_set *start,
                                          const pm_set *solution);

#endif
