/* `permutation`: a digit stays only if some whole filling of the run uses it there.
 *
 * This is the plain version, for any values. It is also the oracle for subset_sweep.h. */
#include "core/constraints/run/digits.h"
#include "core/constraints/run/run.h"
#include "core/constraints/support.h"
#include <string.h>

enum { MOST_FILLINGS = 1 << 14 };

/* A filling is a way to hand out the values of one combination, and matching finds those. */
static bool filter_by_combinations(const pm_constraint *run, pm_set *domains,
                                   const struct combinations *combinations)
{
    pm_set used[LONGEST_RUN] = {0};
    for (size_t next = 0; next < combinations->count; next++) {
        pm_set within[LONGEST_RUN];
        pm_set in_doubt = 0; /* soon nothing is, and then most combinations need no matching */
        for (size_t i = 0; i < run->count; i++) {
            within[i] = domains[i] & combinations->live[next];
            in_doubt |= within[i] & ~used[i];
        }
        if (in_doubt && filter_by_matching(within, run->count))
            for (size_t i = 0; i < run->count; i++)
                used[i] |= within[i];
    }
    for (size_t i = 0; i < run->count; i++)
        domains[i] = used[i];
    return used[0] != 0;
}

/* A long run of large values can have too many combinations and too many fillings. Until it has
 * narrowed, it makes do with all that follows from differing, and from the sum, taken apart. */
bool permutation_plain(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    if (!run_has_sum(run))
        return filter_by_matching(domains, run->count);
    for (bool narrowed = true; narrowed;) {
        struct combinations combinations = live_combinations(context, run, domains);
        if (combinations.listed)
            return filter_by_combinations(run, domains, &combinations);

        pm_set matched[LONGEST_RUN];
        pm_domain views[LONGEST_RUN];
        if (!filter_by_matching(memcpy(matched, domains, run->count * sizeof *domains), run->count))
            return false;
        for (size_t i = 0; i < run->count; i++)
            views[i] = view_of(&matched[i]);
        struct support support = support_new(context, run, views);
        bool are_few = count_fillings(views, run->count, MOST_FILLINGS) <= MOST_FILLINGS;
        if (are_few)
            support_by_trying(&support);
        if (are_few ? !support_apply(&support, false)
                    : !narrow_by_bounds(context, run, views, false))
            return false;

        narrowed = false;
        for (size_t i = 0; i < run->count; i++) {
            narrowed |= !are_few && domains[i] != pm_window(&views[i], 0);
            domains[i] = pm_window(&views[i], 0);
        }
    }
    return true;
}

bool permutation_silent(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    const struct run_sum *sum = run->data;
    return (sum ? sum->permutation : permutation_plain)(context, run, domains);
}

static bool filter(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    return (pm_explaining(context) ? permutation_explained : permutation_silent)(context, run,
                                                                                 domains);
}

const pm_technique permutation = {
    .size = sizeof(pm_technique),
    .name = "permutation",
    .summary =
        "A value stays only if some whole filling of the run uses it there. Naked and "
        "hidden pairs and triples are cases of it. Textbooks say generalised arc consistency.",
    .filter = filter,
    .level = PM_HARD,
    .rank = 10,
    .exact = true,
};
