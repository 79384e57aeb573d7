/* A move puzzle as the kernel holds it: its rules, its start, its goal and its strategies. */
#ifndef CORE_MOVES_GAME_H
#define CORE_MOVES_GAME_H

#include "core/moves/play.h"
#include "library/puzzle/puzzle.h"

struct game {
    pm_puzzle *puzzle;
    pm_moves rules;
    pm_strategy *strategies; /* the first is `forward`: the rules themselves */
    size_t strategy_count;

    const void *start;
    size_t state_size;
    size_t longest; /* 0 if states may recur */
    const char *goal;
    bool aimed;
    uint64_t target;
    size_t range; /* 0 for a single target */
};

/* A strategy that has agreed to a piece of work. */
struct approach {
    const pm_strategy *strategy;
    size_t state_size;
    bool memo;
};

/* How near a state is to the goal. */
struct standing {
    bool counts; /* it is the goal, or has a value */
    uint64_t value, distance;
};

/* Checks what the plugin's `build` has handed over, and takes in its strategies. */
void game_finish(pm_puzzle *puzzle);

/* The strategies of a built puzzle, for their names and summaries. None in a constraint puzzle. */
const pm_strategy *game_strategies(const pm_puzzle *puzzle, size_t *count);

/* Asks a strategy to get ready, with the memo on. False if it declines. */
bool game_prepare(const struct game *game, const pm_strategy *strategy, bool listing,
                  struct approach *approach);

struct standing game_standing(const struct game *game, const void *state);

static inline bool is_reached(struct standing standing)
{
    return standing.counts && standing.distance == 0;
}

#endif
