/* A request about a constraint puzzle, with what every mode needs worked out already. */
#ifndef LIBRARY_MODES_QUESTION_H
#define LIBRARY_MODES_QUESTION_H

#include "core/search/solve.h"
#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

struct question {
    pm_puzzle *puzzle;
    const struct request *request;
    struct result *result;
    const struct model *model;
    rung_set techniques;          /* all, unless the request chooses */
    const pm_set *start;          /* with the player's entries and marks */
    const pm_set *before_optimum; /* the same, before the objective was fixed */
    struct method method;
    struct solutions found;
    struct solutions best; /* on the way to the optimum */
};

/* Solves from the start, into `found`, and gives the result its status. False if unsolvable. */
bool settle(struct question *question, struct method method, enum goal goal);

/* With an objective, the puzzle's solutions are the optimal ones. This finds the optimum within
 * `marks` and returns them with the objective fixed at it. Otherwise, or if there is no solution,
 * it returns them as they are. */
const pm_set *at_optimum(struct question *question, const pm_set *marks);

/* If the answer rests on the player's entries or marks, gives the status without them too. */
void settle_printed(struct question *question);

/* Hands one solution to a listener of the request's, if there is one. False if that says to stop.
 */
bool announce(const struct question *question, const pm_set *solution,
              bool (*tell)(void *listener, const struct result *result));

/* The modes that search, in solving.c. */
void answer_solve(struct question *question);
void answer_all(struct question *question);
void answer_count(struct question *question);

/* The modes that show search at work, in watching.c. */
void answer_trace(struct question *question);
void compare_searches(struct question *question);
void list_by_textbook(struct question *question); /* --all or --count, with a lookahead */

/* The modes that climb the ladder, in climbing.c. */
void answer_propagate(struct question *question);
void answer_compare(struct question *question);
void answer_grade(struct question *question);

/* The modes that say why, in explaining.c, why.c and checking.c. */
void answer_explain(struct question *question);
void answer_why(struct question *question);
void answer_hint(struct question *question);
void answer_check(struct question *question);

#endif
