/* Which variable to branch on, and which of its values to try first.
 *
 * A search is short if it fails early, so a branch that fails adds weight to each variable that it
 * changed, and the default takes the one with the most weight for each of its values. Of x with 2
 * values and weight 100, and y with 4 values and weight 300, it takes y. The textbook's dom/wdeg
 * weighs just the constraint that failed, which took about a fifth more propagation.
 *
 * Choosing looks at every variable from the first open one. Swapping the fixed ones away would
 * spare some of that, but ties would no longer go to neighbours, which made large grids far slower.
 */
#include "core/search/deduce.h"
#include "core/search/search.h"

static int by_failures(const struct search *search, const int *variables, size_t count,
                       bool helpers)
{
    const struct model *model = search->store->model;
    const pm_set *domains = search->store->domains;
    int best = -1;
    float best_score = 0;
    for (size_t i = 0; i < count; i++) {
        int variable = variables[i];
        float weight = search->weights[variable];
        /* An open domain has at least two values, so most variables lose on weight alone. */
        if (weight <= 2 * best_score || !is_open(model, domains, variable) ||
            (!helpers && is_helper(model, variable)))
            continue;
        float score = weight / (float)size_in(model, domains, variable);
        if (score > best_score) {
            best = variable;
            best_score = score;
        }
    }
    return best;
}

/* Lower goes first. */
static int64_t rank_of(const pm_domain *domain, pm_order order)
{
    if (order == PM_LOWEST_MIN || order == PM_HIGHEST_MAX)
        return order == PM_LOWEST_MIN ? domain->min : -domain->max;
    return order == PM_FEWEST_VALUES ? pm_size(domain) : -pm_size(domain);
}

/* Ties go to the first that is listed. */
static int choose_in(const struct search *search, const struct stage *stage, bool helpers)
{
    if (stage->order == PM_BY_FAILURES)
        return by_failures(search, stage->variables, stage->count, helpers);
    const struct store *store = search->store;
    int best = -1;
    int64_t best_rank = INT64_MAX;
    for (size_t i = 0; i < stage->count; i++) {
        int variable = stage->variables[i];
        if (!store_is_open(store, variable) || (!helpers && is_helper(store->model, variable)))
            continue;
        if (stage->order == PM_AS_LISTED)
            return variable;
        pm_domain domain = store_domain(store, variable);
        int64_t rank = rank_of(&domain, stage->order);
        if (rank < best_rank) {
            best = variable;
            best_rank = rank;
        }
    }
    return best;
}

int choose_variable(const struct search *search, bool helpers)
{
    static const pm_order orders[] = {[BRANCH_WEIGHTED] = PM_BY_FAILURES,
                                      [BRANCH_SMALLEST] = PM_FEWEST_VALUES,
                                      [BRANCH_INPUT] = PM_AS_LISTED,
                                      [BRANCH_DEGREE] = PM_FEWEST_VALUES};
    struct stage rest = {search->variables + search->frontier.first_open,
                         search->count - search->frontier.first_open,
                         .order = orders[search->branching]};
    int chosen = choose_in(search, &rest, helpers);
    bool by_degree = search->branching == BRANCH_DEGREE && chosen >= 0;
    return by_degree ? break_tie_by_degree(search, chosen, helpers) : chosen;
}

static struct range half_of(const pm_domain *domain, bool upper)
{
    int middle = (int)(((int64_t)domain->min + domain->max) >> 1);
    return upper ? (struct range){middle + 1, domain->max} : (struct range){domain->min, middle};
}

/* The value that the variable had before the last restart brings back the parts that worked. */
static struct range any_values(struct search *search, int variable, const pm_domain *domain)
{
    const struct objective *objective = &search->store->model->objective;
    if (objective->sense && variable == objective->variable)
        return half_of(domain, objective->sense > 0);
    int value = search->preferred[variable];
    bool is_preferred = pm_contains(domain, value);
    if (is_preferred && can_suppose(search->store, variable, value))
        return (struct range){value, value};
    if (is_preferred)
        return half_of(domain, value > half_of(domain, false).high);
    int64_t size = pm_size(domain);
    if (!domain->bits || size > MOST_VALUES_TRIED)
        return half_of(domain, random_below(&search->random, 2));
    value = domain_nth(domain, random_below(&search->random, (uint32_t)size));
    return (struct range){value, value};
}

static struct decision decide(struct search *search, int variable, pm_try first)
{
    pm_domain domain = store_domain(search->store, variable);
    int end = first == PM_LOWEST ? domain.min : domain.max;
    struct decision decision = {.variable = variable, .values = {end, end}};
    if (first == PM_ANY_VALUE)
        decision.values = any_values(search, variable, &domain);
    else if (first >= PM_LOWER_HALF || (!domain.bits && pm_size(&domain) > MOST_VALUES_TRIED))
        decision.values = half_of(&domain, first == PM_HIGHEST || first == PM_UPPER_HALF);
    return decision;
}

struct decision choose_decision(struct search *search)
{
    const struct model *model = search->store->model;
    bool is_weighted = search->branching == BRANCH_WEIGHTED;
    struct frontier *at = &search->frontier;
    for (; at->stage < model->stages.count && is_weighted; at->stage++, at->offset = 0) {
        struct stage stage = model->stages.items[at->stage];
        while (at->offset < stage.count &&
               !store_is_open(search->store, stage.variables[at->offset]))
            at->offset++;
        stage.variables += at->offset;
        stage.count -= at->offset;
        int variable = choose_in(search, &stage, !search->listing);
        if (variable >= 0)
            return decide(search, variable, stage.first);
    }

    while (at->first_open < search->count &&
           !store_is_open(search->store, search->variables[at->first_open]))
        at->first_open++;
    int variable = choose_variable(search, false);
    bool only_helpers = variable < 0 && model->helpers;
    if (only_helpers)
        variable = choose_variable(search, true);
    if (variable < 0)
        return (struct decision){.variable = -1};
    struct decision decision = decide(search, variable, is_weighted ? PM_ANY_VALUE : PM_LOWEST);
    /* Until the objective is fixed, another choice of helpers may be a better one. */
    decision.only_helpers = only_helpers && (search->listing || !model->objective.sense);
    return decision;
}

bool search_learns(const struct search *search)
{
    const struct model *model = search->store->model;
    return search->branching == BRANCH_WEIGHTED &&
           (!model->stages.count || model->stages.items[0].order == PM_BY_FAILURES);
}
