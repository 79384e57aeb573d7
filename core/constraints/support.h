/* Filtering by fillings: collect those that work, and keep just the values that they use. */
#ifndef CORE_CONSTRAINTS_SUPPORT_H
#define CORE_CONSTRAINTS_SUPPORT_H

#include "core/engine/context.h"

enum { MOST_FILLINGS_SHOWN = 4 };

struct support {
    pm_context *context;
    const pm_constraint *constraint;
    pm_set *used;
    size_t fillings;
    const char *shown[MOST_FILLINGS_SHOWN]; /* the first few, in words, if explaining */
};

struct support support_new(pm_context *context, const pm_constraint *constraint);
void support_add(struct support *support, const int *values);

/* Narrows the domains and says why. False if no filling was added. */
bool support_apply(const struct support *support, pm_set *domains);

/* Steps `values` through every filling of the domains, like an odometer. Start from the smallest
 * value of each. False after the last. */
bool next_filling(int *values, const pm_set *domains, size_t count);

/* Adds every filling that `holds`. */
void support_by_trying(struct support *support, const pm_set *domains);

/* How many fillings the domains have, or just some number above `limit` if more than that. */
uint64_t count_fillings(const pm_set *domains, size_t count, uint64_t limit);

#endif
