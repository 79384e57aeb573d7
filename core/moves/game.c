/* What a plugin hands over for a move puzzle, and the checks on it. */
#include "core/moves/game.h"

#include <string.h>

#include "core/base/text.h"

enum { LARGEST_STATE = 1 << 16, WIDEST_RANGE = 1 << 24 };

static struct game *game_being_built(pm_puzzle *puzzle, const char *caller)
{
    if (!puzzle->building || !puzzle->plugin->moves)
        puzzle_misuse(puzzle, "%s is only for the `build` of a plugin that has `moves`", caller);
    if (!puzzle->game) {
        puzzle->game = NEW(puzzle->arena, struct game, 1);
        puzzle->game->puzzle = puzzle;
    }
    return puzzle->game;
}

void pm_start(pm_puzzle *puzzle, const void *state, size_t size, size_t longest, const char *goal)
{
    struct game *game = game_being_built(puzzle, "pm_start");
    if (game->start)
        puzzle_misuse(puzzle, "pm_start was called twice");
    if (!state || size == 0 || size > LARGEST_STATE)
        puzzle_misuse(puzzle, "pm_start needs a state of 1 to %d bytes", LARGEST_STATE);
    game->start = arena_copy(puzzle->arena, state, 1, size);
    game->state_size = size;
    game->longest = longest;
    game->goal = arena_text(puzzle->arena, goal);
}

void pm_aim(pm_puzzle *puzzle, uint64_t target, size_t range)
{
    struct game *game = game_being_built(puzzle, "pm_aim");
    if (range > WIDEST_RANGE || (range && target > INT64_MAX - range))
        puzzle_misuse(puzzle, "pm_aim takes a range of at most %d targets, all below 2^63",
                      WIDEST_RANGE);
    game->aimed = true;
    game->target = target;
    game->range = range;
}

static void check_rules(const struct game *game)
{
    const pm_moves *rules = &game->rules;
    if (!rules->expand || !rules->move_words || !rules->state_words)
        puzzle_misuse(game->puzzle, "its pm_moves needs `expand`, `move_words` and `state_words`");
    if (!rules->is_goal == !rules->values)
        puzzle_misuse(game->puzzle, "its pm_moves needs just one of `is_goal` and `values`");
    if (game->aimed != (rules->values != NULL))
        puzzle_misuse(game->puzzle, "pm_aim and `values` go together, but it has only one");
}

static void add_strategy(struct game *game, const pm_strategy *original)
{
    pm_strategy *strategy = &game->strategies[game->strategy_count];
    puzzle_adopt(game->puzzle, strategy, sizeof *strategy, original, "pm_strategy");
    if (!strategy->name || !strategy->prepare || !strategy->expand)
        puzzle_misuse(game->puzzle, "a pm_strategy needs `name`, `prepare` and `expand`");
    if (!strategy->begin != !strategy->translate)
        puzzle_misuse(game->puzzle, "strategy %s needs both `begin` and `translate`, or neither",
                      strategy->name);
    for (size_t i = 0; i < game->strategy_count; i++)
        if (strcmp(game->strategies[i].name, strategy->name) == 0)
            puzzle_misuse(game->puzzle, "two strategies are named %s", strategy->name);
    if (!strategy->summary)
        strategy->summary = "";
    game->strategy_count++;
}

void game_finish(pm_puzzle *puzzle)
{
    struct game *game = puzzle->game;
    if (!game || !game->start)
        puzzle_misuse(puzzle, "it has `moves`, but `build` did not call pm_start");
    puzzle_adopt(puzzle, &game->rules, sizeof game->rules, puzzle->plugin->moves, "pm_moves");
    check_rules(game);

    size_t further = 0;
    while (game->rules.strategies && game->rules.strategies[further])
        further++;
    game->strategies = NEW(puzzle->arena, pm_strategy, further + 1);
    game->strategies[game->strategy_count++] = (pm_strategy){
        .name = "forward",
        .summary = "Try every move from the start, going one move deeper each time.",
        .expand = game->rules.expand,
    };
    for (size_t i = 0; i < further; i++)
        add_strategy(game, game->rules.strategies[i]);
}

const pm_strategy *game_strategies(const pm_puzzle *puzzle, size_t *count)
{
    *count = puzzle->game ? puzzle->game->strategy_count : 0;
    return puzzle->game ? puzzle->game->strategies : NULL;
}

bool game_prepare(const struct game *game, const pm_strategy *strategy, bool listing,
                  struct approach *approach)
{
    size_t size =
        strategy->prepare ? strategy->prepare(game->puzzle->data, listing) : game->state_size;
    if (size == 0)
        return false;
    size_t least = strategy->begin ? 1 : game->state_size;
    if (size < least || size > LARGEST_STATE)
        puzzle_misuse(game->puzzle, "strategy %s needs states of %zu to %d bytes, not %zu",
                      strategy->name, least, LARGEST_STATE, size);
    *approach = (struct approach){.strategy = strategy, .state_size = size, .memo = true};
    return true;
}

struct standing game_standing(const struct game *game, const void *state)
{
    if (game->rules.is_goal)
        return (struct standing){.counts = game->rules.is_goal(game->puzzle->data, state)};
    uint64_t values[PM_MOST_VALUES];
    size_t count = game->rules.values(game->puzzle->data, state, values);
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
