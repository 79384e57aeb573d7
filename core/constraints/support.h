/* Filtering by fillings: collect those that work, and keep just the values that they support. */
#ifndef CORE_CONSTRAINTS_SUPPORT_H
#define CORE_CONSTRAINTS_SUPPORT_H

#include <pencilmark/plugin.h>

enum { MOST_FILLINGS_SHOWN = 4 };

struct support {
    pm_context *context;
    const pm_constraint *constraint;
    pm_domain *domains;
    pm_domain *used; /* the supported values of each variable */
    size_t fillings;
    const char *shown[MOST_FILLINGS_SHOWN]; /* the first few, in words, if explaining */
};

struct support support_new(pm_context *context, const pm_constraint *constraint,
                           pm_domain *domains);
void support_add(struct support *support, const int *values); /* they must be in the domains */
void support_by_trying(struct support *support);              /* adds every filling that `holds` */

/* Narrows the domains and, if `aloud`, says why. False if no filling was added. */
bool support_apply(const struct support *support, bool aloud);

/* Steps `values` through every filling of the domains, like an odometer. Start from the smallest
 * value of each. False after the last. */
bool next_filling(int *values, const pm_domain *domains, size_t count);

/* How many fillings the domains have, or just some number above `limit` if more than that. */
uint64_t count_fillings(const pm_domain *domains, size_t count, uint32_t limit);

#endif
