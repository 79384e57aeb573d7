/* The kernel's strategies, and the choice among them and a plugin's. */
#include "core/moves/strategy.h"

#include <string.h>

#include "core/base/text.h"

static const struct strategy kernel[] = {
    {"forward", "Try every move from the start, going one move deeper each time.",
     .algorithm = DEEPENING},
    {"breadth-first", "Keep every state, and expand them in the order of their moves so far.",
     .algorithm = BEST_FIRST},
    {"a-star", "Keep every state, and expand them in the order of moves so far plus the estimate.",
     .algorithm = BEST_FIRST, .estimates = true},
    {"ida-star", "Go deeper each time, and turn back where the estimate says it is too far.",
     .algorithm = DEEPENING, .estimates = true},
    {"depth-first", "Follow each move as far as it goes. Its solution may not be a shortest.",
     .algorithm = DEPTH_FIRST},
};

enum { KERNEL_COUNT = sizeof kernel / sizeof *kernel };

size_t strategy_count(const struct game *game)
{
    return KERNEL_COUNT + game->strategy_count;
}

struct strategy strategy_at(const struct game *game, size_t index)
{
    if (index < KERNEL_COUNT)
        return kernel[index];
    const pm_strategy *own = &game->strategies[index - KERNEL_COUNT];
    return (struct strategy){own->name, own->summary, DEEPENING, .estimates = !own->begin,
                             .own = own};
}

bool strategy_prepare(const struct game *game, struct strategy *strategy, enum demand demand)
{
    const pm_strategy *own = strategy->own;
    if ((strategy->algorithm == DEPTH_FIRST && demand >= FOR_FEWEST) || (own && game->start_moved))
        return false;
    size_t size = own ? own->prepare(game->data, demand == FOR_LISTING) : game->state_size;
    size_t least = is_leaping(strategy) ? 1 : game->state_size;
    if (size && (size < least || size > LARGEST_STATE))
        workspace_misuse(game->workspace, "strategy %s needs states of %zu to %d bytes, not %zu",
                         strategy->name, least, LARGEST_STATE, size);
    strategy->state_size = size;
    strategy->estimates &= game->rules.estimate != NULL;
    return size != 0;
}

static enum algorithm open_choice(const struct game *game, enum demand demand)
{
    return demand == FOR_ANY && !game->aimed ? ANY_AT_ALL : ANY_SHORTEST;
}

struct strategy strategy_of_rules(const struct game *game, enum demand demand)
{
    struct strategy rules = {kernel->name, .algorithm = open_choice(game, demand),
                             .estimates = true, .memo = true};
    strategy_prepare(game, &rules, demand);
    return rules;
}

/* From the end, so that a plugin's own may have the name of one of the kernel's. */
static struct strategy find_strategy(const struct game *game, const char *name)
{
    size_t count = strategy_count(game);
    for (size_t i = count; i-- > 0;)
        if (strcmp(strategy_at(game, i).name, name) == 0)
            return strategy_at(game, i);
    struct text known = {.arena = &game->workspace->arena};
    for (size_t i = 0; i < count; i++) {
        text_add_separator(&known, i, count, " and ");
        text_add(&known, strategy_at(game, i).name);
    }
    workspace_fail(game->workspace, "%s has no strategy `%s`; it has %s", game->workspace->plugin,
                   name, text_string(&known));
}

struct strategy strategy_choose(const struct game *game, const char *name, enum demand demand)
{
    if (name) {
        struct strategy named = find_strategy(game, name);
        return strategy_prepare(game, &named, demand) ? named : strategy_of_rules(game, demand);
    }
    for (size_t i = strategy_count(game); i-- > KERNEL_COUNT;) {
        struct strategy strategy = strategy_at(game, i);
        if (!is_leaping(&strategy))
            strategy.algorithm = open_choice(game, demand);
        if (strategy_prepare(game, &strategy, demand))
            return strategy;
    }
    return strategy_of_rules(game, demand);
}
