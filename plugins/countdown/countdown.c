/* Countdown: make a target from some tiles with + - * and /. This file joins the parts. */
#include "countdown.h"

#include <string.h>

#include "definition.h"
#include "working.h"

/* "Make 923", or "Make 24 (every tile, only + * /, fractions allowed)". */
static const char *describe_goal(const struct game *game, char *words)
{
    const struct rules *rules = &game->rules;
    char *out = write_target(stpcpy(words, "Make "), game);
    if (is_standard(rules))
        return words;
    out = stpcpy(out, rules->use_all ? " (every tile, " : " (");
    if (memchr(rules->allows, false, sizeof rules->allows)) {
        out = stpcpy(out, "only");
        for (enum operation operation = ADD; operation < OPERATIONS; operation++)
            if (rules->allows[operation])
                out = stpcpy(out, (const char[]){' ', SIGNS[operation], '\0'});
        out = stpcpy(out, ", ");
    }
    if (rules->fractions)
        out = stpcpy(out, "fractions allowed, ");
    if (rules->negatives)
        out = stpcpy(out, "negatives allowed, ");
    stpcpy(out - strlen(", "), ")");
    return words;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct game *game = read_game(puzzle, definition);
    struct number start[MOST_TILES];
    struct hand hand = {.count = game->count};
    for (size_t i = 0; i < game->count; i++)
        hand.numbers[i] = whole(game->tiles[i]);
    close_state(game, &hand, start);
    char goal[4 * NUMBER_ROOM];
    pm_start(puzzle, start, state_size(game), game->count - 1, describe_goal(game, goal));
    pm_aim(puzzle, game->target, game->range);
    pm_echo(puzzle, "tiles", (const int64_t *)game->tiles, game->count);
    return game;
}

/* If every tile must be used, all games are as long, and the hard ones have few solutions. */
static double score(pm_puzzle *puzzle, void *data, size_t moves)
{
    enum { PLENTY = 64 };
    struct game *game = data;
    if (!game->rules.use_all || moves == 0)
        return (double)moves;
    size_t solutions = pm_count_shortest(puzzle, PLENTY);
    game->solutions = solutions ? solutions : 1;
    return (double)moves + 1 / (double)game->solutions;
}

static pm_level level(const void *data, size_t moves)
{
    size_t ways = ((const struct game *)data)->solutions;
    if (ways && moves > 2)
        return ways >= 8 ? PM_EASY : ways >= 4 ? PM_MEDIUM : ways >= 2 ? PM_HARD : PM_EXPERT;
    return moves <= 2 ? PM_EASY : moves == 3 ? PM_MEDIUM : moves == 4 ? PM_HARD : PM_EXPERT;
}

static const pm_moves moves = {
    .size = sizeof moves,
    .expand = expand_forward,
    .play = play_move,
    .values = values_made,
    .move_words = move_words,
    .state_words = state_words,
    .strategies = (const pm_strategy *const[]){&forward_pruned, &backward, NULL},
    .key = solution_key,
    .check = check_answer,
    .expression = expression_words,
    .level = level,
    .resume = resume_answer,
    .score = score,
};

PM_PLUGIN(.name = "countdown", .summary = "Make a target from number tiles with + - * and /",
          .keys = "tiles|numbers|nums: 1 to 12 whole numbers, each from 1 to 10^9\n"
                  "target: a whole number from 1 to 10^15, or a range such as 100..999\n"
                  "operators: those that may be used; the default is \"+-*/\"\n"
                  "use-all: true if every tile must be used\n"
                  "fractions: true if results on the way may be fractions or zero\n"
                  "negatives: true if results on the way may be negative or zero\n"
                  "answer: for --check or --hint, an expression, or steps like 50 * 8 = 400\n",
          .example = "tiles: [7, 8, 50, 8, 1, 3]\ntarget: 923\n", .build = build, .moves = &moves,
          .read_short = read_short, .write_short = write_short, .generator = &dealer,
          .rules =
              "Combine the tiles with + - * and / to make the target, or to come as near as you "
              "can. Use each tile at most once. Every result on the way must be a whole number "
              "above zero. Any changes to these rules are in brackets after the target.");
