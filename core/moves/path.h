/* Moves that have been played by the rules, and their words. */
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
struct path path_replay(const struct game *game, const pm_strategy *strategy, const pm_move *moves,
                        size_t count);

const char *words_for_state(const struct game *game, const void *state);
const char *words_for_move(const struct game *game, const void *state, pm_move move);

/* These put into a result the first `count` moves; the value and distance; those and the rest. */
void path_write_moves(const struct game *game, const struct path *path, size_t count,
                      struct play *play);
void path_write_standing(const struct game *game, const struct path *path, struct play *play);
void path_write_facts(const struct game *game, const struct path *path, struct play *play);

void add_number_fact(const struct game *game, struct play *play, const char *key, uint64_t number);

#endif
