/* The quick tests that rules may ask for before any search. */
#ifndef CORE_SEARCH_PRECHECK_H
#define CORE_SEARCH_PRECHECK_H

#include <pencilmark/plugin.h>

/* NULL if every `precheck` passes. Otherwise a sentence on why there can be no solution. */
const char *precheck(pm_puzzle *puzzle);

/* The same test, without the words. */
bool passes_prechecks(pm_puzzle *puzzle);

#endif
