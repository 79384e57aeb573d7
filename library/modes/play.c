/* The part of a result that only move puzzles have. */
#include "library/modes/play.h"

#include <inttypes.h>
#include <string.h>

#include "core/base/memo.h"
#include "core/base/text.h"

void play_show(const struct game *game, const void *state, struct play *play)
{
    play->shown = NEW(&game->workspace->arena, struct played_move, 1);
    *play->shown = (struct played_move){.state = words_for_state(game, state), .bytes = state};
}

void play_moves(const struct game *game, const struct path *path, size_t count, struct play *play)
{
    struct played_move *moves = NEW(&game->workspace->arena, struct played_move, count);
    for (size_t i = 0; i < count; i++) {
        moves[i].text = words_for_move(game, path->states[i], path->moves[i]);
        moves[i].bytes = path->states[i + 1];
    }
    play->moves.items = moves;
    play->moves.count = play->moves.capacity = count;
    play->found = true;
}

void play_fact(const struct game *game, const char *key, uint64_t number, struct play *play)
{
    struct arena *arena = &game->workspace->arena;
    struct fact fact = {key, arena_format(arena, "%" PRIu64, number), .is_number = true};
    *PUSH(arena, play->facts) = fact;
}

void play_standing(const struct game *game, struct standing standing, struct play *play)
{
    if (!game->aimed)
        return;
    play_fact(game, "value", standing.value, play);
    play_fact(game, "distance", standing.distance, play);
}

void play_solution(const struct game *game, const struct path *path, struct play *play)
{
    play_moves(game, path, path->count, play);
    play_standing(game, path->standing, play);
    if (!game->rules.expression)
        return;
    const char *line = game->rules.expression(game->puzzle, game->data, path->moves, path->count,
                                              path->standing.value);
    if (line)
        *PUSH(&game->workspace->arena, play->facts) = (struct fact){"expression", line, false};
}

/* Moves with the same words are one to a player. */
void play_position(const struct game *game, const void *state, struct play *play)
{
    struct memo seen = {.entries.workspace = game->workspace};
    pm_search rules;
    rules_open(&rules, game);
    if (game->longest > 0)
        offers_expand(&rules, state, 0);
    for (size_t i = 0; i < rules.count; i++) {
        const char *words = words_for_move(game, state, offer_at(&rules, i)->move);
        if (memo_find(&seen, words, strlen(words)))
            continue;
        memo_add(&seen, words, strlen(words), 0);
        *PUSH(&game->workspace->arena, play->legal_moves) = words;
    }
    memo_clear(&seen);
    offers_close(&rules);
    play_show(game, state, play);
    play->has_position = true;
}
