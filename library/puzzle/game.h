/* A move puzzle, as its plugin has built it. */
#ifndef LIBRARY_PUZZLE_GAME_H
#define LIBRARY_PUZZLE_GAME_H

#include "core/moves/game.h"
#include "formats/write/play.h"
#include "formats/write/write.h"

struct move_puzzle {
    struct game game;
    const char *goal; /* in words, or NULL */
    LIST(struct echo) echoes;
};

/* Checks what the plugin's `build` has handed over, and takes in its rules and strategies. */
void game_finish(pm_puzzle *puzzle);

/* Gives words to each state that the style shows, and a picture if the plugin draws them. */
void game_describe(pm_puzzle *puzzle, const struct play *play, const struct style *style);

#endif
