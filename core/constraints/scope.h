/* A constraint's arguments may name one variable twice, as x × x does, but its scope may not. */
#ifndef CORE_CONSTRAINTS_SCOPE_H
#define CORE_CONSTRAINTS_SCOPE_H

#include <pencilmark/plugin.h>

struct scope {
    int *variables; /* each once, in the order met */
    size_t count;
    uint32_t *at; /* where each argument is among them */
};

/* Of `count` arguments, and then `extra` more. */
struct scope scope_of(pm_puzzle *puzzle, const int *arguments, size_t count, const int *more,
                      size_t extra);

#endif
