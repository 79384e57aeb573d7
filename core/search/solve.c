/* Solving each component apart, with restarts. */
#include "core/search/solve.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/bitset.h"
#include "core/engine/names.h"
#include "core/engine/propagate.h"
#include "core/search/components.h"
#include "core/search/deduce.h"
#include "core/search/precheck.h"
#include "core/search/search.h"
#include "library/puzzle/puzzle.h"

enum { SHORTEST_RUN = 100, FAILURES_BEFORE_IMPLIED = 2000 };

struct component {
    const int *variables;
    size_t count;
};

struct solver {
    pm_puzzle *puzzle;
    struct store *store;
    struct search search;
    size_t root; /* the length of the trail before any search */
    uint64_t most_failures;
    uint64_t implied_at; /* how many failures make the implied constraints worth their cost */
    LIST(struct component) components;
    pm_set *first;
};

struct store *search_root(pm_puzzle *puzzle, const pm_set *start, struct method method)
{
    size_t count = puzzle->model.variables.count;
    if (any_empty(start, count))
        return NULL;
    if (method.techniques != ANY_TECHNIQUE &&
        method.techniques & pm_only(what_if_rung(&puzzle->model))) {
        pm_set *marks = arena_copy(puzzle->arena, start, count, sizeof *start);
        if (!deduce(puzzle, marks, method.techniques))
            return NULL;
        start = marks;
    }
    struct store *store = store_new(puzzle, puzzle->arena, start, method.techniques, TO_SEARCH);
    return propagate(store) ? store : NULL;
}

void confirm_solution(const pm_puzzle *puzzle, const pm_set *solution)
{
    const struct constraint *broken = model_broken(puzzle, solution);
    if (broken)
        puzzle_misuse(puzzle, "`holds` of rule %s gives different answers for the same values",
                      broken->rule->base.name);
}

static int by_index(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static void find_components(struct solver *solver, enum branching branching)
{
    struct store *store = solver->store;
    struct walker walker = walker_new(store);
    int *members = arena_raw(store->arena, store->count * sizeof *members);
    for (size_t start = 0; start < store->count; start++) {
        size_t count = walk_component(&walker, (int)start, members);
        if (!count)
            continue;
        if (branching != BRANCH_WEIGHTED)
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
    pm_set *marks = arena_copy(store->arena, store->domains, store->count, sizeof *marks);
    solver->implied_at = UINT64_MAX;
    if (!deduce(solver->puzzle, marks, rungs_up_to(what_if_rung(&solver->puzzle->model)) >> 1))
        return false;
    for (size_t i = 0; i < solver->search.count; i++) {
        int variable = solver->search.variables[i];
        if (!propagate_with(store, variable, marks[variable]))
            return false;
    }
    return true;
}

static bool is_at(const struct search *search, const pm_set *solution)
{
    for (size_t i = 0; i < search->count; i++)
        if (search->store->domains[search->variables[i]] != solution[search->variables[i]])
            return false;
    return true;
}

/* Luby's sequence, from run 1: 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ... It spends about as long on runs of
 * each length, and so is never far from the best length, whatever that is. */
static uint64_t luby(uint64_t run)
{
    while (set_is_open(run + 1))
        run -= pm_only(pm_max(run)) - 1;
    return (run + 1) / 2;
}

/* Searches the current component for a solution other than `known`, which may be NULL. An early
 * mistake can trap depth-first search for ever, so it restarts. The runs grow without bound, and
 * so in the end one finishes. */
static enum answer search_component(struct solver *solver, const pm_set *known)
{
    struct search *search = &solver->search;
    for (uint64_t run = 1;; run++) {
        uint64_t cutoff = search->failures + SHORTEST_RUN * luby(run);
        if (cutoff > solver->most_failures || search->branching != BRANCH_WEIGHTED)
            cutoff = solver->most_failures;
        enum answer answer;
        do
            answer = search_next(search, cutoff);
        while (answer == ANSWER_YES && known && is_at(search, known));
        if (answer != ANSWER_UNKNOWN || cutoff == solver->most_failures)
            return answer;
        search_restart(search);
        solver->puzzle->workspace->statistics.restarts++;
        if (search->failures >= solver->implied_at && !apply_implied(solver))
            return ANSWER_NO;
    }
}

static void copy_component(const struct search *search, pm_set *solution)
{
    for (size_t i = 0; i < search->count; i++)
        solution[search->variables[i]] = search->store->domains[search->variables[i]];
}

/* Leaves the search at the last component's solution. */
static enum answer find_first(struct solver *solver)
{
    for (size_t i = 0; i < solver->components.count; i++) {
        if (i > 0)
            search_restart(&solver->search);
        struct component component = solver->components.items[i];
        search_begin(&solver->search, component.variables, component.count);
        enum answer answer = search_component(solver, NULL);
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
        enum answer answer = search_component(solver, solver->first);
        if (answer == ANSWER_YES) {
            pm_set *second = arena_copy(store->arena, solver->first, store->count, sizeof *second);
            copy_component(&solver->search, second);
            confirm_solution(solver->puzzle, second);
            found->second = second;
        }
        if (answer != ANSWER_NO)
            return answer;
        store_undo(store, solver->root);
    }
    return ANSWER_NO;
}

void solve(pm_puzzle *puzzle, const pm_set *start, struct method method, bool want_second,
           struct solutions *found)
{
    *found = (struct solutions){.solvable = ANSWER_UNKNOWN, .ambiguous = ANSWER_UNKNOWN};
    struct store *store = search_root(puzzle, start, method);
    bool needs_search = store && count_open(store->domains, store->count);
    if (!store || needs_search)
        found->reason = precheck(puzzle);
    if (!store || found->reason) {
        found->solvable = found->ambiguous = ANSWER_NO;
        return;
    }
    struct solver solver = {
        .puzzle = puzzle,
        .store = store,
        .root = store->trail_length,
        .most_failures = method.most_failures ? method.most_failures : UINT64_MAX,
        .implied_at = method.techniques == ANY_TECHNIQUE ? FAILURES_BEFORE_IMPLIED : UINT64_MAX,
        .first = arena_copy(store->arena, store->domains, store->count, sizeof *start),
    };
    if (needs_search) {
        solver.search = search_new(store, method.branching);
        for (size_t i = 0; method.near && i < store->count; i++)
            solver.search.preferred[i] = pm_is_single(method.near[i]) ? method.near[i] : 0;
        find_components(&solver, method.branching);
    }
    found->solvable = find_first(&solver);
    if (found->solvable == ANSWER_YES) {
        confirm_solution(puzzle, solver.first);
        found->first = solver.first;
        if (want_second)
            found->ambiguous = find_second(&solver, found);
    }
}

struct solutions solve_on_trial(pm_puzzle *puzzle, const pm_set *start, struct method method,
                                bool want_second, pm_set *solution)
{
    names_complete(puzzle); /* or a failing precheck would put them in the memory that goes */
    struct arena mark = *puzzle->arena;
    struct solutions found;
    solve(puzzle, start, method, want_second, &found);
    if (solution && found.first)
        memcpy(solution, found.first, puzzle->model.variables.count * sizeof *solution);
    arena_rewind(puzzle->arena, &mark);
    return (struct solutions){.solvable = found.solvable, .ambiguous = found.ambiguous};
}
