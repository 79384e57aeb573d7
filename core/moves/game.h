/* A move puzzle as the engines see it: a state space, given by its start, rules and goal. */
#ifndef CORE_MOVES_GAME_H
#define CORE_MOVES_GAME_H

#include <pencilmark/plugin.h>

#include "core/base/workspace.h"

#define NEVER UINT32_MAX /* more moves than any game has */

enum { LARGEST_STATE = 1 << 16 };

struct game {
    struct workspace *workspace;
    pm_puzzle *puzzle; /* this and `data` are only handed to callbacks */
    void *data;
    pm_moves rules;
    const pm_strategy *strategies; /* the plugin's own */
    size_t strategy_count;

    const void *start;
    size_t state_size;
    bool start_moved; /* and the plugin's strategies may hold only for the real one */
    uint32_t longest; /* NEVER if states may recur */

    bool aimed; /* at a target, and not at a goal */
    uint64_t target;
    size_t range; /* 0 for a single target */
};

/* How near a state is to the goal. */
struct standing {
    bool counts; /* it is the goal, or has a value */
    uint64_t value, distance;
};

struct standing game_standing(const struct game *game, const void *state);

static inline bool is_reached(struct standing standing)
{
    return standing.counts && standing.distance == 0;
}

/* The plugin's lower bound on the moves left, or NEVER. A bound stays one if it is lowered, and
 * that keeps a queue with a bucket for each small. */
static inline uint32_t game_estimate(const struct game *game, const void *state)
{
    size_t moves = game->rules.estimate(game->data, state);
    return moves == PM_NEVER ? NEVER : moves < UINT16_MAX ? (uint32_t)moves : UINT16_MAX;
}

/* The plugin's reason why the goal cannot be reached from a state, or NULL. */
const char *game_precheck(const struct game *game, const void *state);

const char *words_for_state(const struct game *game, const void *state);
const char *words_for_move(const struct game *game, const void *state, pm_move move);

#endif
