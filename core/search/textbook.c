/* Chronological backtracking with a branch for each value: pick a variable, try its values in
 * ascending order, and look ahead after each. With none left, go back to the variable before.
 *
 *     4 queens, forward checking:     q1=1                 q1=2
 *                                 q2=3    q2=4             q2=4
 *                                 fails   q3=2 fails       q3=1, q4=3      8 assignments
 *
 * Every variable is assigned, even one with a single value, so the counts are those in the books.
 * At worst they are the product of the domains' sizes. search.c is the one that solving uses. */
#include "core/search/textbook.h"

#include "core/engine/propagate.h"

#include <string.h>

static uint64_t work_done(const struct textbook *search)
{
    const struct statistics *statistics = &search->lookout.store->model->workspace->statistics;
    return statistics->assignments + statistics->propagations;
}

void textbook_allow(struct textbook *search, uint64_t work)
{
    search->stop_at = work_done(search) + work;
}

struct textbook textbook_new(const struct model *model, const pm_set *start, struct method method)
{
    model->workspace->statistics.assigns = true;
    struct textbook search = {
        .lookout = lookout_new(model, start, method.lookahead, method.observer),
        .branching = method.branching,
        .bound = domain_of_range(-PM_LARGEST, PM_LARGEST),
        .stop_at = UINT64_MAX,
        .solution = marks_copy(model, model->arena, start),
    };
    if (method.most_work)
        textbook_allow(&search, method.most_work);
    return search;
}

/* Ties go to the first. -1 if every variable is assigned. */
static int choose_unassigned(const struct textbook *search)
{
    const struct store *store = search->lookout.store;
    int best = -1;
    int64_t best_size = INT64_MAX;
    size_t best_degree = 0;
    workspace_spend(store->model->workspace, store->count / 8);
    for (int variable = 0; (size_t)variable < store->count; variable++) {
        if (search->lookout.assigned[variable] || is_helper(store->model, variable))
            continue;
        if (search->branching != BRANCH_SMALLEST && search->branching != BRANCH_DEGREE)
            return variable;
        int64_t size = size_in(store->model, store->domains, variable);
        size_t degree = search->branching == BRANCH_DEGREE && size <= best_size
                            ? lookout_degree(&search->lookout, variable)
                            : 0;
        if (size < best_size || (size == best_size && degree > best_degree)) {
            best = variable;
            best_size = size;
            best_degree = degree;
        }
    }
    return best;
}

/* Makes the last assignment of the path, and looks ahead. False on a contradiction. */
static bool assign(struct textbook *search)
{
    struct store *store = search->lookout.store;
    struct statistics *statistics = &store->model->workspace->statistics;
    const struct assignment *last = &search->path.items[search->path.count - 1];
    pm_domain value = domain_of_range(last->value, last->value);
    workspace_spend(store->model->workspace, 1 + search->lookout.of[last->variable].count / 4);
    statistics->assignments++;
    statistics->nodes++;
    store_tell(store, (struct event){EVENT_DECIDE, NULL, last->variable, search->path.count,
                                     .kept = &value});
    store_narrow(store, last->variable, &value);
    lookout_assign(&search->lookout, last->variable);
    bool possible = propagate_within(store, search->bound);
    statistics->failures += !possible;
    return possible;
}

/* Undoes assignments until one has another value to try, and moves it on to that. */
static bool backtrack(struct textbook *search)
{
    struct store *store = search->lookout.store;
    for (; search->path.count; search->path.count--) {
        struct assignment *last = &search->path.items[search->path.count - 1];
        store_undo(store, last->trail_length);
        lookout_unassign(&search->lookout, last->variable);
        store_tell(store, (struct event){EVENT_UNDO, .depth = search->path.count});
        pm_domain domain = store_domain(store, last->variable);
        last->value = pm_next(&domain, last->value);
        if (last->value <= domain.max)
            return true;
    }
    return false;
}

/* Every variable is assigned. Helpers that are still open are no part of the lesson, so the usual
 * search finds values for them, unseen: with an objective, the best. */
static bool complete(struct textbook *search)
{
    const struct store *store = search->lookout.store;
    const struct model *model = store->model;
    if (all_fixed(model, store->domains)) {
        confirm_solution(model, store->domains);
        memcpy(search->solution, store->domains, model->words * sizeof *search->solution);
        return true;
    }
    enum goal goal = model->objective.sense ? FIND_BEST : FIND_ONE;
    if (solve_on_trial(model, store->domains, (struct method){0}, goal, search->solution)
            .solvable == ANSWER_YES)
        return true;
    store_tell(store, (struct event){EVENT_FAIL, .variable = -1});
    return false;
}

enum answer textbook_next(struct textbook *search)
{
    struct store *store = search->lookout.store;
    bool possible = !search->begun && propagate(store);
    search->begun = true;
    for (; work_done(search) < search->stop_at; possible = assign(search)) {
        int variable = possible ? choose_unassigned(search) : -1;
        if (variable >= 0)
            *PUSH(store->arena, search->path) = (struct assignment){
                variable, store_domain(store, variable).min, store->trail.count};
        else if (possible && complete(search))
            return ANSWER_YES;
        else if (!backtrack(search))
            return ANSWER_NO;
    }
    return ANSWER_UNKNOWN;
}

/* Branch and bound: from each solution it goes on, and demands a better one. */
static enum answer improve(struct textbook *search, struct solutions *found)
{
    const struct model *model = search->lookout.store->model;
    enum answer answer = ANSWER_YES;
    for (found->first = search->solution; answer == ANSWER_YES; answer = textbook_next(search)) {
        int value = value_in(model, search->solution, model->objective.variable);
        *PUSH(model->arena, found->improvements) = value;
        if (found->on_better && !found->on_better(found->listener, search->solution))
            return ANSWER_UNKNOWN;
        search->bound = better_than(model, value);
    }
    return answer;
}

void textbook_solve(const struct model *model, const pm_set *start, struct method method,
                    enum goal goal, struct solutions *found)
{
    if (any_empty(model, start)) {
        found->solvable = ANSWER_NO;
        return;
    }
    struct textbook search = textbook_new(model, start, method);
    found->solvable = textbook_next(&search);
    if (found->solvable != ANSWER_YES)
        return;
    found->first = marks_copy(model, model->arena, search.solution);
    if (goal == FIND_BEST)
        found->improvable = improve(&search, found);
    if (goal == FIND_TWO && (found->ambiguous = textbook_next(&search)) == ANSWER_YES)
        found->second = search.solution;
}
