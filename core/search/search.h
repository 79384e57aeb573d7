/* Depth-first search over some of a store's variables. It can be paused, resumed and restarted. */
#ifndef CORE_SEARCH_SEARCH_H
#define CORE_SEARCH_SEARCH_H

#include "core/base/random.h"
#include "core/engine/store.h"

#include <limits.h>

/* The first follows the plugin's stages, if it has any, and then learns from failures. */
enum branching { BRANCH_WEIGHTED, BRANCH_SMALLEST, BRANCH_INPUT, BRANCH_DEGREE };

/* What need not be looked at again below a node, as it is fixed there. */
struct frontier {
    size_t stage, offset; /* all of the plugin's stages before this place */
    size_t first_open;    /* and the search's own variables before this one */
};

/* Some values being tried. Its other branch, without them, is still to come. */
struct decision {
    int variable; /* -1 for none: every variable is fixed */
    struct range values;
    bool only_helpers; /* nothing else was open, so its other branch holds no new solution */
    size_t trail_length;
    struct frontier frontier;
};

enum { NO_PREFERENCE = INT_MIN };

struct search {
    struct store *store;
    enum branching branching;
    const int *variables;
    size_t count;
    struct frontier frontier;
    bool listing;    /* each solution must come just once, so helpers wait until last */
    pm_domain bound; /* the objective, if there is one, must lie in this */
    LIST(struct decision) decisions;
    bool at_solution;

    /* What it has learned, for each variable of the store. */
    float *weights; /* how often, and how lately, it has changed on the way to a failure */
    int *preferred; /* the value to try first, or NO_PREFERENCE */
    struct random random;
    uint64_t failures;
};

struct search search_new(struct store *store, enum branching branching);

/* Has it try the fixed values of these marks first. */
void search_prefer(struct search *search, const pm_set *marks);

/* Aims the search at these variables. The store must be at a fixpoint. */
void search_begin(struct search *search, const int *variables, size_t count);
void search_begin_all(struct search *search);

/* Goes on to the next solution, which is left in the store. ANSWER_NO if there are no more, and
 * then the store is spoilt until undone. ANSWER_UNKNOWN once `failures` has reached the cutoff. */
enum answer search_next(struct search *search, uint64_t cutoff);

/* Takes back every decision, and keeps what was learned or proved without any. False if the bound
 * then leaves no solution. */
bool search_restart(struct search *search);

static inline pm_domain better_than(const struct model *model, int objective)
{
    return model->objective.sense > 0 ? domain_of_range(objective + 1, PM_LARGEST)
                                      : domain_of_range(-PM_LARGEST, objective - 1);
}

/* Keeps the objective, if there is one, within `bound`, and propagates. False on a contradiction.
 */
bool propagate_within(struct store *store, pm_domain bound);

/* The branching heuristics. */
struct decision choose_decision(struct search *search);
int choose_variable(const struct search *search, bool helpers); /* -1 if all are fixed */
int break_tie_by_degree(const struct search *search, int smallest, bool helpers);

/* Whether it can choose otherwise after a restart. */
bool search_learns(const struct search *search);

#endif
