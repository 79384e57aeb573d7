/* The work on one puzzle: from its text to its result, and from that to the client. */
#ifndef LIBRARY_TASK_H
#define LIBRARY_TASK_H

#include "library/puzzle/puzzle.h"
#include "library/run.h"

enum task_kind { TASK_DOCUMENT, TASK_WORDS, TASK_SETTINGS, TASK_GENERATE };

struct task {
    enum task_kind kind;
    struct document document;
    const char *const *words;
    size_t word_count;

    uint64_t index;    /* among all the puzzles, in every shard */
    uint64_t position; /* among those of this run */
    bool several;      /* there are known to be others */
};

/* Answers a task in a workspace, which it resets first, sends what there is to say, and adds the
 * outcome to `totals`. Returns how the run ends, if this task ends it. In report.c. */
enum ending task_perform(const struct run *run, const struct task *task, struct client client,
                         struct workspace *workspace, struct totals *totals);

/* Fills in a result that has its workspace and is otherwise zero. It always returns: bad input and
 * limits become the result's status. */
void task_answer(const struct run *run, const struct task *task, const struct request *request,
                 struct result *result);

/* Gives a result the status that says why its work was abandoned. */
void task_mark_abandoned(const struct task *task, struct result *result);

#endif
