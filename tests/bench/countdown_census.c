/* A peer that only counts. For each selection on standard input it walks forward once, and prints
 * how many targets of the range it passed. */
#include "tests/bench/countdown_walk.h"

struct goal {
    uint64_t first, range;
    bool *reached; /* for each target, and one more for every other value */
};

INLINE bool made(struct goal *goal, uint64_t value, int moves)
{
    (void)moves;
    goal->reached[value - goal->first < goal->range ? value - goal->first : goal->range] = true;
    return false;
}

int main(void)
{
    struct walk walk = {0};
    struct goal goal = {0};
    uint64_t tiles[MOST_TILES], last;
    for (int count; (count = read_game(tiles, &goal.first, &last));) {
        goal.range = last - goal.first + 1;
        goal.reached = memset(resize(goal.reached, goal.range + 1), 0, goal.range + 1);
        walk_from(&walk, &goal, tiles, count);
        size_t reached = 0;
        for (size_t i = 0; i < goal.range; i++)
            reached += goal.reached[i];
        printf("%zu\n", reached);
    }
    free(goal.reached);
    walk_free(&walk);
    return 0;
}
