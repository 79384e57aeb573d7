/* Moves that have been played by the rules. */
#ifndef CORE_MOVES_PATH_H
#define CORE_MOVES_PATH_H

#include "core/moves/offers.h"

struct path {
    size_t count;
    const pm_move *moves;
    const void **states;      /* one more than the moves: the first is the start */
    struct standing standing; /* of the last state */
};

/* Opens a search that only asks the rules for moves. */
void rules_open(pm_search *search, const struct game *game);

/* Plays the moves from the start. One that the rules do not offer is the fault of `strategy`. */
struct path path_replay(const struct game *game, const char *strategy, const pm_move *moves,
                        size_t count);

#endif
