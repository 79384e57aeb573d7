/* How strong a filter is: which unsupported values it leaves, and whether any is a bound.
 *
 * Bounds consistency asks less than domain consistency, twice over. Only the least and greatest
 * values need a support, and that may use any whole numbers between the others' bounds:
 *
 *     x + y = z,   x {1, 3}   y {1, 3}   z {3, 5}     is bounds consistent, by 1+2=3 and 3+2=5,
 *
 * though it has no solution. Each support is sought by trying every such filling. */
#include "core/constraints/support.h"
#include "core/teach/verify/trial.h"

/* True too if there are too many fillings to tell. */
static bool is_supported_within_bounds(struct trial *trial, size_t index, int value)
{
    pm_domain *box = trial->working;
    for (size_t i = 0; i < trial->count; i++) {
        const pm_domain *domain = &trial->settled[i];
        box[i] =
            i == index ? domain_of_range(value, value) : domain_of_range(domain->min, domain->max);
        trial->values[i] = box[i].min;
    }
    if (count_fillings(box, trial->count, MOST_ENUMERATED) > MOST_ENUMERATED)
        return true;
    do {
        trial_spend(trial, 1 + trial->count / 16);
        if (pm_holds(&trial->constraint->base, trial->values))
            return true;
    } while (next_filling(trial->values, box, trial->count));
    return false;
}

bool leaves_a_loose_bound(struct trial *trial)
{
    for (size_t i = 0; i < 2 * trial->count; i++) {
        int bound = i % 2 ? trial->settled[i / 2].max : trial->settled[i / 2].min;
        if (!pm_contains(&trial->supported[i / 2], bound) &&
            !is_supported_within_bounds(trial, i / 2, bound))
            return true;
    }
    return false;
}

void add_pruning(const struct trial *trial, struct pruning *pruning)
{
    for (size_t i = 0; i < trial->count; i++) {
        int64_t unsupported = domain_excess(&trial->domains[i], &trial->supported[i]);
        pruning->unsupported += unsupported;
        pruning->removed += unsupported - domain_excess(&trial->settled[i], &trial->supported[i]);
    }
}
