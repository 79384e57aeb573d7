/* Where propagation failed, and the words for that. */
#ifndef CORE_TEACH_FAILURE_H
#define CORE_TEACH_FAILURE_H

#include "core/engine/store.h"

/* The variable that an EVENT_FAIL leaves with no value, helpers aside; or -1. `decided`, which may
 * be NULL, is not 0 for each that a search has assigned. */
int find_emptied(struct event failure, const int *decided);

/* "NT != SA leaves nothing for SA." */
const char *failure_words(const struct model *model, const char *cause, int emptied);

/* An observer that keeps the latest failure, with the domains as they were then. */
struct failure {
    struct observer observer;
    const struct constraint *constraint; /* NULL until there is one */
    int emptied;
    pm_set *marks;
};

struct failure *failure_new(const struct model *model);

#endif
