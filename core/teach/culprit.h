/* What a diagnosis finds to blame. */
#ifndef CORE_TEACH_CULPRIT_H
#define CORE_TEACH_CULPRIT_H

#include "core/teach/step.h"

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

struct suspects {
    struct suspect *items;
    size_t count, capacity;
};

struct diagnosis {
    struct suspects suspects;
    struct steps steps;  /* to a contradiction */
    const pm_set *marks; /* after them; NULL if a limit came first */
    LIST(struct culprit) conflict;
    const char *unproven; /* what the budget left unsettled, if anything */
};

#endif
