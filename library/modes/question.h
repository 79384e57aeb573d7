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
    size_t count;        /* of variables */
    const pm_set *start; /* with the player's entries and marks */
    struct method method;
    struct solutions found;
};

/* Solves from the start, into `found`, and gives the result its status. False if unsolvable. */
bool settle(struct question *question, bool want_second);

/* The modes that search, in solving.c. */
void answer_solve(struct question *question);
void answer_all(struct question *question);
void answer_count(struct question *question);

/* The modes that climb the ladder, in climbing.c. */
void answer_propagate(struct question *question);
void answer_compare(struct question *question);
void answer_grade(struct question *question);

/* The modes that say why, in teaching.c. */
void answer_explain(struct question *question);
void answer_why(struct question *question);
void answer_hint(struct question *question);
void answer_check(struct question *question);

#endif
