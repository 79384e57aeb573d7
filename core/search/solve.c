/* Solving each component apart, with restarts; and optimising, by branch and bound.
 *
 * An early mistake can trap depth-first search for ever, so it gives up after some failures and
 * starts again with what it has learned. The runs grow without bound, and so in the end one
 * finishes. To optimise, it goes on from each solution and demands a better one:
 *
 *     length = 62, so now length <= 61;  length = 55, so now length <= 54;  none, so 55 is best. */
#include "core/search/solve.h"

#include "core/engine/propagate.h"
#include "core/search/components.h"
#include "core/search/deduce.h"
#include "core/search/precheck.h"
#include "core/search/textbook.h"

#include <stdlib.h>
#include <string.h>

enum { SHORTEST_RUN = 100, FAILURES_BEFORE_IMPLIED = 2000 };

struct component {
    const int *variables;
    size_t count;
};

struct solver {
    const struct model *model;
    struct store *store;
    struct search search;
    size_t root; /* the length of the trail before any search */
    uint64_t most_failures;
    uint64_t implied_at;  /* how many failures make the implied constraints worth their cost */
    uint64_t run, cutoff; /* how many runs there have been, and where this one ends */
    uint64_t probe_at, probed_until; /* in failures, and in propagations */
    bool probed_in_vain;
    bool is_proving; /* a solution is known, and there is likely no other or better one */
    LIST(struct component) components;
    pm_set *first;
};

struct store *search_root(const struct model *model, const pm_set *start, struct method method,
                          enum purpose quickly)
{
    if (any_empty(model, start))
        return NULL;
    if (method.by_techniques && method.techniques & pm_only(what_if_rung(model))) {
        pm_set *marks = marks_copy(model, model->arena, start);
        if (!deduce(model, marks, method.techniques))
            return NULL;
        start = marks;
    }
    if (quickly == TO_SOLVE && (method.observer || method.branching != BRANCH_WEIGHTED))
        quickly = TO_WATCH;
    struct store *store = method.by_techniques
                              ? store_for(model, model->arena, start, method.techniques, TO_SEARCH)
                              : store_for(model, model->arena, start, ALL_RUNGS, quickly);
    if (method.observer) /* with no head start, it sees a filter remove each value */
        memcpy(store->domains, start, model->words * sizeof *start);
    store->observer = method.observer;
    store_tell(store, (struct event){.kind = EVENT_BEGIN});
    return propagate(store) ? store : NULL;
}

void confirm_solution(const struct model *model, const pm_set *solution)
{
    const struct constraint *broken = first_broken(model, solution);
    if (broken)
        workspace_misuse(model->workspace,
                         broken->rule->quick
                             ? "the `quick` filter of rule %s passes values that do not hold"
                             : "`holds` of rule %s gives different answers for the same values",
                         broken->rule->base.name);
}

