/* `permutation`: a digit stays only if some whole filling of the run uses it there.
 *
 * This is the plain version, for any values. It is also the oracle for subset_sweep.h. */
#include "core/constraints/digits.h"
#include "core/constraints/run.h"
#include "core/constraints/stock.h"
#include "core/constraints/support.h"

enum { MOST_FILLINGS = 1 << 14 };

/* A filling is a way to hand out the values of one combination, and matching finds those. */
static bool filter_by_combinations(const pm_constraint *run, pm_set *domains,
                                   const struct combinations *combinations)
{
    pm_set used[LONGEST_RUN] = {0};
    for (size_t next = 0; next < combinations->live.count; next++) {
        pm_set within[LONGEST_RUN];
        pm_set in_doubt = 0; /* soon nothing is, and then most combinations need no matching */
        for (size_t i = 0; i < run->count; i++) {
            within[i] = domains[i] & combinations->live.items[next];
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
    for (;;) {
        struct combinations combinations = live_combinations(context, run, domains);
        if (combinations.listed)
            return filter_by_combinations(run, domains, &combinations);
        if (count_fillings(domains, run->count, MOST_FILLINGS) <= MOST_FILLINGS)
            return try_every_filling(context, run, domains);
        size_t before = count_candidates(domains, run->count);
        if (!filter_by_matching(domains, run->count) || !sum_bounds.filter(context, run, domains))
            return false;
        if (count_candidates(domains, run->count) == before)
            return true;
    }
}

pm_filter *permutation_for_digits(void)
{
    return has_avx2() ? permutation_avx2 : permutation_portable;
}

static bool filter(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    if (pm_explaining(context))
        return permutation_explained(context, run, domains);
    if (!run_has_sum(run))
        return filter_by_matching(domains, run->count);
    return ((const struct constraint *)run)->quick(context, run, domains);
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
