/* Deduction without search: the fixpoint of a set of techniques, `what-if` among them. */
#ifndef CORE_SEARCH_DEDUCE_H
#define CORE_SEARCH_DEDUCE_H

#include "core/search/filters.h"

/* Narrows `marks` in place. False on a contradiction, which leaves them as they were. */
bool deduce(const struct model *model, pm_set *marks, rung_set techniques);

/* The same, in a store that has the techniques' propagators already. */
bool deduce_in(struct store *store, rung_set techniques);

/* A variable with more values than this is not probed, nor branched on a value at a time. */
enum { MOST_VALUES_TRIED = 64 };

/* Whether `what-if` may suppose this value. Without holes, only a bound could be removed. */
bool can_suppose(const struct store *store, int variable, int value);

/* Removes each value of these variables that propagation alone refutes. False on a contradiction.
 * It gives up once `patience` filters in a row have run and nothing has gone. */
bool probe(struct store *store, const int *variables, size_t count, uint64_t patience);

/* The variables that are no helpers, in order. */
int *visible_variables(const struct model *model, struct arena *arena, size_t *count);

#endif
