/* The fewest moves to every target of a range. A traversal from the start passes every value on
 * its way, the shortest first, so one serves them all. A strategy that starts from the goal is
 * asked about each target that its own `survey` has not settled. */
#include <string.h>

#include "core/moves/algorithms.h"

void reach_target(struct state_search *search, size_t index, uint32_t moves)
{
    if (search->fewest[index] != UNREACHED)
        return;
    if (moves >= UNREACHED)
        workspace_fail(search->game->workspace, "a map cannot show more than %d moves",
                       UNREACHED - 1);
    search->fewest[index] = (uint8_t)moves;
    search->unreached--;
}

static bool seek_each(struct state_search *search)
{
    const struct game *game = search->game;
    for (size_t i = 0; i < game->range; i++) {
        if (search->fewest[i] != UNREACHED)
            continue;
        walk_begin(&search->walk, game->target + i, game->target + i);
        if (deepen(search, 0, NEVER) == ANSWER_YES)
            reach_target(search, i, walk_offer(&search->walk)->cost);
    }
    return true;
}

bool map_range(struct state_search *search)
{
    const struct game *game = search->game;
    const pm_strategy *own = search->strategy.own;
    search->fewest =
        memset(arena_raw(&game->workspace->arena, game->range), UNREACHED, game->range);
    if (own && own->survey && own->survey(&search->walk.search, game->data, search->fewest))
        return true;
    search->unreached = 0;
    for (size_t i = 0; i < game->range; i++)
        search->unreached += search->fewest[i] == UNREACHED;
    return is_leaping(&search->strategy) ? seek_each(search) : traverse(search) != ANSWER_UNKNOWN;
}
