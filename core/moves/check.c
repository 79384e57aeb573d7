/* Whether the user's answer is legal, and how close it comes. */
#include "core/moves/check.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "core/base/text.h"

/* Makes the move that has these words. Returns the fault if there is none. */
static const char *play_words(pm_search *rules, void *state, const char *words, size_t number)
{
    const struct game *game = rules->game;
    struct text legal = {.arena = game->puzzle->arena};
    rules->count = 0;
    offers_expand(rules, state, 0);
    for (size_t i = 0; i < rules->count; i++) {
        const char *offered = words_for_move(game, state, offer_at(rules, i)->move);
        if (strcasecmp(offered, words) == 0) {
            memcpy(state, offer_at(rules, i)->state, game->state_size);
            return NULL;
        }
        text_add_separator(&legal, i, rules->count, " or ");
        text_add_format(&legal, "`%s`", offered);
    }
    return arena_format(legal.arena, "Move %zu, `%s`, cannot be made from %s; %s %s.", number,
                        words, words_for_state(game, state),
                        rules->count ? "you could play" : "no move",
                        rules->count ? text_string(&legal) : "can");
}

static const char *play_list(const struct game *game, pm_node *answer, void *state)
{
    size_t count = 1;
    pm_node **moves = pm_is_list(answer) ? pm_list(answer, 0, SIZE_MAX, &count) : &answer;
    pm_search rules;
    rules_open(&rules, game);
    const char *fault = NULL;
    for (size_t i = 0; i < count && !fault; i++)
        fault = play_words(&rules, state, pm_text(moves[i]), i + 1);
    offers_close(&rules);
    return fault;
}

/* Adds the best distance that there is, if the search for it ends. */
static bool add_best_distance(struct inquiry *inquiry, struct result *result)
{
    if (!inquire(inquiry, find_best) || !inquiry->best.standing.counts)
        return false;
    add_number_fact(inquiry->game, &result->play, "best_distance", inquiry->best.standing.distance);
    return true;
}

static const char *judge_distance(struct inquiry *inquiry, struct standing standing,
                                  struct result *result)
{
    struct arena *arena = inquiry->game->puzzle->arena;
    add_number_fact(inquiry->game, &result->play, "value", standing.value);
    add_number_fact(inquiry->game, &result->play, "distance", standing.distance);
    if (standing.distance == 0) {
        add_number_fact(inquiry->game, &result->play, "best_distance", 0);
        return arena_format(arena, "The answer makes %" PRIu64 " exactly.", standing.value);
    }
    const char *made =
        arena_format(arena, "The answer makes %" PRIu64 ", which is %" PRIu64 " away",
                     standing.value, standing.distance);
    if (!add_best_distance(inquiry, result))
        return arena_format(arena, "%s.", made);
    uint64_t best = inquiry->best.standing.distance;
    if (best == standing.distance)
        return arena_format(arena, "%s, and nothing comes nearer.", made);
    if (best == 0)
        return arena_format(arena, "%s, but the target can be made exactly.", made);
    return arena_format(arena, "%s, but the best is %" PRIu64 " away.", made, best);
}

void check_answer(struct inquiry *inquiry, struct result *result)
{
    const struct game *game = inquiry->game;
    pm_puzzle *puzzle = game->puzzle;
    if (!pm_has(puzzle->subject.definition, "answer"))
        workspace_fail(puzzle->workspace,
                       "--check needs an `answer`: add that key, or give --set answer=...");
    pm_node *answer = pm_get(puzzle->subject.definition, "answer");
    void *state = arena_copy(puzzle->arena, game->start, 1, game->state_size);
    const char *fault = game->rules.check ? game->rules.check(puzzle, puzzle->data, answer, state)
                                          : play_list(game, answer, state);
    if (fault) {
        result->check.verdict = VERDICT_WRONG;
        result->message = fault;
        inquiry->allowance = SMALL_ALLOWANCE; /* the verdict is not worth a long wait */
        if (game->aimed)
            add_best_distance(inquiry, result);
        return;
    }
    struct standing standing = game_standing(game, state);
    result->check.verdict = is_reached(standing) ? VERDICT_SOLVED : VERDICT_VALID;
    if (game->aimed && standing.counts)
        result->message = judge_distance(inquiry, standing, result);
    else
        result->message = standing.counts ? "Every move is legal, and they reach the goal."
                                          : "Every move is legal, but they stop short of the goal.";
}
