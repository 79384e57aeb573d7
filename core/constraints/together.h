/* `together`: a few small constraints, taken as one. Textbooks say join, or relational consistency.
 *
 * Each may support a value that no filling of them all does. Most of a player's patterns are this:
 *
 *     a or c,  not both a and b,  not both b and c       each alone allows b, but together none
 *
 * It looks for a support for each value in turn, by backtracking, and tests each constraint as soon
 * as its variables are filled. One filling supports a value of every variable, so a few serve for
 * all. At worst that is exponential in the variables, so it gives up after some thousands of tries.
 */
#ifndef CORE_CONSTRAINTS_TOGETHER_H
#define CORE_CONSTRAINTS_TOGETHER_H

#include <pencilmark/plugin.h>

enum { LARGEST_PART = 12, MOST_TOGETHER = 64 }; /* variables */

struct part {
    const pm_constraint *constraint;
    bool is_clue;
    uint8_t last;                 /* the greatest of its `places` */
    uint8_t places[LARGEST_PART]; /* where its variables are in the whole's */
};

struct together {
    size_t asked; /* the first variables, which a step is about if it can be */
    size_t count;
    struct part parts[]; /* in order of `last` */
};

extern const pm_rule together_rule;

#endif
