/* What a diagnosis finds to blame. */
#ifndef CORE_TEACH_CULPRIT_H
#define CORE_TEACH_CULPRIT_H

#include "core/engine/model.h"

/* A clue, or else a cell with an entry, pencil marks or a given. */
struct culprit {
    const char *name;
    const struct constraint *clue;
    int variable; /* if `clue` is NULL */
    bool has_try;
    int64_t printed, try; /* `printed` is the clue's number or the cell's value */
};

/* One slip whose repair makes the puzzle solvable. */
struct suspect {
    LIST(struct culprit) changes;
    bool unique;
    const char *text; /* "H4 down: 27 instead of 28 gives exactly one solution." */
};

struct diagnosis {
    LIST(struct suspect) suspects;
    LIST(struct culprit) conflict;
    const char *unproven; /* what the budget left unsettled, if anything */
};

#endif
