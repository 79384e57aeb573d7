/* The working of a solution: how each number was made. It links moves with expressions. */
#ifndef COUNTDOWN_WORKING_H
#define COUNTDOWN_WORKING_H

#include "forward.h"

/* A tile, or the result of a move. */
struct term {
    struct number value;
    enum operation operation;
    const struct term *left, *right; /* NULL for a tile */
    size_t tiles;                    /* how many went into it */
};

struct working {
    const struct game *game;
    struct term terms[2 * MOST_TILES]; /* the tiles, smallest first, and then one for each move */
    pm_move moves[MOST_TILES];
    size_t move_count;
    const struct term *state[MOST_TILES]; /* the terms not yet used, in the order of the state */
};

enum { EXPRESSION_ROOM = 24 * MOST_TILES };

/* Starts from the tiles, and plays the moves. */
void working_play(struct working *working, const struct game *game, const pm_move *moves,
                  size_t count);

/* Makes one more move, on two terms that are not yet used, and returns its result. */
const struct term *working_join(struct working *working, const struct term *left,
                                enum operation operation, const struct term *right);

/* The working of `value` on one line. */
const char *expression_words(pm_puzzle *puzzle, const void *data, const pm_move *moves,
                             size_t count, uint64_t value);

static inline bool is_product(const struct term *term)
{
    return term->operation == MULTIPLY || term->operation == DIVIDE;
}

#endif
