/* Lists distinct solutions by walking every path. Paths that meet are different solutions, so here
 * the memo can only remember the states from which the goal cannot be reached at all. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/moves/inquiry.h"

/* A level's `due` stays NEVER for as long as it may be a dead end. */
static void keep_alive(struct walk *walk)
{
    walk_level(walk)->due = 0;
}

static bool is_new_key(struct inquiry *inquiry, const char *key)
{
    size_t size = strlen(key);
    if (memo_find(&inquiry->keys, key, size))
        return false;
    if (memo_add(&inquiry->keys, key, size, 1))
        return true;
    /* Forgetting dead ends only costs time, but forgetting a solution would count it twice. */
    memo_clear(&inquiry->walk.memo);
    inquiry->walk.search.approach.memo = false;
    inquiry->keys.full = false;
    if (!memo_add(&inquiry->keys, key, size, 1))
        workspace_out_of_memory(inquiry->game->puzzle->workspace);
    return true;
}

static bool report_solution(struct inquiry *inquiry, const pm_move *moves, size_t count)
{
    const struct game *game = inquiry->game;
    struct arena *arena = game->puzzle->arena;
    struct arena mark = *arena;
    struct path path = path_replay(game, inquiry->approach.strategy, moves, count);
    if (!is_reached(path.standing))
        puzzle_misuse(game->puzzle, "the moves of strategy %s do not lead where it said",
                      inquiry->approach.strategy->name);
    struct budget *budget = &game->puzzle->workspace->budget;
    snprintf(budget->progress, sizeof budget->progress, "%" PRIu64 " found", ++inquiry->solutions);
    bool go_on = !inquiry->on_solution || inquiry->on_solution(inquiry->listener, &path);
    arena_rewind(arena, &mark);
    return go_on;
}

/* Counts the path to the current offer, if it is a new solution. False to stop the listing. */
static bool take_solution(struct inquiry *inquiry)
{
    const struct game *game = inquiry->game;
    const pm_move *moves = walk_moves(&inquiry->walk);
    size_t count = walk_offer(&inquiry->walk)->cost;
    keep_alive(&inquiry->walk);
    pm_spend(&inquiry->walk.search, 16 * count);
    if (game->rules.key) {
        const char *key = game->rules.key(game->puzzle->data, moves, count);
        if (!key || !is_new_key(inquiry, key))
            return true;
    }
    return report_solution(inquiry, moves, count);
}

static bool is_solution(const struct walk *walk)
{
    const struct offer *offer = walk_offer(walk);
    if (is_leaping(&walk->search))
        return offer->finishes;
    return is_reached(game_standing(walk->search.game, offer->state));
}

/* With a key, the plugin decides whether going on from the goal gives another solution. */
static bool is_end(const struct walk *walk, bool solved)
{
    const struct game *game = walk->search.game;
    if (is_leaping(&walk->search))
        return solved;
    return (solved && !game->rules.key) ||
           (game->longest && walk_offer(walk)->cost >= game->longest);
}

static void leave(struct walk *walk)
{
    bool dead_end = walk_level(walk)->due == NEVER;
    walk_up(walk);
    if (dead_end)
        walk_remember(walk, 1);
    else
        keep_alive(walk);
    walk_level(walk)->at++;
}

/* Deals with the current offer, and moves on to the next or down. False to stop the listing. */
static bool visit(struct inquiry *inquiry)
{
    struct walk *walk = &inquiry->walk;
    if (!walk_offer(walk)->finishes && walk_is_looping(walk)) {
        keep_alive(walk); /* by another path, it might not be blocked */
        walk_level(walk)->at++;
        return true;
    }
    bool solved = is_solution(walk);
    if (solved && !take_solution(inquiry))
        return false;
    if (is_end(walk, solved)) {
        walk_level(walk)->at++;
    } else if (walk_recall(walk)) {
        walk->statistics->memo_hits++;
        walk_level(walk)->at++;
    } else {
        walk_down(walk, NULL);
    }
    return !walk_is_spent(walk);
}

void list_solutions(struct inquiry *inquiry)
{
    struct walk *walk = &inquiry->walk;
    walk_begin(walk, inquiry->game->target, inquiry->game->target);
    while (walk->levels.count > 1 || walk_level(walk)->at < walk_level(walk)->end) {
        if (walk_level(walk)->at == walk_level(walk)->end)
            leave(walk);
        else if (!visit(inquiry))
            return;
    }
    inquiry->complete = true;
}
