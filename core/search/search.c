/* Depth-first search with two-way branching: try some values, and if that fails, go on without
 * them.
 *
 *                  x = 1  /  \  x != 1
 *                     fails   y = 2  /  \  y != 2
 *                              solution   ...
 *
 * Each branch is followed by propagation, and undone by the trail. The path from the root is a
 * stack of decisions, so the search can stop at a solution and later go on from there. It takes
 * memory in proportion to the depth, and at worst time in proportion to the product of the domains'
 * sizes. */
#include "core/search/search.h"

#include "core/engine/propagate.h"

/* What each variable weighs before it has failed, so that the first few failures, which are mostly
 * luck, do not outweigh the size of a domain. */
static const float FIRST_WEIGHT = 80;

/* What a failed branch adds to the weight of a variable that it fixed, and of one left open. */
static const float BLAME[] = {8, 1};

/* How much of that blame a restart forgets. With none, the odd search of a large grid takes several
 * times as long, as old failures outweigh new ones. With most of it, the typical one is slower. */
static const float FADING = 0.1F;

struct search search_new(struct store *store, enum branching branching)
{
    struct search search = {
        .store = store,
        .random = {store->model->workspace->seed},
        .branching = branching,
        .bound = domain_of_range(-PM_LARGEST, PM_LARGEST),
        .weights = NEW(store->arena, float, store->count),
        .preferred = NEW(store->arena, int, store->count),
    };
    for (size_t i = 0; i < store->count; i++) {
        search.weights[i] = FIRST_WEIGHT;
        search.preferred[i] = NO_PREFERENCE;
    }
    return search;
}

static void prefer_if_fixed(struct search *search, const pm_set *marks, int variable)
{
    if (marks[variable] && !is_open(search->store->model, marks, variable))
        search->preferred[variable] = value_in(search->store->model, marks, variable);
}

void search_prefer(struct search *search, const pm_set *marks)
{
    for (size_t i = 0; i < search->store->count; i++)
        prefer_if_fixed(search, marks, (int)i);
}

void search_begin(struct search *search, const int *variables, size_t count)
{
    search->variables = variables;
    search->count = count;
    search->frontier = (struct frontier){0};
    search->decisions.count = 0;
    search->at_solution = false;
}

void search_begin_all(struct search *search)
{
    const struct store *store = search->store;
    int *variables = NEW(store->arena, int, store->count);
    for (size_t i = 0; i < store->count; i++)
        variables[i] = (int)i;
    search_begin(search, variables, store->count);
}

bool propagate_within(struct store *store, pm_domain bound)
{
    const struct objective *objective = &store->model->objective;
    if (!objective->sense || store_narrow(store, objective->variable, &bound)) {
        context_release(store->model->context);
        return propagate(store);
    }
    store_tell(store, (struct event){EVENT_FAIL, .variable = objective->variable});
    queue_clear(&store->waiting);
    return false;
}

/* One node of the search tree. A failure adds weight to the variables that led to it. */
static bool try_branch(struct search *search, int variable, pm_domain kept, size_t depth)
{
    struct store *store = search->store;
    struct statistics *statistics = &store->model->workspace->statistics;
    statistics->nodes++;
    size_t before = store->trail.count;
    store_tell(store, (struct event){EVENT_DECIDE, NULL, variable, depth, .kept = &kept});
    if (store_narrow(store, variable, &kept) && propagate_within(store, search->bound))
        return true;

    for (size_t at = before; at < store->trail.count; at++) {
        uint32_t word = store->trail.items[at].word;
        if (word < store->count)
            search->weights[word] += BLAME[store_is_open(store, (int)word)];
    }
    statistics->failures++;
    search->failures++;
    return false;
}

static struct decision undo_decisions(struct search *search, size_t depth)
{
    struct decision undone = search->decisions.items[search->decisions.count = depth - 1];
    store_undo(search->store, undone.trail_length);
    search->frontier = undone.frontier;
    store_tell(search->store, (struct event){EVENT_UNDO, .depth = depth});
    return undone;
}

/* Goes back to the latest decision whose other branch survives propagation. */
static bool backtrack(struct search *search)
{
    struct store *store = search->store;
    while (search->decisions.count) {
        struct decision last = undo_decisions(search, search->decisions.count);
        if (try_branch(search, last.variable,
                       domain_without(&store->model->context->scratch,
                                      store_domain(store, last.variable), last.values.low,
                                      last.values.high),
                       0))
            return true;
    }
    return false;
}

static bool leave_solution(struct search *search)
{
    size_t depth = search->decisions.count;
    while (depth && search->decisions.items[depth - 1].only_helpers)
        undo_decisions(search, depth--);
    search->at_solution = false;
    return backtrack(search);
}

enum answer search_next(struct search *search, uint64_t cutoff)
{
    struct store *store = search->store;
    if (search->at_solution && !leave_solution(search))
        return ANSWER_NO;
    while (search->failures < cutoff) {
        workspace_spend(store->model->workspace, search->count / 8 + 1);
        struct decision next = choose_decision(search);
        if (next.variable < 0) {
            search->at_solution = true;
            return ANSWER_YES;
        }
        next.trail_length = store->trail.count;
        next.frontier = search->frontier;
        *PUSH(store->arena, search->decisions) = next;
        if (!try_branch(search, next.variable, domain_of_range(next.values.low, next.values.high),
                        search->decisions.count) &&
            !backtrack(search))
            return ANSWER_NO;
    }
    return ANSWER_UNKNOWN;
}

bool search_restart(struct search *search)
{
    struct store *store = search->store;
    for (size_t i = 0; i < search->count; i++) {
        int variable = search->variables[i];
        search->weights[variable] -= FADING * (search->weights[variable] - FIRST_WEIGHT);
        prefer_if_fixed(search, store->domains, variable);
    }
    if (search->decisions.count)
        undo_decisions(search, 1);
    search->at_solution = false;
    store_tell(store, (struct event){.kind = EVENT_RESTART});
    return propagate_within(store, search->bound);
}
