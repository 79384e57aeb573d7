/* The quick tests that rules may ask for before any search. */
#ifndef CORE_SEARCH_PRECHECK_H
#define CORE_SEARCH_PRECHECK_H

#include "core/engine/model.h"

/* NULL if every `precheck` passes. Otherwise a sentence on why there can be no solution. */
const char *precheck(const struct model *model);

/* The same test, without the words. */
bool passes_prechecks(const struct model *model);

#endif
