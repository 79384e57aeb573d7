/* What the rules have to say of one state. */
#include "core/moves/game.h"

struct standing game_standing(const struct game *game, const void *state)
{
    if (game->rules.is_goal)
        return (struct standing){.counts = game->rules.is_goal(game->data, state)};
    uint64_t values[PM_MOST_VALUES];
    size_t count = game->rules.values(game->data, state, values);
    struct standing best = {0};
    for (size_t i = 0; i < count; i++) {
        uint64_t value = values[i];
        uint64_t distance = value > game->target ? value - game->target : game->target - value;
        if (!best.counts || distance < best.distance ||
            (distance == best.distance && value < best.value))
            best = (struct standing){.counts = true, .value = value, .distance = distance};
    }
    return best;
}

const char *game_precheck(const struct game *game, const void *state)
{
    return game->rules.precheck ? game->rules.precheck(game->puzzle, game->data, state) : NULL;
}

static const char *required(const struct game *game, const char *words, const char *callback)
{
    if (!words)
        workspace_misuse(game->workspace, "`%s` returned no text", callback);
    return words;
}

const char *words_for_state(const struct game *game, const void *state)
{
    return required(game, game->rules.state_words(game->puzzle, game->data, state), "state_words");
}

const char *words_for_move(const struct game *game, const void *state, pm_move move)
{
    return required(game, game->rules.move_words(game->puzzle, game->data, state, move),
                    "move_words");
}
