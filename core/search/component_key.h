/* The memo key of a component: two with the same key have the same number of solutions. */
#ifndef CORE_SEARCH_COMPONENT_KEY_H
#define CORE_SEARCH_COMPONENT_KEY_H

#include "core/search/components.h"

struct key_maker {
    const struct store *store;
    const pm_set *root; /* the domains before any branching */
    bool quick_filters; /* the store is TO_COUNT, so residues can be trusted */
    LIST(uint64_t) words;
};

/* Whether the domain of a constraint's last open variable says all that the constraint has to. */
bool is_settled_by_domain(const struct key_maker *maker, const struct constraint *link,
                          int variable);

/* Appends to `words` the key of the component that the walker has just written to `members`. */
void make_key(struct key_maker *maker, const struct walker *walker, const int *members,
              size_t count);

#endif
