/* Depth-first search over some of a store's variables. It can be paused, resumed and restarted. */
#ifndef CORE_SEARCH_SEARCH_H
#define CORE_SEARCH_SEARCH_H

#include "core/base/random.h"
#include "core/engine/store.h"

enum branching { BRANCH_WEIGHTED, BRANCH_SMALLEST, BRANCH_INPUT };

/* A value being tried. Its other branch, without the value, is still to come. */
struct decision {
    int variable;
    pm_set value;
    size_t trail_length;
};

struct search {
    struct store *store;
    enum branching branching;
    const int *variables;
    size_t count;

    struct decision *decisions;
    size_t depth;
    bool at_solution;

    /* What it has learned, for each variable of the store. */
    float *weights;    /* how often its constraints have failed */
    pm_set *preferred; /* the value to try first, if any */
    struct random random;
    uint64_t failures;
};

struct search search_new(struct store *store, enum branching branching);

/* Aims the search at these variables. The store must be at a fixpoint. */
void search_begin(struct search *search, const int *variables, size_t count);
void search_begin_all(struct search *search);

/* Goes on to the next solution, which is left in the store. ANSWER_NO if there are no more, and
 * then the store is spoilt until undone. ANSWER_UNKNOWN once `failures` has reached the cutoff. */
enum answer search_next(struct search *search, uint64_t cutoff);

/* Takes back every decision, and keeps what was learned or proved without any. */
void search_restart(struct search *search);

/* The branching heuristics. The variable is -1 if all are placed. */
int choose_variable(struct search *search);
pm_set choose_value(struct search *search, int variable);

#endif
