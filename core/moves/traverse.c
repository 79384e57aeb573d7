/* Which algorithm runs when the strategy leaves it open.
 *
 *                       a shortest solution        any solution
 *     an estimate       A*                         weighted A*
 *     a short game      deepening                  depth first
 *     a bounded game    breadth first              depth first
 *     any other         breadth first              those two, by turns
 *
 * In a short game deepening repeats little, and need not keep the last and largest level. Whatever
 * runs out of memory hands over to deepening, which costs time and never the answer. */
#include "core/moves/algorithms.h"

enum { SHORT_GAME = 12, GREEDY_WEIGHT = 4, FIRST_TURN = 1000000, TURN_GROWTH = 8 };

static enum answer deepen_from(struct state_search *search, uint32_t bound)
{
    walk_close(&search->walk);
    walk_begin(&search->walk, 0, 0);
    return deepen(search, bound, NEVER);
}

static enum answer find_shortest(struct state_search *search)
{
    const struct strategy *strategy = &search->strategy;
    uint32_t bound = 0;
    enum answer answer = ANSWER_UNKNOWN;
    if (strategy->memo && (strategy->estimates || search->game->longest > SHORT_GAME))
        answer = best_first(search, 1, &bound);
    return answer == ANSWER_UNKNOWN ? deepen_from(search, bound) : answer;
}

/* Neither knows whether the goal is near or far. Each turn is much longer than the last, so the
 * two together take a few times as long as the better one. */
static enum answer take_turns(struct state_search *search, uint32_t *bound)
{
    struct walk *walk = &search->walk;
    enum answer answer = ANSWER_UNKNOWN;
    bool full = false;
    for (uint64_t turn = FIRST_TURN; answer == ANSWER_UNKNOWN && !full; turn *= TURN_GROWTH) {
        walk_close(walk);
        walk->turn_ends = walk->search.effort + turn;
        if ((answer = best_first(search, 1, bound)) != ANSWER_UNKNOWN)
            break;
        full = !walk_must_give_way(walk); /* so it was the memory that ran out */
        walk_close(walk);
        walk->turn_ends = walk->search.effort + turn;
        answer = depth_first(search);
    }
    walk->turn_ends = UINT64_MAX;
    return answer;
}

static enum answer find_any(struct state_search *search)
{
    const struct strategy *strategy = &search->strategy;
    uint32_t bound = 0, weighted = 0;
    enum answer answer = ANSWER_UNKNOWN;
    if (strategy->memo && strategy->estimates)
        answer = best_first(search, GREEDY_WEIGHT, &weighted);
    else if (search->game->longest != NEVER)
        answer = depth_first(search);
    else if (strategy->memo)
        answer = take_turns(search, &bound);
    return answer == ANSWER_UNKNOWN ? deepen_from(search, bound) : answer;
}

enum answer traverse(struct state_search *search)
{
    switch (search->strategy.algorithm) {
    case DEEPENING:
        return deepen_from(search, 0);
    case DEPTH_FIRST:
        return depth_first(search);
    case ANY_SHORTEST:
        return find_shortest(search);
    case ANY_AT_ALL:
        return find_any(search);
    case BEST_FIRST:
        break;
    }
    enum answer answer = best_first(search, 1, &(uint32_t){0});
    if (answer == ANSWER_UNKNOWN)
        workspace_out_of_memory(search->game->workspace);
    return answer;
}
