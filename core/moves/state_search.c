/* Running a search so that a limit loses nothing, and is never taken for an answer. */
#include "core/moves/algorithms.h"

#include <inttypes.h>

#include "core/base/text.h"

enum { SECOND_TRY = 10 }; /* small allowances: a few seconds */

struct attempt {
    struct state_search *search;
    bool (*question)(struct state_search *search);
};

static void ask(void *argument)
{
    const struct attempt *attempt = argument;
    attempt->search->complete = attempt->question(attempt->search);
}

static void run(struct state_search *search, bool (*question)(struct state_search *))
{
    struct workspace *workspace = search->game->workspace;
    pm_search *offers = &search->walk.search;
    walk_open(&search->walk, search->game, search->strategy);
    if (search->allowance)
        offers->allowance = search->allowance;
    search->keys = search->cheapest = (struct memo){.entries.workspace = workspace};
    search->complete = false;

    /* Closing the walk frees a block at least, so there is room to write the best so far. */
    bool ended = workspace_attempt(workspace, ask, &(struct attempt){search, question});
    walk_close(&search->walk);
    memo_clear(&search->keys);
    memo_clear(&search->cheapest);
    if (!ended && !workspace->budget.reached && offers->effort <= offers->allowance)
        workspace_abandon(workspace);
}

/* An answer stands if no state was left out that takes fewer moves than it `rests_on`. */
static bool conclude(struct state_search *search, uint32_t rests_on)
{
    search->too_large = search->complete && search->walk.search.left_out < rests_on;
    return search->complete &= !search->too_large;
}

static uint32_t best_length(const struct state_search *search)
{
    return is_reached(search->best.standing) ? (uint32_t)search->best.count : NEVER;
}

static uint32_t longest_in_range(const struct state_search *search)
{
    uint8_t most = 0;
    for (size_t i = 0; search->complete && i < search->game->range; i++)
        most = search->fewest[i] > most ? search->fewest[i] : most;
    return most == UNREACHED ? NEVER : most;
}

static bool seek_best(struct state_search *search)
{
    return is_leaping(&search->walk.search.strategy) ? close_in_on_target(search)
                                                     : traverse(search) != ANSWER_UNKNOWN;
}

bool find_best(struct state_search *search)
{
    bool range = search->game->range;
    run(search, range ? map_range : seek_best);
    if (search->walk.search.left_out == NEVER ||
        (search->any_length && is_reached(search->best.standing)))
        return conclude(search, 0);
    return conclude(search, range ? longest_in_range(search) : best_length(search));
}

bool find_best_surely(struct state_search *search)
{
    if (find_best(search) || !search->too_large || !search->strategy.own)
        return search->complete;
    search->strategy = strategy_of_rules(search->game, FOR_FEWEST);
    if (!search->allowance)
        search->allowance = SECOND_TRY * SMALL_ALLOWANCE;
    search->too_large = !find_best(search);
    return search->complete;
}

static bool seek_all(struct state_search *search)
{
    struct walk *walk = &search->walk;
    const struct game *game = search->game;
    search->most = is_leaping(&search->strategy) ? NEVER : game->longest;
    if (search->shortest_only) {
        if (!search->strategy.own && !seek_best(search))
            return false;
        if (!is_reached(search->best.standing))
            return true;
        search->most = best_length(search);
        struct memo empty = search->cheapest;
        search->cheapest = walk->memo;
        walk->memo = empty;
    }
    /* Paths can be counted without walking each if they are all different, and cannot loop. */
    bool add_up = !search->on_solution && !game->rules.key && !search->strategy.own;
    return add_up && search->most != NEVER ? count_paths(search) : list_solutions(search);
}

/* A plugin's strategy must be prepared in one way to find the length, and in another to list. */
static bool find_length(struct state_search *search)
{
    struct state_search first = *search;
    if (!strategy_prepare(search->game, &first.strategy, FOR_FEWEST))
        first.strategy = strategy_of_rules(search->game, FOR_FEWEST);
    find_best_surely(&first);
    search->best = first.best;
    search->too_large = first.too_large;
    return first.complete && strategy_prepare(search->game, &search->strategy, FOR_LISTING);
}

bool find_all(struct state_search *search)
{
    if (search->shortest_only && search->strategy.own && !find_length(search))
        return false;
    run(search, seek_all);
    bool shortest = search->shortest_only && is_reached(search->best.standing);
    if (conclude(search, shortest ? best_length(search) + 1 : NEVER) && !search->count)
        search->count =
            arena_format(&search->game->workspace->arena, "%" PRIu64, search->solutions);
    return search->complete;
}
