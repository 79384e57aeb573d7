/* Deduction without search: the fixpoint of a set of techniques, `what-if` among them. */
#ifndef CORE_SEARCH_DEDUCE_H
#define CORE_SEARCH_DEDUCE_H

#include "core/engine/store.h"

/* Narrows `marks` in place. False on a contradiction, which leaves them as they were. */
bool deduce(pm_puzzle *puzzle, pm_set *marks, rung_set techniques);

bool any_empty(const pm_set *marks, size_t count);

#endif
