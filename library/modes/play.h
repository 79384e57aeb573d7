/* Putting a game's states and moves into a result, in words. */
#ifndef LIBRARY_MODES_PLAY_H
#define LIBRARY_MODES_PLAY_H

#include "core/moves/path.h"
#include "formats/write/play.h"

/* The state that the picture begins with. */
void play_show(const struct game *game, const void *state, struct play *play);

/* The first `count` moves; the value and distance; and all of those with the expression. */
void play_moves(const struct game *game, const struct path *path, size_t count, struct play *play);
void play_standing(const struct game *game, struct standing standing, struct play *play);
void play_solution(const struct game *game, const struct path *path, struct play *play);

void play_fact(const struct game *game, const char *key, uint64_t number, struct play *play);

/* Shows a state, and lists the moves that can be made in it. */
void play_position(const struct game *game, const void *state, struct play *play);

#endif
