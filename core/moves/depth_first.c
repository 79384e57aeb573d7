/* Depth-first search with a memo: follow the first move as far as it goes, and never expand a state
 * twice. It takes the first solution that it meets, however long.
 *
 *     start -> a -> c (dead end)
 *                -> d -> c (seen)
 *                     -> goal          though start -> b -> goal is shorter
 *
 * It suits a game whose solutions are many and all long, where a search that goes level by level
 * must see nearly every state first. At worst it is linear in the states. */
#include "core/moves/algorithms.h"

/* Where the length of a game is bounded, a state that is reached sooner may get further. */
static bool is_new(struct walk *walk)
{
    const struct offer *offer = walk_offer(walk);
    struct visit *visit = walk_visit(walk, offer->state, sizeof *visit);
    if (!visit)
        return !walk_is_looping(walk);
    if (walk->search.game->longest == NEVER ? visit->cost != NEVER : visit->cost <= offer->cost) {
        count_memo_hit(walk);
        return false;
    }
    visit->cost = offer->cost;
    return true;
}

/* Its path may grow without end, so when it is one of several it leaves room for the others. */
static bool must_give_way(const struct walk *walk)
{
    const struct budget *budget = &walk->search.game->workspace->budget;
    return walk_must_give_way(walk) || (walk->turn_ends != UINT64_MAX && budget->memory &&
                                        budget->memory_used > budget->memory / 4);
}

enum answer depth_first(struct state_search *search)
{
    struct walk *walk = &search->walk;
    walk_begin(walk, 0, 0);
    while (!must_give_way(walk)) {
        if (walk_frame(walk)->at == walk_frame(walk)->end) {
            if (walk->frames.count == 1)
                return ANSWER_NO;
            walk_up(walk);
        } else if (test_offer(search)) {
            return ANSWER_YES;
        } else if (walk_offer(walk)->cost < search->game->longest && is_new(walk)) {
            walk_down(walk, NULL);
            continue;
        }
        walk_frame(walk)->at++;
    }
    return ANSWER_UNKNOWN;
}
