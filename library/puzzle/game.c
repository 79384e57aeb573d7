/* What a plugin hands over for a move puzzle, and the checks on it. */
#include "library/puzzle/game.h"

#include <string.h>

#include "core/base/text.h"
#include "library/puzzle/puzzle.h"

enum { WIDEST_RANGE = 1 << 24, MOST_MOVES_DRAWN = 1000 };

static struct game *game_being_built(pm_puzzle *puzzle, const char *caller)
{
    if (!puzzle->is_building || !puzzle->plugin->moves)
        pm_misuse(puzzle, "%s is only for the `build` of a plugin that has `moves`", caller);
    if (!puzzle->game)
        puzzle->game = NEW(puzzle->arena, struct move_puzzle, 1);
    return &puzzle->game->game;
}

void pm_start(pm_puzzle *puzzle, const void *state, size_t size, size_t longest, const char *goal)
{
    struct game *game = game_being_built(puzzle, "pm_start");
    if (game->start)
        pm_misuse(puzzle, "pm_start was called twice");
    if (!state || size == 0 || size > LARGEST_STATE)
        pm_misuse(puzzle, "pm_start needs a state of 1 to %d bytes", LARGEST_STATE);
    game->start = arena_copy(puzzle->arena, state, 1, size);
    game->state_size = size;
    game->longest = !longest ? NEVER : longest < NEVER ? (uint32_t)longest : NEVER - 1;
    puzzle->game->goal = arena_text(puzzle->arena, goal);
}

void pm_aim(pm_puzzle *puzzle, uint64_t target, size_t range)
{
    struct game *game = game_being_built(puzzle, "pm_aim");
    if (range > WIDEST_RANGE || (range && target > INT64_MAX - range))
        pm_misuse(puzzle, "pm_aim takes a range of at most %d targets, all below 2^63",
                  WIDEST_RANGE);
    game->aimed = true;
    game->target = target;
    game->range = range;
}

void pm_echo(pm_puzzle *puzzle, const char *key, const int64_t *numbers, size_t count)
{
    game_being_built(puzzle, "pm_echo");
    if (!key || (count && !numbers))
        pm_misuse(puzzle, "pm_echo needs a key and its numbers");
    struct echo echo = {arena_text(puzzle->arena, key),
                        arena_copy(puzzle->arena, numbers, count, sizeof *numbers), count};
    *PUSH(puzzle->arena, puzzle->game->echoes) = echo;
}

static void check_rules(const struct game *game)
{
    const pm_moves *rules = &game->rules;
    if (!rules->expand || !rules->move_words || !rules->state_words)
        pm_misuse(game->puzzle, "its pm_moves needs `expand`, `move_words` and `state_words`");
    if (!rules->is_goal == !rules->values)
        pm_misuse(game->puzzle, "its pm_moves needs just one of `is_goal` and `values`");
    if (game->aimed != (rules->values != NULL))
        pm_misuse(game->puzzle, "pm_aim and `values` go together, but it has only one");
    if (rules->values && (rules->estimate || rules->precheck))
        pm_misuse(game->puzzle, "`estimate` and `precheck` go with `is_goal`, not `values`");
}

static void add_strategy(struct game *game, pm_strategy *strategy, const pm_strategy *original)
{
    puzzle_adopt(game->puzzle, strategy, sizeof *strategy, original, "pm_strategy");
    if (!strategy->name || !strategy->prepare || !strategy->expand)
        pm_misuse(game->puzzle, "a pm_strategy needs `name`, `prepare` and `expand`");
    if (!strategy->begin != !strategy->translate)
        pm_misuse(game->puzzle, "strategy %s needs both `begin` and `translate`, or neither",
                  strategy->name);
    bool taken = strcmp(strategy->name, "forward") == 0;
    for (size_t i = 0; i < game->strategy_count; i++)
        taken |= strcmp(game->strategies[i].name, strategy->name) == 0;
    if (taken)
        pm_misuse(game->puzzle, "two strategies are named %s", strategy->name);
    if (!strategy->summary)
        strategy->summary = "";
    game->strategy_count++;
}

void game_finish(pm_puzzle *puzzle)
{
    if (!puzzle->game || !puzzle->game->game.start)
        pm_misuse(puzzle, "it has `moves`, but `build` did not call pm_start");
    struct game *game = &puzzle->game->game;
    game->workspace = puzzle->workspace;
    game->puzzle = puzzle;
    game->data = puzzle->data;
    puzzle_adopt(puzzle, &game->rules, sizeof game->rules, puzzle->plugin->moves, "pm_moves");
    check_rules(game);

    size_t count = 0;
    while (game->rules.strategies && game->rules.strategies[count])
        count++;
    pm_strategy *strategies = NEW(puzzle->arena, pm_strategy, count);
    game->strategies = strategies;
    for (size_t i = 0; i < count; i++)
        add_strategy(game, &strategies[i], game->rules.strategies[i]);
}

static void draw_state(pm_puzzle *puzzle, struct played_move *turn)
{
    puzzle->picture = NULL;
    puzzle->game->game.rules.draw(puzzle, puzzle->data, turn->bytes);
    if (!puzzle->picture)
        pm_misuse(puzzle, "its `draw` did not call pm_draw_grid");
    turn->picture = puzzle->picture;
}

void game_describe(pm_puzzle *puzzle, const struct play *play, const struct style *style)
{
    const struct game *game = &puzzle->game->game;
    bool each = style->format == FORMAT_HTML || style->format == FORMAT_SVG ||
                style->mode == MODE_EXPLAIN || style->mode == MODE_HINT;
    bool draws = style_draws(style) && game->rules.draw && play->shown && style->mode != MODE_ALL;
    if (draws)
        draw_state(puzzle, play->shown);
    for (size_t i = 0; each && i < play->moves.count; i++) {
        struct played_move *move = &play->moves.items[i];
        move->state = words_for_state(game, move->bytes);
        if (draws && play->moves.count <= MOST_MOVES_DRAWN)
            draw_state(puzzle, move);
    }
}
