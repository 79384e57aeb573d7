/* The rules of Countdown, which are also the strategy `forward`. A state is the numbers left,
 * smallest first, in an array with a place for each tile. Places that are not needed are zero. */
#ifndef COUNTDOWN_FORWARD_H
#define COUNTDOWN_FORWARD_H

#include "game.h"

/* `left` and `right` are places in the state. For + and *, `left` is the later one. */
struct move {
    size_t left, right;
    enum operation operation;
};

static inline pm_move pack_move(struct move move)
{
    return move.left << 16 | move.right << 8 | move.operation;
}

static inline struct move unpack_move(pm_move move)
{
    return (struct move){move >> 16, move >> 8 & 0xff, (enum operation)(move & 0xff)};
}

static inline size_t state_size(const struct game *game)
{
    return game->places * (game->narrow ? 2 * sizeof(int64_t) : sizeof(struct number));
}

/* A state, opened up to be worked on. */
struct hand {
    size_t count;
    struct number numbers[MOST_TILES];
};

void open_state(const struct game *game, const void *state, struct hand *hand);
void close_state(const struct game *game, const struct hand *hand, void *state);

/* Works out a move's result. False if the rules forbid it, or if it could be of no use. The search,
 * if there is one, is told of a result that is too large to hold, and yet might have been. */
bool try_move(pm_search *search, const struct game *game, const struct hand *hand, struct move move,
              struct number *result);

/* Writes the state after a move, and returns the place of its result. */
size_t make_move(const struct game *game, const struct hand *hand, struct move move,
                 const struct number *result, void *next);

pm_expand expand_forward;
bool play_move(const void *data, const void *state, pm_move packed, void *next);
size_t values_made(const void *data, const void *state, uint64_t *values);
const char *move_words(pm_puzzle *puzzle, const void *data, const void *state, pm_move packed);
const char *state_words(pm_puzzle *puzzle, const void *data, const void *state);

#endif
