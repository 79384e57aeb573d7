/* A trace: all that the engine did on its way to a solution, in a form that can be replayed. */
#ifndef CORE_TEACH_TRACE_H
#define CORE_TEACH_TRACE_H

#include "core/engine/store.h"
#include "core/teach/step.h"

enum trace_kind { TRACE_RUN, TRACE_FAIL, TRACE_DECIDE, TRACE_UNDO, TRACE_RESTART, TRACE_SOLUTION };

struct propagators {
    const struct propagator **items;
    size_t count, capacity;
};

struct trace_event {
    enum trace_kind kind;
    const struct propagator *propagator; /* of a run or a failure; NULL if no filter's */
    const char *cause;                   /* its constraint's name, or what stands in for one */
    int variable;                        /* decided or emptied; -1 for none, or for a helper */
    pm_domain kept;                      /* by a decision */
    size_t depth; /* of a decision or an undoing; else how many decisions are in force */
    LIST(struct change) changes; /* helpers aside */
    bool narrows;                /* anything, even a helper; a run that does not is idle */
    struct propagators woken;
    const pm_set *solution;
    const char *text; /* a sentence; but of a decision, made or undone, only "x = 1" */
};

struct trace {
    const pm_set *start;
    const struct store *store; /* has the propagators; NULL if the engine never began */
    struct propagators queue;  /* at the start */
    LIST(struct trace_event) events;
    bool incomplete;
};

/* An observer that writes a trace. It keeps its own copy of the domains and its own trail, so each
 * event says just what has changed since the one before. */
struct recorder {
    struct observer observer;
    const struct model *model;
    struct trace *trace;
    size_t limit;
    pm_set *marks;
    LIST(struct change) trail;
    LIST(struct branch) branches;
    int *decided;             /* how many of those fix each variable */
    struct trace_event event; /* the one in hand */
    bool is_open;             /* there is one */
    int deciding;             /* the variable that a decision has yet to narrow, or -1 */
    const pm_set *best;       /* the latest solution */
};

/* Records up to `limit` events in `trace`, which begins as zero. */
struct recorder *recorder_new(const struct model *model, const pm_set *start, size_t limit,
                              struct trace *trace);
void record_solution(struct recorder *recorder, const pm_set *solution);

/* Call this last, if no limit was reached. A search that failed in no filter fails for `reason`,
 * which is a sentence or NULL. */
void record_end(struct recorder *recorder, bool solved, const char *reason);

#endif
