/* No answer is reported on a strategy's word: each is played again by the rules. */
#include "core/moves/path.h"

void rules_open(pm_search *search, const struct game *game)
{
    offers_open(search, game, (struct strategy){.state_size = game->state_size});
}

/* The state after a move, or NULL if it is not legal. */
static const void *play_move(pm_search *rules, const void *state, pm_move move)
{
    const struct game *game = rules->game;
    struct arena *arena = &game->workspace->arena;
    if (game->rules.play) {
        void *next = arena_alloc(arena, 1, game->state_size);
        return game->rules.play(game->data, state, move, next) ? next : NULL;
    }
    rules->count = 0;
    game->rules.expand(rules, game->data, state);
    for (size_t i = 0; i < rules->count; i++)
        if (offer_at(rules, i)->move == move)
            return arena_copy(arena, offer_at(rules, i)->state, 1, game->state_size);
    return NULL;
}

struct path path_replay(const struct game *game, const char *strategy, const pm_move *moves,
                        size_t count)
{
    struct arena *arena = &game->workspace->arena;
    struct path path = {
        .count = count,
        .moves = arena_copy(arena, moves, count, sizeof *moves),
        .states = NEW(arena, const void *, count + 1),
    };
    pm_search rules;
    rules_open(&rules, game);
    path.states[0] = game->start;
    for (size_t i = 0; i < count; i++)
        if (!(path.states[i + 1] = play_move(&rules, path.states[i], moves[i])))
            workspace_misuse(game->workspace,
                             "move %zu of strategy %s is not one that the rules offer", i + 1,
                             strategy);
    offers_close(&rules);
    path.standing = game_standing(game, path.states[count]);
    return path;
}
