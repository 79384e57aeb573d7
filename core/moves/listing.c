/* Lists solutions by backtracking over every path. Paths that meet are different solutions, so the
 * memo can only remember the dead ends: states from which the goal cannot be reached at all.
 *
 *     start -> a -> c -> goal       two solutions, though they share c;
 *           -> b -> c -> goal       d is expanded once
 *           -> a, b -> d (dead end)
 *
 * The time is that of the paths that arrive, which may be exponential in the states. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/moves/algorithms.h"

/* A frame's `due` stays NEVER for as long as it may be a dead end. */
static void keep_alive(struct walk *walk)
{
    walk_frame(walk)->due = 0;
}

static bool is_new_key(struct state_search *search, const char *key)
{
    size_t size = strlen(key), before = search->keys.count;
    if (memo_enter(&search->keys, key, size, 1))
        return search->keys.count > before;
    /* Forgetting dead ends only costs time, but forgetting a solution would count it twice. */
    memo_clear(&search->walk.memo);
    memo_clear(&search->cheapest);
    search->walk.search.strategy.memo = false;
    search->keys.full = false;
    if (!memo_add(&search->keys, key, size, 1))
        workspace_out_of_memory(search->game->workspace);
    return true;
}

static bool report_solution(struct state_search *search, const pm_move *moves, size_t count)
{
    struct workspace *workspace = search->game->workspace;
    struct arena mark = workspace->arena;
    struct path path = path_replay(search->game, search->strategy.name, moves, count);
    if (!is_reached(path.standing))
        workspace_misuse(workspace, "the moves of strategy %s do not lead where it said",
                         search->strategy.name);
    struct budget *budget = &workspace->budget;
    search->solutions++;
    if (budget->on_progress)
        snprintf(budget->progress, sizeof budget->progress, "%" PRIu64 " found", search->solutions);
    bool go_on = !search->on_solution || search->on_solution(search->listener, &path);
    arena_rewind(&workspace->arena, &mark);
    return go_on;
}

/* Counts the path to the current offer, if it is a new solution. False to stop the listing. */
static bool take_solution(struct state_search *search)
{
    const struct game *game = search->game;
    const pm_move *moves = walk_moves(&search->walk);
    size_t count = walk_offer(&search->walk)->cost;
    keep_alive(&search->walk);
    pm_spend(&search->walk.search, 16 * count);
    if (game->rules.key) {
        const char *key = game->rules.key(game->data, moves, count);
        if (!key || !is_new_key(search, key))
            return true;
    }
    return report_solution(search, moves, count);
}

bool is_too_long(const struct state_search *search)
{
    const struct offer *offer = walk_offer(&search->walk);
    if (offer->cost > search->most)
        return true;
    const struct visit *visit =
        memo_find(&search->cheapest, offer->state, search->walk.search.identity);
    if (visit && visit->cost < offer->cost)
        return true;
    uint32_t left = search->strategy.estimates ? game_estimate(search->game, offer->state) : 0;
    return left == NEVER || left > search->most - offer->cost;
}

/* Under a bound on the length, a dead end may not be one for a path that gets there sooner. */
static void leave(struct state_search *search)
{
    struct walk *walk = &search->walk;
    bool dead_end = walk_frame(walk)->due == NEVER;
    walk_up(walk);
    const struct offer *offer = walk_offer(walk);
    struct visit *visit = dead_end ? walk_visit(walk, offer->state, sizeof *visit) : NULL;
    if (visit)
        visit->cost = search->most == NEVER ? 0 : offer->cost;
    if (!dead_end)
        keep_alive(walk);
}

static bool is_dead_end(const struct walk *walk)
{
    const struct offer *offer = walk_offer(walk);
    const struct visit *visit = memo_find(&walk->memo, offer->state, walk->search.identity);
    if (!visit || visit->cost > offer->cost)
        return false;
    count_memo_hit(walk);
    return true;
}

/* YES to go down from the current offer, NO to pass on, and UNKNOWN to stop the listing. With a
 * key, the plugin decides whether going on from the goal gives another solution. */
static enum answer visit_offer(struct state_search *search)
{
    struct walk *walk = &search->walk;
    const struct game *game = search->game;
    const struct offer *offer = walk_offer(walk);
    if (is_too_long(search))
        return ANSWER_NO;
    if (!offer->finishes && walk_is_looping(walk)) {
        if (!search->shortest_only)
            keep_alive(walk); /* by another path, it might not be blocked */
        return ANSWER_NO;
    }
    bool leaping = is_leaping(&search->strategy);
    bool solved = leaping ? offer->finishes : is_reached(game_standing(game, offer->state));
    if (solved && !take_solution(search))
        return ANSWER_UNKNOWN;
    bool ends = leaping ? solved : (solved && !game->rules.key) || offer->cost >= search->most;
    return ends || is_dead_end(walk) ? ANSWER_NO : ANSWER_YES;
}

bool list_solutions(struct state_search *search)
{
    struct walk *walk = &search->walk;
    walk_begin(walk, search->game->target, search->game->target);
    for (;;) {
        enum answer down = ANSWER_NO;
        if (walk_frame(walk)->at < walk_frame(walk)->end)
            down = visit_offer(search);
        else if (walk->frames.count > 1)
            leave(search);
        else
            return true;
        if (down == ANSWER_UNKNOWN)
            return false;
        if (down == ANSWER_YES)
            walk_down(walk, NULL);
        else
            walk_frame(walk)->at++;
    }
}
