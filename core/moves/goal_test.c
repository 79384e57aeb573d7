/* What a traversal does with each state that it meets: keeps the best so far or, for a range of
 * targets, ticks off the values that the state has made. */
#include <inttypes.h>
#include <stdio.h>

#include "core/moves/algorithms.h"

/* The nearer, then the shorter, then the lower. */
static bool beats_best(const struct state_search *search, struct standing standing, size_t moves)
{
    const struct path *best = &search->best;
    if (!standing.counts || !best->standing.counts)
        return standing.counts;
    if (standing.distance != best->standing.distance)
        return standing.distance < best->standing.distance;
    return moves != best->count ? moves < best->count : standing.value < best->standing.value;
}

inline bool test_state(struct state_search *search, const void *state, uint32_t cost)
{
    const struct game *game = search->game;
    if (!game->range)
        return beats_best(search, game_standing(game, state), cost);
    uint64_t values[PM_MOST_VALUES];
    size_t count = game->rules.values(game->data, state, values);
    for (size_t i = 0; i < count; i++)
        if (values[i] - game->target < game->range)
            reach_target(search, values[i] - game->target, cost);
    return false;
}

struct path keep_path(struct state_search *search, const pm_move *moves, size_t count)
{
    struct path path = path_replay(search->game, search->strategy.name, moves, count);
    if (!beats_best(search, path.standing, count))
        return path;
    struct budget *budget = &search->game->workspace->budget;
    if (budget->on_progress && count && path.standing.distance)
        snprintf(budget->progress, sizeof budget->progress,
                 "best so far %" PRIu64 ", %" PRIu64 " away", path.standing.value,
                 path.standing.distance);
    return search->best = path;
}

inline bool is_settled(const struct state_search *search, uint32_t cost)
{
    if (search->game->range)
        return search->unreached == 0;
    return is_reached(search->best.standing) && search->best.count <= cost;
}

bool test_offer(struct state_search *search)
{
    const struct offer *offer = walk_offer(&search->walk);
    if (test_state(search, offer->state, offer->cost))
        keep_path(search, walk_moves(&search->walk), offer->cost);
    return is_settled(search, offer->cost);
}
