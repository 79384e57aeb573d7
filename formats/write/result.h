/* What the engines find out about a puzzle, for the formats to write. All of it lives in the
 * puzzle's workspace. A part that a mode does not produce is zero. "Marks" are a set for each
 * variable; in a solution each set has one value. */
#ifndef FORMATS_WRITE_RESULT_H
#define FORMATS_WRITE_RESULT_H

#include "core/base/finding.h"
#include "core/base/workspace.h"
#include "core/engine/marks.h"
#include "core/engine/words.h"
#include "core/teach/ambiguity.h"
#include "core/teach/failure.h"
#include "core/teach/step.h"
#include "core/teach/trace.h"
#include "formats/write/description.h"
#include "formats/write/mode.h"
#include "formats/write/play.h"

enum status {
    STATUS_NONE, /* the mode has no status to give, and all went well */
    STATUS_UNIQUE,
    STATUS_MULTIPLE,
    STATUS_SOLVED,
    STATUS_OPTIMAL,
    STATUS_NEAREST,
    STATUS_UNSOLVABLE,
    STATUS_UNKNOWN, /* the budget says which limit; other parts hold the best found so far */
    STATUS_INVALID  /* the workspace has the error */
};

enum outcome { OUTCOME_NONE, OUTCOME_RULED_OUT, OUTCOME_FORCED, OUTCOME_POSSIBLE };
enum verdict { VERDICT_NONE, VERDICT_SOLVED, VERDICT_VALID, VERDICT_WRONG };

/* A row of --compare: a rung of the ladder, a strategy, or a lookahead with a branching. */
struct comparison {
    const char *name;
    bool gave_up;          /* the row's own small budget ran out, so `work` is not known */
    uint64_t work;         /* search nodes, states expanded, or assignments */
    const char *branching; /* only with a lookahead */
    uint64_t runs;         /* of a filter, likewise */
    bool memo, estimate;
    uint64_t kept; /* the most states that were held at once */
    int64_t moves; /* of the solution that it found, or -1 */
    size_t open, candidates;
    const pm_set *marks; /* NULL if the rung finds a contradiction */
};

/* The puzzle that a result is about. Its plugin has said all that the format needs. */
struct subject {
    pm_node *definition;
    const struct model *model;     /* NULL in a move puzzle */
    const struct picture *picture; /* NULL if the plugin draws none, or the format shows none */
    const char *short_form;        /* for that format alone */
};

/* The modes that search. */
struct solved {
    const pm_set *first, *second;
    const char *count;       /* in decimal */
    bool incomplete;         /* --all stopped early */
    const int *improvements; /* the objective in each solution found, each better than the last */
    size_t improvement_count;
    enum status printed; /* the status without the player's entries and marks, if there are any */
};

/* The modes that deduce. */
struct deduced {
    const pm_set *start; /* before the first step; set whenever the mode gives steps, even none */
    const pm_set *marks; /* after --propagate, or after the last step */
    struct steps steps;
    const struct step *nudge;          /* only its technique, clues, pattern and text */
    const struct diagnosis *diagnosis; /* if there is no solution */
    const struct ambiguity *ambiguity; /* if there are several */
    const struct failure *failure;     /* if --propagate meets one; then `marks` are its own */
};

struct why {
    enum outcome outcome;
    int variable, value;
};

struct check {
    enum verdict verdict;
    LIST(int) wrong; /* variables to erase */
};

/* Of --grade and --generate. */
struct grade {
    pm_level level;
    const char *technique; /* in a constraint puzzle */
    double score;          /* likewise, for --grade */
};

struct result {
    enum mode mode;
    enum status status;
    const char *name;              /* the definition's, else its file and position */
    const char *plugin;            /* NULL if the input was refused before one was chosen */
    const char *title;             /* the plugin's; may be NULL */
    const char *rules;             /* the plugin's, for a player; may be NULL */
    struct workspace *workspace;   /* has the error, the warnings and the limit reached */
    pm_node *definition;           /* NULL unless that was read; it may yet have been refused */
    const struct subject *subject; /* NULL unless the puzzle was built */
    const char *message;           /* a sentence: why it is unsolvable or wrong, what --why found */
    struct statistics statistics;

    /* Each mode fills in its own part. */
    struct solved solved;
    struct deduced deduced;
    struct why why;
    struct check check;
    struct grade grade;
    LIST(struct comparison) rows;
    const struct trace *trace;
    struct findings findings;
    uint64_t seed;    /* of a generated puzzle */
    struct play play; /* of a move puzzle */
};

/* A diagnosis that a limit cuts short keeps its status: that there is no solution was proved. */
static inline bool met_a_limit(const struct result *result)
{
    return result->status == STATUS_UNKNOWN ||
           (result->deduced.diagnosis && result->deduced.diagnosis->unproven &&
            result->workspace->budget.reached);
}

static inline size_t failed_findings(const struct result *result)
{
    size_t count = 0;
    for (size_t index = 0; index < result->findings.count; index++)
        count += !result->findings.items[index].passed;
    return count;
}

#endif
