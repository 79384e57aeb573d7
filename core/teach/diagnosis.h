/* Why a puzzle has no solution: the slips that could have caused it, the steps to a contradiction,
 * and a smallest set of clues that cannot all hold. */
#ifndef CORE_TEACH_DIAGNOSIS_H
#define CORE_TEACH_DIAGNOSIS_H

#include "core/search/solve.h"
#include "core/teach/culprit.h"

/* `proposals` are the plugin's repairs, to be tested. At a limit it says what is unproven, and
 * returns. */
void diagnose(const struct model *model, const pm_set *start, rung_set techniques,
              const struct suspects *proposals, struct diagnosis *diagnosis);

/* A clue as the diagnosis has altered it. */
struct alteration {
    int64_t number;
    bool left_out;
};

/* What the stages of a diagnosis share. */
struct diagnoser {
    const struct model *model;
    const pm_set *start;
    rung_set techniques;
    const struct suspects *proposals;
    struct diagnosis *diagnosis;

    LIST(struct culprit) doubted; /* every cell that has something in it, clue and law */
    pm_set *marks;                /* the start, less what is left out just now */
    struct alteration *clues;     /* for each constraint */
    size_t unsettled;             /* trials of this stage that ran out of their own budget */
};

/* One for trials alone, with everything as it was printed. */
struct diagnoser diagnoser_new(const struct model *model, const pm_set *start);

/* Leaves a clue out or empties a cell; or puts it back as it was printed. */
void leave_out(struct diagnoser *diagnoser, const struct culprit *culprit, bool left_out);

/* Solves the puzzle as it has been altered. */
struct solutions solve_altered(struct diagnoser *diagnoser, enum goal goal);

/* Makes these changes, looks for two solutions, and puts the changes back. */
struct solutions solve_changed(struct diagnoser *diagnoser, const struct culprit *changes,
                               size_t count);

/* "H4 down: 27 instead of 28 gives exactly one solution." */
const char *suspect_words(const struct model *model, const struct suspect *suspect,
                          enum answer ambiguous);

void find_suspects(struct diagnoser *diagnoser);
void find_conflict(struct diagnoser *diagnoser);

#endif
