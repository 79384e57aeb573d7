/* The nearest value to a target, for a strategy that starts from the goal. It can only say whether
 * any value in a window can be made, so this is a binary search on the window's radius:
 *
 *     target 952, best tile 100:   952? no      951? no      953? no      within 851? yes, 700
 *                                  within 126? yes, 950, and nothing is nearer, so that is it
 *
 * It takes a logarithmic number of searches, of which only the empty ones are long. */
#include "core/moves/algorithms.h"

enum { FIRST_TURN = 4000000, TURN_GROWTH = 8, WIDE_TRIES = 4 };

/* Looks for the shortest way, of up to `most` moves, to any value from `low` to `high`. */
static enum answer seek(struct state_search *search, uint64_t low, uint64_t high, uint32_t most)
{
    struct walk *walk = &search->walk;
    uint32_t left_out = walk->search.left_out;
    walk_begin(walk, low, high);
    enum answer answer = deepen(search, 0, most);
    if (answer == ANSWER_UNKNOWN ||
        (answer == ANSWER_YES && walk_offer(walk)->cost <= walk->search.left_out))
        walk->search.left_out = left_out; /* nothing rests on what this one did not see */
    if (answer != ANSWER_YES)
        return answer;
    struct standing made = keep_path(search, walk_moves(walk), walk_offer(walk)->cost).standing;
    if (!made.counts || made.value < low || made.value > high)
        workspace_misuse(search->game->workspace,
                         "the moves of strategy %s do not lead where it said",
                         search->strategy.name);
    return ANSWER_YES;
}

static enum answer seek_within(struct state_search *search, uint64_t radius)
{
    uint64_t target = search->game->target;
    return seek(search, target > radius ? target - radius : 0,
                radius > UINT64_MAX - target ? UINT64_MAX : target + radius, NEVER);
}

static uint64_t best_distance(const struct state_search *search)
{
    return search->best.standing.counts ? search->best.standing.distance : UINT64_MAX;
}

/* Narrows the gap between the best distance found and `least`, below which there is none. Halving
 * it is quick while there are many values to find, but an empty window costs a whole search. After
 * one of those few values are left, so it tries the widest window, where the next would be the
 * last. */
static bool close_in(struct state_search *search, uint64_t least)
{
    for (int wide_tries = 1; least < best_distance(search);) {
        uint64_t widest = best_distance(search) - 1;
        uint64_t radius = wide_tries > 0 ? widest : least + (widest - least) / 2;
        enum answer answer = seek_within(search, radius);
        if (answer == ANSWER_UNKNOWN)
            return false;
        if (answer == ANSWER_NO)
            least = radius + 1;
        wide_tries = answer == ANSWER_NO ? WIDE_TRIES : wide_tries - 1;
    }
    return true;
}

/* The best value is known to take the fewest moves, but one as far below may take no more. */
static void settle_tie(struct state_search *search)
{
    const struct path *best = &search->best;
    uint64_t target = search->game->target, lower = target - best->standing.distance;
    if (best->standing.value > target && best->standing.distance <= target)
        seek(search, lower, lower, (uint32_t)best->count);
}

/* A long search for the target itself would have nothing to show at a limit. So it takes turns,
 * each much longer than the last, with closing in. True if either has settled the best distance. */
static bool try_target(struct state_search *search)
{
    struct walk *walk = &search->walk;
    enum answer answer = ANSWER_UNKNOWN;
    for (uint64_t turn = FIRST_TURN; answer == ANSWER_UNKNOWN; turn *= TURN_GROWTH) {
        walk->turn_ends = walk->search.effort + turn;
        answer = seek_within(search, 0);
        walk->turn_ends = walk->search.effort + turn;
        if (answer == ANSWER_UNKNOWN && close_in(search, 0))
            answer = ANSWER_YES;
    }
    walk->turn_ends = UINT64_MAX;
    return answer == ANSWER_YES;
}

/* A miss is usually a miss by one, and two single values are quicker to seek than a window. */
static bool try_neighbours(struct state_search *search)
{
    const struct path *best = &search->best;
    uint64_t target = search->game->target;
    if (target > 0)
        seek(search, target - 1, target - 1,
             best_distance(search) > 1 ? NEVER : (uint32_t)best->count);
    if (target < UINT64_MAX && (best_distance(search) > 1 || best->count))
        seek(search, target + 1, target + 1,
             best_distance(search) > 1 ? NEVER : (uint32_t)best->count - 1);
    return best_distance(search) == 1;
}

bool close_in_on_target(struct state_search *search)
{
    if (is_reached(keep_path(search, NULL, 0).standing))
        return true;
    if (!search->game->aimed) {
        seek_within(search, 0);
        return true;
    }
    if (!try_target(search)) {
        if (try_neighbours(search))
            return true;
        close_in(search, 2);
    }
    settle_tie(search);
    return true;
}
