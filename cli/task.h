/* The work on one puzzle, from its text to its result. */
#ifndef CLI_TASK_H
#define CLI_TASK_H

#include "cli/options.h"
#include "formats/read/read.h"
#include "library/plugin/loader.h"
#include "library/puzzle/puzzle.h"

/* What all the tasks of a run share. */
struct run {
    struct options options;
    struct loader *loader;
    const pm_plugin *plugin; /* the one that the command line names, or NULL */
    const char *plugin_name; /* as it does so */
};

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

/* Fills in a result that has its workspace and is otherwise zero. It always returns: bad input and
 * limits become the result's status. */
void task_answer(const struct run *run, const struct task *task, const struct request *request,
                 struct result *result);

/* Gives a result the status that says why its work was abandoned. */
void task_mark_abandoned(const struct task *task, struct result *result);

struct settings settings_of(const struct options *options);

#endif
