/* The tracer: pencil marks that change one step at a time, and can be taken back.
 *
 * It keeps them in a store like any other, with a propagator for each technique of each constraint.
 * But where solving runs the queue flat out, the tracer observes the store, asks each filter that a
 * change concerns what it has to offer, and takes one deduction. */
#ifndef CORE_TEACH_TRACER_H
#define CORE_TEACH_TRACER_H

#include "core/search/ladder.h"
#include "core/teach/agenda.h"

/* Which step to take next. Zero is the ladder's order: the lowest rung that has one. */
struct tactic {
    rung_set first; /* rungs that go ahead of the others */
    bool eager;     /* a step of any rung goes first if it fails, or narrows toward the goal */
};

/* Values that `what-if` was last found to refute, and about how long that takes. */
enum { MOST_DOOMED = 200 };
struct doomed_list {
    struct doomed {
        int variable, value;
        size_t cost;
    } items[MOST_DOOMED];
    size_t count;
};

struct tracer {
    struct observer observer;
    const struct model *model;
    struct arena *arena; /* the model's, for steps */
    struct store *store;
    struct offer *offers;   /* for each of its propagators */
    struct agenda *agendas; /* for each rung */

    rung_set techniques;
    struct tactic tactic;
    bool takes_shortcuts;   /* the rules' own, as long as no rung is left out */
    const pm_set *goal;     /* marks to narrow toward; or NULL */
    const pm_set *solution; /* one that lies within the marks; NULL if there is none */
    uint64_t allowance;     /* how many more steps it may take, kept or not */
    int depth;              /* how many assumptions it is inside */
    struct doomed_list *doomed;
};

static inline pm_domain tracer_domain(const struct tracer *tracer, int variable)
{
    return store_domain(tracer->store, variable);
}

/* A moment to which tracer_undo can go back. */
static inline size_t tracer_now(const struct tracer *tracer)
{
    return tracer->store->trail.count;
}

/* No mark may be empty. The store has an arena of its own, so the model's may be rewound to forget
 * steps. */
struct tracer *tracer_new(const struct model *model, const pm_set *marks, rung_set techniques);

/* Keeps only these values of a variable, which must leave some. */
void tracer_narrow(struct tracer *tracer, int variable, struct range values);
void tracer_apply(struct tracer *tracer, const struct step *step);
void tracer_undo(struct tracer *tracer, size_t moment);

/* Applies a step and adds it to the list. */
void tracer_take(struct tracer *tracer, struct steps *steps, const struct step *step);

/* Takes the next step that a filter offers. False if there is none. */
bool filter_step(struct tracer *tracer, struct steps *steps);

/* Weak techniques can fill a constraint in wrongly and not notice. This takes the step that does.
 */
bool broken_step(struct tracer *tracer, struct steps *steps);

/* Replaces a step that has not been taken by its rule's shortcut, where that is better. */
void take_shortcut(const struct tracer *tracer, struct step *step, const pm_set *goal);

/* Replaces a step that has not been taken by the easiest one that removes as much. */
void make_easier(const struct tracer *tracer, struct step *step, const pm_set *goal);

#endif
