/* Which variable to branch on, and which of its values to try first. */
#include "core/base/bitset.h"
#include "core/constraint/search.h"

/* The open variable with the most weight for each of its values. Without weights that is the
 * smallest domain, and without sizes either, the first in the order given. */
int choose_variable(struct search *search)
{
    const pm_set *domains = search->store->domains;
    int best = -1;
    float best_weight = 0;
    float best_size = 1;
    for (size_t i = 0; i < search->count; i++) {
        int variable = search->variables[i];
        if (!set_is_open(domains[variable]))
            continue;
        if (search->branching == BRANCH_INPUT)
            return variable;
        float weight = search->branching == BRANCH_WEIGHTED ? search->weights[variable] + 1 : 1;
        float size = (float)set_size(domains[variable]);
        if (weight * best_size > best_weight * size) {
            best = variable;
            best_weight = weight;
            best_size = size;
        }
    }
    return best;
}

/* The value that the variable had before the last restart brings back the parts that worked. */
pm_set choose_value(struct search *search, int variable)
{
    pm_set domain = search->store->domains[variable];
    if (search->branching != BRANCH_WEIGHTED)
        return pm_only(pm_min(domain));
    if (domain & search->preferred[variable])
        return search->preferred[variable];
    return pm_only(set_nth(domain, random_below(&search->random, (uint32_t)set_size(domain))));
}
