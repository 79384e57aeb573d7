/* Backtracking as textbooks have it, for teaching. It can stop at a solution and go on later. */
#ifndef CORE_SEARCH_TEXTBOOK_H
#define CORE_SEARCH_TEXTBOOK_H

#include "core/search/solve.h"

/* A variable on the path from the root, and the value that it has. */
struct assignment {
    int variable;
    int value;
    size_t trail_length;
};

struct textbook {
    struct lookout lookout;
    enum branching branching;
    LIST(struct assignment) path;
    bool begun;
    pm_domain bound;  /* the objective, if there is one, must lie in this */
    uint64_t stop_at; /* it gives up when the workspace has counted this much work */
    pm_set *solution; /* the latest */
};

struct textbook textbook_new(const struct model *model, const pm_set *start, struct method method);

/* Has it give up after this many more assignments and runs of a filter. */
void textbook_allow(struct textbook *search, uint64_t work);

/* Goes on to the next solution. ANSWER_NO if there are no more, and ANSWER_UNKNOWN if it gives up.
 */
enum answer textbook_next(struct textbook *search);

/* What `solve` does for a method that has a lookahead. */
void textbook_solve(const struct model *model, const pm_set *start, struct method method,
                    enum goal goal, struct solutions *found);

#endif
