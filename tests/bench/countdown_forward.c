/* A peer that only solves Countdown. For each game on standard input it prints the best value and
 * the fewest moves to it. It keeps no working, so it does less than `solve` does. */
#include <inttypes.h>

#include "tests/bench/countdown_walk.h"

struct goal {
    uint64_t target, value, distance;
    int moves;
};

INLINE bool made(struct goal *goal, uint64_t value, int moves)
{
    uint64_t distance = value > goal->target ? value - goal->target : goal->target - value;
    if (distance > goal->distance)
        return false;
    if (distance < goal->distance || (moves == goal->moves && value < goal->value))
        *goal = (struct goal){goal->target, value, distance, moves};
    return distance == 0;
}

int main(void)
{
    struct walk walk = {0};
    uint64_t tiles[MOST_TILES], target, last;
    for (int count; (count = read_game(tiles, &target, &last));) {
        struct goal goal = {.target = target, .distance = UINT64_MAX};
        walk_from(&walk, &goal, tiles, count);
        printf("%" PRIu64 " %d\n", goal.value, goal.moves);
    }
    walk_free(&walk);
    return 0;
}
