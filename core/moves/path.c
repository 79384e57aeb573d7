/* No answer is reported on a strategy's word: each is played again by the rules. */
#include "core/moves/path.h"

#include <inttypes.h>

#include "core/base/text.h"

void rules_open(pm_search *search, const struct game *game)
{
    offers_open(search, game,
                (struct approach){.strategy = game->strategies, .state_size = game->state_size});
}

/* The state after a move, or NULL if it is not legal. */
static const void *play_move(pm_search *rules, const void *state, pm_move move)
{
    const struct game *game = rules->game;
    if (game->rules.play) {
        void *next = arena_alloc(game->puzzle->arena, 1, game->state_size);
        return game->rules.play(game->puzzle->data, state, move, next) ? next : NULL;
    }
    rules->count = 0;
    game->rules.expand(rules, game->puzzle->data, state);
    for (size_t i = 0; i < rules->count; i++)
        if (offer_at(rules, i)->move == move)
            return arena_copy(game->puzzle->arena, offer_at(rules, i)->state, 1, game->state_size);
    return NULL;
}

struct path path_replay(const struct game *game, const pm_strategy *strategy, const pm_move *moves,
                        size_t count)
{
    struct arena *arena = game->puzzle->arena;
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
            puzzle_misuse(game->puzzle, "move %zu of strategy %s is not one that the rules offer",
                          i + 1, strategy->name);
    offers_close(&rules);
    path.standing = game_standing(game, path.states[count]);
    return path;
}

static const char *required(const struct game *game, const char *words, const char *callback)
{
    if (!words)
        puzzle_misuse(game->puzzle, "`%s` returned no text", callback);
    return words;
}

const char *words_for_state(const struct game *game, const void *state)
{
    pm_puzzle *puzzle = game->puzzle;
    return required(game, game->rules.state_words(puzzle, puzzle->data, state), "state_words");
}

const char *words_for_move(const struct game *game, const void *state, pm_move move)
{
    pm_puzzle *puzzle = game->puzzle;
    return required(game, game->rules.move_words(puzzle, puzzle->data, state, move), "move_words");
}

void path_write_moves(const struct game *game, const struct path *path, size_t count,
                      struct play *play)
{
    struct played_move *moves = NEW(game->puzzle->arena, struct played_move, count);
    for (size_t i = 0; i < count; i++) {
        moves[i].text = words_for_move(game, path->states[i], path->moves[i]);
        moves[i].state = words_for_state(game, path->states[i + 1]);
    }
    play->moves.items = moves;
    play->moves.count = play->moves.capacity = count;
    play->found = true;
}

void add_number_fact(const struct game *game, struct play *play, const char *key, uint64_t number)
{
    struct arena *arena = game->puzzle->arena;
    struct fact fact = {key, arena_format(arena, "%" PRIu64, number), .is_number = true};
    *PUSH(arena, play->facts) = fact;
}

void path_write_standing(const struct game *game, const struct path *path, struct play *play)
{
    play->facts.count = 0;
    if (!game->aimed)
        return;
    add_number_fact(game, play, "value", path->standing.value);
    add_number_fact(game, play, "distance", path->standing.distance);
}

void path_write_facts(const struct game *game, const struct path *path, struct play *play)
{
    pm_puzzle *puzzle = game->puzzle;
    path_write_standing(game, path, play);
    if (!game->rules.expression)
        return;
    const char *line = game->rules.expression(puzzle, puzzle->data, path->moves, path->count,
                                              path->standing.value);
    if (line)
        *PUSH(puzzle->arena, play->facts) = (struct fact){.key = "expression", .text = line};
}
