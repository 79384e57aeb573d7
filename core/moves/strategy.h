/* A strategy is a generator of moves and an algorithm to search with. The kernel's strategies
 * differ in the algorithm, and a plugin's in the generator. */
#ifndef CORE_MOVES_STRATEGY_H
#define CORE_MOVES_STRATEGY_H

#include "core/moves/game.h"

enum algorithm {
    DEEPENING,    /* with an estimate, IDA* */
    BEST_FIRST,   /* breadth-first search; with an estimate, A* */
    DEPTH_FIRST,  /* the only one whose solution may not be a shortest */
    ANY_SHORTEST, /* these two leave the choice to traverse.c */
    ANY_AT_ALL
};

struct strategy {
    const char *name, *summary;
    enum algorithm algorithm;
    bool estimates, memo;
    const pm_strategy *own; /* the plugin's generator, or NULL for the rules */
    size_t state_size;      /* once it is prepared */
};

/* What a strategy is wanted for. */
enum demand {
    FOR_ANY,      /* any solution */
    FOR_SHORTEST, /* a shortest one, unless the user's strategy says otherwise */
    FOR_FEWEST,   /* the fewest moves, whatever the strategy */
    FOR_LISTING
};

/* The kernel's strategies come first, and the first of them is `forward`. */
size_t strategy_count(const struct game *game);
struct strategy strategy_at(const struct game *game, size_t index);

/* Asks a strategy to get ready. False if it declines. */
bool strategy_prepare(const struct game *game, struct strategy *strategy, enum demand demand);

/* The strategy of this name, prepared. If it declines, the rules serve. With no name, the last of
 * the plugin's that agrees. */
struct strategy strategy_choose(const struct game *game, const char *name, enum demand demand);

/* The rules, with the algorithm left open. */
struct strategy strategy_of_rules(const struct game *game, enum demand demand);

/* Whether its states are its own, and not the rules'. */
static inline bool is_leaping(const struct strategy *strategy)
{
    return strategy->own && strategy->own->begin;
}

#endif
