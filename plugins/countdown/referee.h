/* Follows a player's working, and notes the first rule that it breaks. After that, calls do
 * nothing, and what they return means nothing. */
#ifndef COUNTDOWN_REFEREE_H
#define COUNTDOWN_REFEREE_H

#include "game.h"

struct referee {
    const struct game *game;
    pm_node *answer;
    struct number free[MOST_TILES]; /* tiles and results that are not yet used */
    size_t count;
    size_t free_before; /* how many there were when this step began */
    struct number used[2 * MOST_TILES];
    size_t used_count;
    bool stepped;
    const char *fault;
};

struct referee referee_start(const struct game *game, pm_node *answer);

bool referee_has(const struct referee *referee, struct number number);
void referee_take(struct referee *referee, struct number number);
void referee_put(struct referee *referee, struct number result);

struct number referee_calculate(struct referee *referee, struct number a, enum operation operation,
                                struct number b);

struct number referee_negate(struct referee *referee, struct number number);

/* The player says that `sum`, which is `length` bytes of text, comes to `claimed`. */
void referee_compare(struct referee *referee, const char *sum, size_t length, struct number result,
                     struct number claimed);

/* The answer is over, and its outcome is the last number that was put back. */
void referee_finish(struct referee *referee);

#endif
