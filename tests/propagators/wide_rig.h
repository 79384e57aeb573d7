/* Any constraint on its own, on domains of any width, against brute force. */
#ifndef TESTS_PROPAGATORS_WIDE_RIG_H
#define TESTS_PROPAGATORS_WIDE_RIG_H

#include "tests/propagators/rig.h"

/* How a variable is declared: 0 to 63, 0 to 300, -200 to 200, and too wide to have holes. */
enum shape { NARROW, HOLEY, NEGATIVE, BOUNDS_ONLY, MIXED, SHAPES };

/* A puzzle that is being built, with variables A, B, C... `MIXED` gives each a shape at random. */
pm_puzzle *shaped_puzzle(struct workspace *workspace, struct random *random, size_t count,
                         enum shape shape);

/* Some of a variable's declared values from `low` to `high`, or the nearest if it has none there.
 */
pm_domain random_domain(struct random *random, pm_puzzle *puzzle, int variable, int low, int high);

/* What a fixpoint must reach: no more than is safe; bounds that some filling uses; or values that
 * some filling uses (bounds, where a domain cannot have holes). */
enum strength { SOUND, BOUNDS, DOMAIN };

struct expectation {
    bool (*allowed)(const int *values, const void *data); /* the meaning, written a second time */
    const void *data;
    enum strength quick, techniques; /* the latter for all of them together */
};

/* Fails unless `holds` agrees with `allowed`; no filter removes a supported value; each is as
 * strong as expected, and as it claims by `exact`, `idempotent` and `wake`; the techniques end in
 * the same place explaining as silently, with a reason for each change; and `quick` judges
 * fillings. */
void check_constraint(pm_constraint *constraint, const pm_domain *domains,
                      struct expectation expected);

/* Every reason that one call of each technique gives, a line each. The constraint is called "it".
 */
const char *wide_reasons(pm_constraint *constraint, const pm_domain *domains);

#endif