static int by_index(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

/* A plugin's stages, like an objective, run across components, so then the puzzle is one. */
static void find_components(struct solver *solver)
{
    struct store *store = solver->store;
    struct search *search = &solver->search;
    if (solver->model->stages.count || solver->model->objective.sense) {
        search_begin_all(search);
        *PUSH(store->arena, solver->components) =
            (struct component){search->variables, search->count};
        return;
    }
    struct walker walker = walker_new(store);
    int *members = arena_raw(store->arena, store->count * sizeof *members);
    for (size_t start = 0; start < store->count; start++) {
        size_t count = walk_component(&walker, (int)start, members);
        if (!count)
            continue;
        if (search->branching != BRANCH_WEIGHTED)
            qsort(members, count, sizeof *members, by_index);
        *PUSH(store->arena, solver->components) = (struct component){members, count};
        members += count;
    }
}

/* Plain solving leaves implied constraints out, as they cost more than they save on most puzzles.
 * One that proves hard gets them once, at the root, where they may settle it outright. */
static bool apply_implied(struct solver *solver)
{
    struct store *store = solver->store;
    pm_set *marks = marks_copy(solver->model, store->arena, store->domains);
    solver->implied_at = UINT64_MAX;
    if (!deduce(solver->model, marks, filter_rungs(solver->model)))
        return false;
    for (size_t i = 0; i < solver->search.count; i++) {
        int variable = solver->search.variables[i];
        if (!propagate_with(store, variable, domain_in(solver->model, marks, variable)))
            return false;
    }
    return true;
}

/* Luby's sequence, from run 1: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ... It spends about as long on runs of
 * each length, and so is never far from the best length, whatever that is. */
static uint64_t luby(uint64_t run)
{
    while (!pm_is_single(run + 1))
        run -= pm_only(pm_max(run)) - 1;
    return (run + 1) / 2;
}

/* A proof must cover the whole tree in one run, so short runs are wasted on it, and they double. */
static void begin_run(struct solver *solver, uint64_t run)
{
    uint64_t length = solver->is_proving && run < 40 ? (uint64_t)1 << (run - 1) : luby(run);
    solver->run = run;
    solver->cutoff = solver->search.failures + SHORTEST_RUN * length;
    if (solver->cutoff > solver->most_failures || !search_learns(&solver->search))
        solver->cutoff = solver->most_failures;
}

/* A search that has proved hard probes at the root, each time that its failures have doubled. While
 * that removes nothing, it may cost half as much as the search has since the last time, or a
 * sixteenth if the last time was in vain. */
static bool probe_root(struct solver *solver)
{
    const struct search *search = &solver->search;
    const uint64_t *now = &solver->model->workspace->statistics.propagations;
    if (search->failures < solver->probe_at)
        return true;
    size_t before = solver->store->trail.count;
    uint64_t patience = (*now - solver->probed_until) / (solver->probed_in_vain ? 16 : 2);
    bool possible = probe(solver->store, search->variables, search->count, patience);
    solver->probed_in_vain = solver->store->trail.count == before;
    solver->probe_at = 2 * search->failures;
    solver->probed_until = *now;
    return possible;
}

/* Goes on to a solution of the current component, through as many restarts as that takes. */
static enum answer next_solution(struct solver *solver)
{
    struct search *search = &solver->search;
    for (;; begin_run(solver, solver->run + 1)) {
        enum answer answer = search_next(search, solver->cutoff);
        if (answer != ANSWER_UNKNOWN || solver->cutoff == solver->most_failures)
            return answer;
        solver->model->workspace->statistics.restarts++;
        if (!search_restart(search) ||
            (search->failures >= solver->implied_at && !apply_implied(solver)) ||
            !probe_root(solver))
            return ANSWER_NO;
    }
}

static bool is_at(const struct search *search, const pm_set *solution)
{
    for (size_t i = 0; i < search->count; i++) {
        int variable = search->variables[i];
        if (search->store->domains[variable] != solution[variable] &&
            !is_helper(search->store->model, variable))
            return false;
    }
    return true;
}

static void copy_component(const struct search *search, pm_set *solution)
{
    for (size_t i = 0; i < search->count; i++)
        marks_set(search->store->model, solution, search->variables[i],
                  store_domain(search->store, search->variables[i]));
}

/* Leaves the search at the last component's solution. */
static enum answer find_first(struct solver *solver, enum goal goal)
{
    for (size_t i = 0; i < solver->components.count; i++) {
        if (i > 0 && goal == FIND_TWO) /* which will search the earlier ones again */
            search_restart(&solver->search);
        struct component component = solver->components.items[i];
        search_begin(&solver->search, component.variables, component.count);
        begin_run(solver, 1);
        enum answer answer = next_solution(solver);
        if (answer != ANSWER_YES)
            return answer;
        copy_component(&solver->search, solver->first);
    }
    return ANSWER_YES;
}

/* A second solution needs to differ in one component only. The search of the last one carries on
 * where it stopped. The others begin again, preferring the first solution, to look near it. */
static enum answer find_second(struct solver *solver, struct solutions *found)
{
    struct store *store = solver->store;
    for (size_t i = solver->components.count; i--;) {
        struct component component = solver->components.items[i];
        if (i + 1 < solver->components.count)
            search_begin(&solver->search, component.variables, component.count);
        begin_run(solver, 1);
        enum answer answer;
        do
            answer = next_solution(solver);
        while (answer == ANSWER_YES && is_at(&solver->search, solver->first));
        if (answer == ANSWER_YES) {
            pm_set *second = marks_copy(solver->model, store->arena, solver->first);
            copy_component(&solver->search, second);
            confirm_solution(solver->model, second);
            found->second = second;
        }
        if (answer != ANSWER_NO)
            return answer;
        store_undo(store, solver->root);
    }
    return ANSWER_NO;
}

static enum answer find_best(struct solver *solver, struct solutions *found)
{
    const struct model *model = solver->model;
    for (;;) {
        int value = value_in(model, solver->first, model->objective.variable);
        *PUSH(model->arena, found->improvements) = value;
        if (found->on_better && !found->on_better(found->listener, solver->first))
            return ANSWER_UNKNOWN;
        if (!solver->components.count)
            return ANSWER_NO;
        solver->search.bound = better_than(model, value);
        search_prefer(&solver->search, solver->first);
        enum answer answer = next_solution(solver);
        if (answer != ANSWER_YES)
            return answer;
        confirm_solution(model, solver->store->domains);
        copy_component(&solver->search, solver->first);
    }
}

void solve(const struct model *model, const pm_set *start, struct method method, enum goal goal,
           struct solutions *found)
{
    found->solvable = found->ambiguous = found->improvable = ANSWER_UNKNOWN;
    if (method.lookahead) {
        textbook_solve(model, start, method, goal, found);
        return;
    }
    struct store *store = search_root(model, start, method, TO_SOLVE);
    bool needs_search = store && !all_fixed(model, store->domains);
    if (!store || needs_search)
        found->reason = precheck(model);
    if (!store || found->reason) {
        found->solvable = found->ambiguous = ANSWER_NO;
        return;
    }

    struct solver solver = {
        .model = model,
        .store = store,
        .root = store->trail.count,
        .probe_at = method.by_techniques ? UINT64_MAX : 0,
        .probed_until = model->workspace->statistics.propagations,
        .most_failures = method.most_failures ? method.most_failures : UINT64_MAX,
        .implied_at = method.by_techniques ? UINT64_MAX : FAILURES_BEFORE_IMPLIED,
        .first = marks_copy(model, store->arena, store->domains),
    };
    if (needs_search) {
        solver.search = search_new(store, method.branching);
        if (method.near)
            search_prefer(&solver.search, method.near);
        find_components(&solver);
    }
    found->solvable = find_first(&solver, goal);
    if (found->solvable != ANSWER_YES)
        return;
    confirm_solution(model, solver.first);
    found->first = solver.first;
    solver.is_proving = true;
    if (goal == FIND_TWO)
        found->ambiguous = find_second(&solver, found);
    if (goal == FIND_BEST)
        found->improvable = find_best(&solver, found);
}

struct solutions solve_on_trial(const struct model *model, const pm_set *start,
                                struct method method, enum goal goal, pm_set *solution)
{
    struct arena mark = *model->arena;
    struct solutions found = {0};
    solve(model, start, method, goal, &found);
    if (solution && found.first)
        memcpy(solution, found.first, model->words * sizeof *solution);
    arena_rewind(model->arena, &mark);
    return (struct solutions){
        .solvable = found.solvable, .ambiguous = found.ambiguous, .improvable = found.improvable};
}
