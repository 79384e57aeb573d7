/* What the textbook's search does after each assignment: nothing but test, forward checking, or
 * arc consistency. */
#ifndef CORE_SEARCH_LOOKAHEAD_H
#define CORE_SEARCH_LOOKAHEAD_H

#include "core/engine/store.h"

enum lookahead { LOOK_AS_SOLVING_DOES, LOOK_NONE, LOOK_FORWARD, LOOK_ARC };

const char *lookahead_name(enum lookahead lookahead);

/* A constraint as the textbook sees it. A helper stands for the variables that define it. */
struct checker {
    struct propagator *propagators;
    size_t count;
    LIST(int) variables;
    size_t unassigned;
    bool rewakes; /* one run may not be enough, as it has helpers or several filters */
};

struct checkers {
    struct checker **items;
    size_t count, capacity;
};

struct lookout {
    struct store *store;
    enum lookahead lookahead;
    bool *assigned; /* for each variable; a helper never is */
    struct checkers all;
    struct checkers *of; /* for each variable */
};

/* A store with givens and entries assigned, and in its queue what is due before any search. */
struct lookout lookout_new(const struct model *model, const pm_set *start, enum lookahead lookahead,
                           struct observer *observer);

/* Counts a variable as assigned and queues the constraints that are then due; or takes that back.
 */
void lookout_assign(struct lookout *lookout, int variable);
void lookout_unassign(struct lookout *lookout, int variable);

/* How many of its constraints have another variable that is unassigned. */
size_t lookout_degree(const struct lookout *lookout, int variable);

#endif
