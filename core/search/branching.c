/* Which variable to branch on, and which of its values to try first. */
#include "core/base/bitset.h"
#include "core/search/search.h"

/* What each variable weighs before it has failed, so that the first few failures, which are mostly
 * luck, do not outweigh the size of a domain. */
static const float FIRST_WEIGHT = 10;

/* The open variable with the most weight for each of its values. Without weights that is the
 * smallest domain, and without sizes either, the first in the order given. */
int choose_variable(struct search *search)
{
    const pm_set *domains = search->store->domains;
    bool learns = search->branching == BRANCH_WEIGHTED;
    int best = -1;
    float best_score = 0;
    for (size_t i = 0; i < search->count; i++) {
        int variable = search->variables[i];
        float weight = FIRST_WEIGHT + (learns ? search->weights[variable] : 0);
        /* An open domain has at least two values, so most variables lose on weight alone. */
        if (weight <= 2 * best_score || !set_is_open(domains[variable]))
            continue;
        if (search->branching == BRANCH_INPUT)
            return variable;
        float score = weight / (float)set_size(domains[variable]);
        if (score > best_score) {
            best = variable;
            best_score = score;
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
