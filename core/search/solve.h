/* Solving: a first solution, and then a second or a better one, or the proof that there is none. */
#ifndef CORE_SEARCH_SOLVE_H
#define CORE_SEARCH_SOLVE_H

#include "core/search/filters.h"
#include "core/search/lookahead.h"
#include "core/search/search.h"

/* How to search. Zero is the quickest way. */
struct method {
    bool by_techniques; /* propagates with `techniques` alone, instead of the quick filters */
    rung_set techniques;
    enum branching branching;
    uint64_t most_failures;    /* 0 for no limit; past it, the answer is ANSWER_UNKNOWN */
    const pm_set *near;        /* if not NULL, its fixed values are tried first */
    struct observer *observer; /* may be NULL */
    enum lookahead lookahead;  /* if any, the search is the textbook's, with its own filters */
    uint64_t most_work;        /* for that search, as textbook_allow has it; 0 for no limit */
};

enum goal { FIND_ONE, FIND_TWO, FIND_BEST };

/* Filled in as the search goes, in the model's arena. Solutions have passed every `holds`. */
struct solutions {
    const pm_set *first, *second; /* with FIND_BEST, the first is the best so far */
    enum answer solvable, ambiguous;
    enum answer improvable; /* ANSWER_NO once the first is proved best */
    const char *reason;     /* why it is unsolvable, if a rule's `precheck` says */
    LIST(int) improvements; /* the objective in each solution on the way */
    /* Set these beforehand, or leave them zero. Called with each of those; false stops the search.
     */
    bool (*on_better)(void *listener, const pm_set *solution);
    void *listener;
};

/* Looks for solutions within `start`. `found` begins as zero, but for its listener. */
void solve(const struct model *model, const pm_set *start, struct method method, enum goal goal,
           struct solutions *found);

/* The same, for one of many trials: it gives back its memory, and so only the answers are left.
 * The first solution is copied to `solution`, unless that is NULL. */
struct solutions solve_on_trial(const struct model *model, const pm_set *start,
                                struct method method, enum goal goal, pm_set *solution);

/* A store at the fixpoint where search would begin, or NULL on a contradiction. `quickly` is the
 * purpose to use unless the method has its own techniques. */
struct store *search_root(const struct model *model, const pm_set *start, struct method method,
                          enum purpose quickly);

/* Refuses the plugin unless fixed marks satisfy every constraint. */
void confirm_solution(const struct model *model, const pm_set *solution);

#endif
