/* The tracer: pencil marks that change one step at a time, and can be taken back.
 *
 * It is to explaining what the store is to solving. Where the store runs every filter flat out, the
 * tracer asks what each has to offer and takes one deduction. */
#ifndef CORE_TEACH_TRACER_H
#define CORE_TEACH_TRACER_H

#include "core/engine/ladder.h"
#include "core/teach/deduction.h"

/* Which step to take next. Zero is the ladder's order: the lowest rung that has one. */
struct tactic {
    rung_set first; /* rungs that go ahead of the others */
    bool eager;     /* a step of any rung goes first if it fails, or removes a wanted value */
};

struct tracer {
    pm_puzzle *puzzle;
    struct arena *arena;
    size_t count; /* of variables */
    pm_set *marks;
    struct change *history;
    size_t history_length;

    rung_set techniques;
    struct tactic tactic;
    const pm_set *wanted;   /* for each variable, the values to get rid of; or NULL */
    const pm_set *solution; /* one that lies within the marks; NULL if there is none */
    uint64_t allowance;     /* how many more steps it may take, kept or not */
    int depth;              /* how many assumptions it is inside */

    struct offer **watchers; /* of variable v: from first_watcher[v] to first_watcher[v + 1] */
    size_t *first_watcher;
    struct agenda *agendas; /* for each rung */
    pm_set *gathered;
};

/* No mark may be empty. The tracer allocates nothing for itself later, so the arena may be rewound
 * to forget steps. */
struct tracer *tracer_new(pm_puzzle *puzzle, const pm_set *marks, rung_set techniques);

/* Cuts a variable's marks down to `left`, which must take some away and leave some. */
void tracer_narrow(struct tracer *tracer, int variable, pm_set left);
void tracer_apply(struct tracer *tracer, const struct step *step);
void tracer_undo(struct tracer *tracer, size_t history_length);

/* Applies a step and adds it to the list. */
void tracer_take(struct tracer *tracer, struct steps *steps, const struct step *step);

/* Takes the next step that a filter offers. False if there is none. */
bool filter_step(struct tracer *tracer, struct steps *steps);

/* Weak techniques can fill a constraint in wrongly and not notice. This takes the step that does.
 */
bool broken_step(struct tracer *tracer, struct steps *steps);

/* Replaces a step that has not been taken by the easiest one that removes as much. */
void make_easier(const struct tracer *tracer, struct step *step, const pm_set *wanted);

#endif
