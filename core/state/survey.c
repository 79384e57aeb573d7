/* Finds the fewest moves to every target of a range, in one search. */
#include <string.h>

#include "core/state/deepen.h"
#include "core/state/inquiry.h"

static bool watch_for_targets(void *watcher, struct walk *walk)
{
    struct inquiry *inquiry = watcher;
    const struct game *game = inquiry->game;
    const struct offer *offer = walk_offer(walk);
    uint64_t values[PM_MOST_VALUES];
    size_t count = game->rules.values(game->puzzle->data, offer->state, values);
    for (size_t i = 0; i < count; i++) {
        uint64_t index = values[i] - game->target;
        if (index >= game->range || inquiry->fewest[index] != UNREACHABLE)
            continue;
        if (offer->cost >= UNREACHABLE)
            workspace_fail(game->puzzle->workspace, "a map cannot show more than %d moves",
                           UNREACHABLE - 1);
        inquiry->fewest[index] = (uint8_t)offer->cost;
        inquiry->unreached--;
    }
    return inquiry->unreached == 0;
}

void survey_range(struct inquiry *inquiry)
{
    const struct game *game = inquiry->game;
    const pm_strategy *strategy = inquiry->method.strategy;
    inquiry->fewest = memset(arena_raw(game->puzzle->arena, game->range), UNREACHABLE, game->range);
    if (strategy->survey) {
        strategy->survey(&inquiry->walk.search, game->puzzle->data, inquiry->fewest);
        inquiry->complete = true;
        return;
    }
    inquiry->unreached = game->range;
    walk_begin(&inquiry->walk, 0, 0);
    inquiry->complete = deepen(&inquiry->walk, NEVER, watch_for_targets, inquiry) != ANSWER_UNKNOWN;
}
