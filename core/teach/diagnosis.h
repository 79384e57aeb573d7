/* Why a puzzle has no solution: the slips that could have caused it, the steps to a contradiction,
 * and a smallest set of clues that cannot all hold. */
#ifndef CORE_TEACH_DIAGNOSIS_H
#define CORE_TEACH_DIAGNOSIS_H

#include "core/search/solve.h"
#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

/* Fills in the result's diagnosis and steps. At a limit it says what is unproven, and returns. */
void diagnose(pm_puzzle *puzzle, const pm_set *start, rung_set techniques, struct result *result);

/* What the stages of a diagnosis share. */
struct inquest {
    pm_puzzle *puzzle;
    const pm_set *start;
    rung_set techniques;
    struct result *result;
    struct diagnosis *diagnosis;

    LIST(struct culprit) doubted; /* every cell that has something in it, clue and law */
    pm_set *marks;                /* the start, less what is left out just now */
    size_t unsettled;             /* trials of this stage that ran out of their own budget */
};

/* Leaves a clue out or empties a cell; or puts it back as it was printed. */
void leave_out(struct inquest *inquest, const struct culprit *culprit, bool left_out);

/* Solves the puzzle as it has been altered. */
struct solutions trial(struct inquest *inquest, bool want_second);

void find_suspects(struct inquest *inquest);
void find_conflict(struct inquest *inquest);

#endif
