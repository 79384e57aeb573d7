/* From a definition to a game. */
#include "definition.h"

#include <string.h>

enum { WIDEST_RANGE = 1000000 };

static const char separators[] = " \t,;";

size_t read_sign(const char *text, enum operation *operation)
{
    static const struct {
        const char *text;
        enum operation operation;
    } signs[] = {{"+", ADD},      {"-", SUBTRACT}, {"−", SUBTRACT}, {"–", SUBTRACT},
                 {"*", MULTIPLY}, {"x", MULTIPLY}, {"X", MULTIPLY}, {"×", MULTIPLY},
                 {"·", MULTIPLY}, {"/", DIVIDE},   {"÷", DIVIDE}};
    for (size_t i = 0; i < sizeof signs / sizeof *signs; i++) {
        size_t length = strlen(signs[i].text);
        if (strncmp(text, signs[i].text, length) == 0) {
            *operation = signs[i].operation;
            return length;
        }
    }
    return 0;
}

static void read_tiles(struct game *game, pm_node *node)
{
    pm_node **tiles = pm_list(node, 1, MOST_TILES, &game->count);
    for (size_t i = 0; i < game->count; i++) {
        uint64_t tile = game->dealt[i] = (uint64_t)pm_int(tiles[i], 1, LARGEST_TILE);
        size_t at = i;
        for (; at > 0 && game->tiles[at - 1] > tile; at--)
            game->tiles[at] = game->tiles[at - 1];
        game->tiles[at] = tile;
    }
}

struct bounds read_bounds(pm_node *node, int64_t most)
{
    const char *text = pm_text(node), *dots = strstr(text, "..");
    if (!dots) {
        if (*text && strchr(text + 1, '-'))
            pm_fail(node, "the target is a whole number, or a range with two dots: 100..999");
        int64_t only = pm_int(node, 1, most);
        return (struct bounds){only, only, false};
    }
    size_t split = (size_t)(dots - text);
    int64_t first = pm_int(pm_slice(node, 0, split), 1, most);
    int64_t last = pm_int(pm_slice(node, split + 2, SIZE_MAX), 1, most);
    if (last < first)
        pm_fail(node, "this range is backwards: put the smaller number first");
    return (struct bounds){first, last, true};
}

static void read_target(struct game *game, pm_node *node)
{
    struct bounds bounds = read_bounds(node, LARGEST_TARGET);
    if (bounds.last - bounds.first >= WIDEST_RANGE)
        pm_fail(node, "a range holds at most 10^6 targets; split this one up");
    game->target = (uint64_t)bounds.first;
    game->range = bounds.is_range ? (size_t)(bounds.last - bounds.first + 1) : 0;
}

static void read_signs(struct rules *rules, pm_node *node)
{
    const char *text = pm_text(node);
    size_t at = strspn(text, separators);
    if (!text[at])
        pm_fail(node, "`operators` needs at least one of + - * /, in quotes");
    for (; text[at]; at += strspn(text + at, separators)) {
        enum operation operation;
        size_t length = read_sign(text + at, &operation);
        if (!length)
            pm_fail(pm_slice(node, at, SIZE_MAX), "the only operators are + - * and /");
        rules->allows[operation] = true;
        at += length;
    }
}

static void read_operators(struct rules *rules, pm_node *node)
{
    size_t count = 1;
    pm_node **items = pm_is_list(node) ? pm_list(node, 1, OPERATIONS, &count) : &node;
    memset(rules->allows, 0, sizeof rules->allows);
    for (size_t i = 0; i < count; i++)
        read_signs(rules, items[i]);
}

static bool read_switch(pm_node *definition, const char *key)
{
    return pm_has(definition, key) && pm_bool(pm_get(definition, key));
}

struct game *read_game(pm_puzzle *puzzle, pm_node *definition)
{
    struct game *game = pm_alloc(puzzle, 1, sizeof *game);
    game->puzzle = puzzle;
    game->definition = definition;
    read_tiles(game, pm_get(definition, "tiles"));
    game->places = game->count;
    game->narrow = reach_of(game, ~0U) < 0x1p63;
    read_target(game, pm_get(definition, "target"));
    game->rules = standard_rules();
    game->rules.use_all = read_switch(definition, "use-all");
    game->rules.fractions = read_switch(definition, "fractions");
    game->rules.negatives = read_switch(definition, "negatives");
    if (pm_has(definition, "operators"))
        read_operators(&game->rules, pm_get(definition, "operators"));
    return game;
}

char *write_target(char *out, const struct game *game)
{
    out = write_number(out, whole(game->target));
    if (!game->range)
        return out;
    return write_number(stpcpy(out, ".."), whole(game->target + game->range - 1));
}
