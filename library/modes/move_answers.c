/* --check and --hint for move puzzles: whether the player's answer is legal, how close it comes,
 * and how to go on from it. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "core/base/text.h"
#include "library/modes/moves.h"
#include "library/modes/play.h"

enum { PATIENCE_FOR_A_FAULT = 5 }; /* small allowances: the verdict is not worth a long wait */

/* Makes the move that has these words. Returns the fault if there is none. */
static const char *play_words(pm_search *rules, void *state, const char *words, size_t number)
{
    const struct game *game = rules->game;
    struct text legal = {.arena = &game->workspace->arena};
    rules->count = 0;
    if (number <= game->longest)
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

/* The moves are a list, or a text with one on each line or commas between, unless it is one move
 * whose own words have those. */
static const char *play_list(struct game *game, pm_node *answer, void *state)
{
    struct arena *arena = &game->workspace->arena;
    const char *fault = NULL;
    size_t count = 0;
    pm_search rules;
    rules_open(&rules, game);
    if (pm_is_list(answer)) {
        pm_node **moves = pm_list(answer, 0, SIZE_MAX, &count);
        for (size_t i = 0; i < count && !fault; i++)
            fault = play_words(&rules, state, pm_text(moves[i]), i + 1);
    } else if (!play_words(&rules, state, pm_text(answer), 1)) {
        count = 1;
    } else {
        for (const char *at = pm_text(answer); !fault && *(at += strspn(at, " ,;\n"));) {
            size_t length = strcspn(at, ",;\n");
            while (at[length - 1] == ' ')
                length--;
            fault = play_words(&rules, state, arena_string(arena, at, length), ++count);
            at += length;
        }
    }
    offers_close(&rules);
    if (!fault && game->longest != NEVER)
        game->longest -= (uint32_t)count;
    return fault;
}

/* Moves the game's start to the end of the answer, or returns its fault. */
static const char *play_answer(struct game *game, pm_node *answer, bool unfinished)
{
    const pm_moves *rules = &game->rules;
    void *state = arena_copy(&game->workspace->arena, game->start, 1, game->state_size);
    game->start = state;
    if (unfinished && rules->resume)
        return rules->resume(game->puzzle, game->data, answer, state);
    game->start_moved = true;
    return rules->check ? rules->check(game->puzzle, game->data, answer, state)
                        : play_list(game, answer, state);
}

static pm_node *answer_of(const struct game *game)
{
    pm_node *definition = game->puzzle->subject.definition;
    return pm_has(definition, "answer") ? pm_get(definition, "answer") : NULL;
}

/* Adds the best distance that there is, if the search for it ends. */
static bool add_best_distance(struct state_search *search, struct result *result)
{
    if (!find_best_surely(search) || !search->best.standing.counts)
        return false;
    play_fact(search->game, "best_distance", search->best.standing.distance, &result->play);
    return true;
}

static const char *judge_distance(struct state_search *search, struct standing standing,
                                  struct result *result)
{
    struct arena *arena = &result->workspace->arena;
    play_standing(search->game, standing, &result->play);
    if (standing.distance == 0) {
        play_fact(search->game, "best_distance", 0, &result->play);
        return arena_format(arena, "The answer makes %" PRIu64 " exactly.", standing.value);
    }
    const char *made =
        arena_format(arena, "The answer makes %" PRIu64 ", which is %" PRIu64 " away",
                     standing.value, standing.distance);
    if (!add_best_distance(search, result))
        return arena_format(arena, "%s.", made);
    uint64_t best = search->best.standing.distance;
    if (best == standing.distance)
        return arena_format(arena, "%s, and nothing comes nearer.", made);
    if (best == 0)
        return arena_format(arena, "%s, but the target can be made exactly.", made);
    return arena_format(arena, "%s, but the best is %" PRIu64 " away.", made, best);
}

static void judge(struct state_search *search, struct standing standing, struct result *result)
{
    result->check.verdict = is_reached(standing) ? VERDICT_SOLVED : VERDICT_VALID;
    if (search->game->aimed && standing.counts)
        result->message = judge_distance(search, standing, result);
    else
        result->message = standing.counts ? "Every move is legal, and they reach the goal."
                                          : "Every move is legal, but they stop short of the goal.";
}

void check_moves(const struct game *game, const struct request *request, struct result *result)
{
    pm_node *answer = answer_of(game);
    if (!answer)
        workspace_fail(game->workspace,
                       "--check needs an `answer`: add that key, or give --set answer=...");
    struct state_search search = search_for(game, request, FOR_FEWEST);
    struct game after = *game;
    const char *fault = play_answer(&after, answer, false);
    if (!fault) {
        judge(&search, game_standing(game, after.start), result);
    } else {
        result->check.verdict = VERDICT_WRONG;
        result->message = fault;
        search.allowance = PATIENCE_FOR_A_FAULT * SMALL_ALLOWANCE;
        if (game->aimed)
            add_best_distance(&search, result);
    }
    if (game->rules.resume) { /* last, since the strategies then start from there */
        after = *game;
        fault = play_answer(&after, answer, true);
    }
    if (!fault && !game->workspace->budget.reached)
        play_position(&after, after.start, &result->play);
}

/* Says how long the way is, and nothing of its moves. */
static void nudge(const struct path *path, bool more, struct result *result)
{
    static const pm_technique move = {
        .size = sizeof move, .name = "move", .summary = "Make one move.", .level = PM_EASY};
    struct arena *arena = &result->workspace->arena;
    struct step *step = NEW(arena, struct step, 1);
    step->technique = &move;
    step->text = arena_format(arena, "%s %zu %smove%s.",
                              path->standing.distance ? "The nearest that you can get takes"
                                                      : "It can be done in",
                              path->count, more ? "more " : "", path->count == 1 ? "" : "s");
    result->deduced.nudge = step;
}

void hint_moves(const struct game *game, const struct request *request, struct result *result)
{
    struct game after = *game;
    pm_node *answer = answer_of(game);
    if (answer && (result->message = play_answer(&after, answer, true))) {
        result->check.verdict = VERDICT_WRONG;
        return;
    }
    bool moved = memcmp(after.start, game->start, game->state_size) != 0;
    play_position(&after, after.start, &result->play);
    result->play.start = result->play.shown->state;
    struct state_search search = search_for(&after, request, FOR_FEWEST);
    const struct path *path = solve_game(&search, STATUS_NONE, result);
    if (moved && (result->status == STATUS_NEAREST || result->status == STATUS_UNSOLVABLE))
        result->message = "The goal cannot be reached after the moves in the answer.";
    if (!path || result->status == STATUS_UNKNOWN)
        return;
    if (result->status == STATUS_NEAREST)
        play_standing(game, path->standing, &result->play);
    if (request->mode == MODE_NUDGE) {
        nudge(path, moved, result);
        return;
    }
    play_moves(&after, path, path->count > 0, &result->play);
    if (path->count == 0 && !result->message)
        result->message = path->standing.distance ? "No move gets any nearer than the start."
                          : moved                 ? "The answer already reaches the goal."
                                                  : "The start is already the goal.";
}
