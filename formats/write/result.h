/* What the engines find out about a puzzle, for the formats to write. All of it lives in the
 * puzzle's workspace. A part that a mode does not produce is zero. "Marks" are a set for each
 * variable; in a solution each set has one value. */
#ifndef FORMATS_WRITE_RESULT_H
#define FORMATS_WRITE_RESULT_H

#include "core/moves/play.h"
#include "core/teach/step.h"
#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

enum status {
    STATUS_NONE, /* the mode has no status to give, and all went well */
    STATUS_UNIQUE,
    STATUS_MULTIPLE,
    STATUS_SOLVED,
    STATUS_NEAREST,
    STATUS_UNSOLVABLE,
    STATUS_UNKNOWN, /* the budget says which limit; other parts hold the best found so far */
    STATUS_INVALID  /* the workspace has the error */
};

enum outcome { OUTCOME_NONE, OUTCOME_RULED_OUT, OUTCOME_FORCED, OUTCOME_POSSIBLE };
enum verdict { VERDICT_NONE, VERDICT_SOLVED, VERDICT_VALID, VERDICT_WRONG };

/* A row of --compare: a rung of the ladder, or a strategy. */
struct comparison {
    const char *name;
    bool gave_up;  /* the row's own small budget ran out, so `work` is not known */
    uint64_t work; /* search nodes, or states expanded */
    bool memo;
    size_t open, candidates;
    const pm_set *marks; /* NULL if the rung finds a contradiction */
};

/* A clue, or else a cell with an entry, pencil marks or a given. */
struct culprit {
    const char *name;
    const struct constraint *clue;
    int variable; /* if `clue` is NULL */
    bool has_try;
    int64_t printed, try; /* `printed` is the clue's number or the cell's value */
};

/* One slip whose repair makes the puzzle solvable. */
struct suspect {
    LIST(struct culprit) changes;
    bool unique;
    const char *text; /* "H4 down: 27 instead of 28 gives exactly one solution." */
};

struct diagnosis {
    LIST(struct suspect) suspects;
    LIST(struct culprit) conflict;
    const char *unproven; /* what the budget left unsettled, if anything */
};

/* What --verify found out about one technique, generator or strategy. */
struct finding {
    const char *subject;
    bool passed;
    bool has_strength, domain_consistent;
    uint64_t trials;
    const char *text; /* one or more lines */
};

struct result {
    enum mode mode;
    enum status status;
    const char *name;            /* the definition's, else its file and position */
    const char *plugin;          /* NULL if the input was refused before one was chosen */
    struct workspace *workspace; /* has the error, the warnings and the limit reached */
    pm_puzzle *puzzle;           /* NULL unless it was built */
    const char *message;         /* a sentence: why it is unsolvable or wrong, what --why found */

    const char *count; /* in decimal */
    bool incomplete;   /* --all stopped early */
    LIST(struct comparison) rows;
    enum verdict verdict;
    pm_level level;        /* of --grade and --generate */
    const char *technique; /* the same, in a constraint puzzle */
    uint64_t seed;         /* of a generated puzzle, which is `puzzle->definition` */
    LIST(struct finding) findings;
    struct statistics statistics;

    /* Constraint puzzles. */
    const pm_set *solution, *other_solution;
    const pm_set *marks; /* after --propagate, or after the last step */
    const pm_set *start; /* before the first step; set whenever the mode gives steps, even none */
    struct steps steps;
    const struct step *nudge; /* only its technique, clues and text */
    enum outcome outcome;
    int asked_variable, asked_value; /* of --why */
    LIST(int) wrong;                 /* variables to erase */
    const struct diagnosis *diagnosis;

    /* Move puzzles. */
    struct play play;
};

/* A diagnosis that a limit cuts short keeps its status: that there is no solution was proved. */
static inline bool met_a_limit(const struct result *result)
{
    return result->status == STATUS_UNKNOWN ||
           (result->diagnosis && result->diagnosis->unproven && result->workspace->budget.reached);
}

static inline size_t failed_findings(const struct result *result)
{
    size_t count = 0;
    for (size_t index = 0; index < result->findings.count; index++)
        count += !result->findings.items[index].passed;
    return count;
}

#endif
