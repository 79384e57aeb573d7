/* Finds the fewest moves to every target of a range. */
#include <string.h>

#include "core/moves/deepen.h"
#include "core/moves/inquiry.h"

static void record(struct inquiry *inquiry, size_t index, uint32_t moves)
{
    if (moves >= UNREACHABLE)
        workspace_fail(inquiry->game->puzzle->workspace, "a map cannot show more than %d moves",
                       UNREACHABLE - 1);
    inquiry->fewest[index] = (uint8_t)moves;
}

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
        record(inquiry, index, offer->cost);
        inquiry->unreached--;
    }
    return inquiry->unreached == 0;
}

/* A forward search passes every value on its way. */
static bool watch_all(struct inquiry *inquiry)
{
    for (size_t i = 0; i < inquiry->game->range; i++)
        inquiry->unreached += inquiry->fewest[i] == UNREACHABLE;
    walk_begin(&inquiry->walk, 0, 0);
    return deepen(&inquiry->walk, NEVER, watch_for_targets, inquiry) != ANSWER_UNKNOWN;
}

/* For a strategy that starts from the goal: asks about each target that is not yet settled. */
static bool seek_each(struct inquiry *inquiry)
{
    struct walk *walk = &inquiry->walk;
    for (size_t i = 0; i < inquiry->game->range; i++) {
        if (inquiry->fewest[i] != UNREACHABLE)
            continue;
        walk_begin(walk, inquiry->game->target + i, inquiry->game->target + i);
        enum answer answer = deepen(walk, NEVER, NULL, NULL);
        if (answer == ANSWER_UNKNOWN)
            return false;
        if (answer == ANSWER_YES)
            record(inquiry, i, walk_offer(walk)->cost);
    }
    return true;
}

void survey_range(struct inquiry *inquiry)
{
    const struct game *game = inquiry->game;
    const pm_strategy *strategy = inquiry->approach.strategy;
    inquiry->fewest = memset(arena_raw(game->puzzle->arena, game->range), UNREACHABLE, game->range);
    if (strategy->survey &&
        strategy->survey(&inquiry->walk.search, game->puzzle->data, inquiry->fewest))
        inquiry->complete = true;
    else
        inquiry->complete = strategy->begin ? seek_each(inquiry) : watch_all(inquiry);
}
