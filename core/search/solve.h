/* Solving: a first solution, and a second or the proof that there is none. */
#ifndef CORE_SEARCH_SOLVE_H
#define CORE_SEARCH_SOLVE_H

#include "core/engine/store.h"
#include "core/search/search.h"

/* How to search. */
struct method {
    rung_set techniques;
    enum branching branching;
    uint64_t most_failures; /* 0 for no limit; past it, the answer is ANSWER_UNKNOWN */
    const pm_set *near;     /* if not NULL, its placed values are tried first */
};

#define PLAIN_SOLVING ((struct method){.techniques = ANY_TECHNIQUE})

/* Filled in as the search goes, in the puzzle's arena. Both have passed every `holds`. */
struct solutions {
    const pm_set *first, *second;
    enum answer solvable, ambiguous;
    const char *reason; /* why it is unsolvable, if a rule's `precheck` says */
};

/* Looks for a solution within `start`, and if `want_second`, for another. */
void solve(pm_puzzle *puzzle, const pm_set *start, struct method method, bool want_second,
           struct solutions *found);

/* The same, for one of many trials: it gives back its memory, and so only the answers are left.
 * The first solution is copied to `solution`, unless that is NULL. */
struct solutions solve_on_trial(pm_puzzle *puzzle, const pm_set *start, struct method method,
                                bool want_second, pm_set *solution);

/* A store at the fixpoint where search would begin, or NULL on a contradiction. */
struct store *search_root(pm_puzzle *puzzle, const pm_set *start, struct method method);

/* Refuses the plugin unless fully placed marks satisfy every constraint. */
void confirm_solution(const pm_puzzle *puzzle, const pm_set *solution);

#endif
