/* The words of the command line, sorted into flags and inputs. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/flags.h"
#include "core/base/workspace.h"
#include "library/plugin/search_path.h"

struct arguments {
    /* Each flag's last value: NULL if it was not given, and empty if it was given with none. */
    const char *values[FLAG_TOTAL];
    struct strings settings; /* every value of --set */
    struct strings inputs;
};

/* Refuses a flag that is unknown or lacks its value. `words` ends with NULL. */
struct arguments arguments_from(struct workspace *workspace, char *const *words);

#endif
