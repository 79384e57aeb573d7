/* What the INPUTs of the command line stand for: files, standard input or short forms. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "cli/output.h"
#include "library/task.h"

/* A TASK_DOCUMENT stands for all the documents of its `file`, which is NULL for standard input. */
struct sources {
    struct task *items;
    size_t count, capacity;
    bool typed; /* one of them is a terminal */
};

/* Refuses a run that would write its results over one of them. */
struct sources sources_of(struct workspace *workspace, const struct run *run);

/* In feed.c. Gives their puzzles to a pool of threads, and returns once every result is sent. */
void feed(const struct run *run, struct sources sources, struct output *output);

#endif
