/* What the INPUTs of the command line stand for: files, standard input or short forms. */
#ifndef CLI_INPUTS_H
#define CLI_INPUTS_H

#include "library/task.h"

enum source_kind { SOURCE_FILE, SOURCE_STANDARD_INPUT, SOURCE_WORDS, SOURCE_SETTINGS };

struct source {
    enum source_kind kind;
    const char *const *words; /* a file has one: its path */
    size_t count;
};

struct sources {
    struct source *items;
    size_t count, capacity;
    bool typed; /* one of them is a terminal */
};

/* Refuses a run that would write its results over one of them. */
struct sources sources_of(struct workspace *workspace, const struct run *run);

#endif
