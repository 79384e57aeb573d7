/* A compound constraint: several parts, and the helpers between them, seen from outside as one.
 *
 *     x * y < z     is     h = x × y  and  h - z <= -1,     with h inside.
 *
 * Its filter starts each helper from its declared domain, and runs the parts' filters in turn until
 * none has more to do. So it keeps no state, and reaches the fixpoint that the parts would reach on
 * their own, at the cost of a few passes over all of them. On a tree of arithmetic, textbooks call
 * this HC4. */
#ifndef CORE_SEARCH_COMPOUND_COMPOUND_H
#define CORE_SEARCH_COMPOUND_COMPOUND_H

#include "core/engine/model.h"

/* Its variables are those of the scope, and then the helpers. */
struct compound {
    const char *statement;
    struct constraint *const *parts; /* their scopes count among these variables */
    size_t part_count;
    const struct constraint *gist; /* may be NULL */
    const pm_domain *declared;     /* with bits, for each variable that can have holes */
    size_t variable_count;
    bool has_helpers;
};

const pm_rule *compound_rule(const struct compound *compound);

/* The part that says all that a compound does. NULL if it has none, or is no compound. */
const struct constraint *compound_gist(const struct constraint *constraint);

/* The whole, with `pair` in place of its gist, and only what that needs. The pair has a helper. */
struct constraint *compound_around(struct arena *arena, const struct constraint *whole,
                                   const struct constraint *pair);

/* Why `filter` leaves `after`, or fails if that is NULL: the statement and the facts that it needs.
 */
const char *compound_reason(pm_context *context, const pm_constraint *constraint,
                            pm_wide_filter *filter, const pm_domain *before,
                            const pm_domain *after);

#endif
