/* A step of an explanation. */
#ifndef CORE_TEACH_STEP_H
#define CORE_TEACH_STEP_H

#include "core/engine/queue.h"

/* What a step does to one variable. It is placed if one value is left. */
struct change {
    int variable;
    pm_domain before, left;
};

struct steps {
    struct step *items;
    size_t count, capacity;
};

/* Steps lie inside one another no deeper than this, so code may recurse over them. */
enum { DEEPEST_STEP = 200 };

struct step {
    const pm_technique *technique; /* `what-if`, `search` and `guess` are techniques too */
    const char *text;
    LIST(const struct constraint *) clues; /* each has a name */
    LIST(int) pattern;                     /* the variables that the filter pointed at */
    LIST(struct change) changes;
    bool contradiction; /* it fails, and is the last of its list */
    bool empties;       /* it fails by leaving nothing for `variable` */

    /* A `what-if` or `search` step assumes some values, mostly one, and its own steps end in a
     * contradiction. */
    bool assumes;
    int variable;
    struct range values;
    struct steps steps;

    const struct propagator *source; /* what made it; NULL for the kernel's own steps */
};

static inline const struct step *last_step(const struct steps *steps)
{
    return steps->count ? &steps->items[steps->count - 1] : NULL;
}

static inline bool ends_in_contradiction(const struct steps *steps)
{
    return steps->count && last_step(steps)->contradiction;
}

/* Adds a variable to a step's pattern, unless it is there already. */
void point_at(struct arena *arena, struct step *step, int variable);

/* How many steps there are, with those inside others. */
size_t count_steps(const struct steps *steps);

/* The first variable that a step places, helpers aside, or -1. */
int first_placed(const struct model *model, const struct step *step);

/* Words about a constraint, as the start of a sentence. "row 1" gets a capital, but a variable's
 * name must stay as it is, and so must "abs(x)". */
const char *as_opening(struct arena *arena, const struct constraint *constraint, const char *words);

/* Sets a step's text to the reason and what follows: "..., so D1 and D2 keep 8 and 9." */
void conclude(const struct model *model, struct step *step, const char *reason);

/* Takes out whatever concerns only helpers. */
void hide_helpers(const struct model *model, struct steps *steps);

#endif
