/* Finds a solution in the fewest moves, or else the nearest value. A forward search passes every
 * value on its way. A strategy that starts from the goal is asked about windows around it. */
#include <inttypes.h>
#include <stdio.h>

#include "core/moves/deepen.h"
#include "core/moves/inquiry.h"

enum { FIRST_TURN = 4000000, WIDE_TRIES = 4 };

static bool beats_best(const struct inquiry *inquiry, struct standing standing, size_t moves)
{
    const struct path *best = &inquiry->best;
    if (!standing.counts || !best->standing.counts)
        return standing.counts;
    if (standing.distance != best->standing.distance)
        return standing.distance < best->standing.distance;
    return moves != best->count ? moves < best->count : standing.value < best->standing.value;
}

static struct path replay_walk(struct inquiry *inquiry)
{
    struct walk *walk = &inquiry->walk;
    return path_replay(inquiry->game, inquiry->approach.strategy, walk_moves(walk),
                       walk_offer(walk)->cost);
}

static void keep_if_best(struct inquiry *inquiry, struct path path)
{
    if (!beats_best(inquiry, path.standing, path.count))
        return;
    inquiry->best = path;
    struct budget *budget = &inquiry->game->puzzle->workspace->budget;
    if (budget->on_progress && path.count && path.standing.distance)
        snprintf(budget->progress, sizeof budget->progress,
                 "best so far %" PRIu64 ", %" PRIu64 " away", path.standing.value,
                 path.standing.distance);
}

static bool watch_for_best(void *watcher, struct walk *walk)
{
    struct inquiry *inquiry = watcher;
    const struct offer *offer = walk_offer(walk);
    if (beats_best(inquiry, game_standing(inquiry->game, offer->state), offer->cost))
        keep_if_best(inquiry, replay_walk(inquiry));
    return is_reached(inquiry->best.standing);
}

/* Looks for the shortest way, of up to `most` moves, to any value from `low` to `high`. */
static enum answer seek(struct inquiry *inquiry, uint64_t low, uint64_t high, uint32_t most)
{
    walk_begin(&inquiry->walk, low, high);
    enum answer answer = deepen(&inquiry->walk, most, NULL, NULL);
    if (answer != ANSWER_YES)
        return answer;
    struct path path = replay_walk(inquiry);
    if (!path.standing.counts || path.standing.value < low || path.standing.value > high)
        puzzle_misuse(inquiry->game->puzzle, "the moves of strategy %s do not lead where it said",
                      inquiry->approach.strategy->name);
    keep_if_best(inquiry, path);
    return ANSWER_YES;
}

static enum answer seek_within(struct inquiry *inquiry, uint64_t radius)
{
    uint64_t target = inquiry->game->target;
    return seek(inquiry, target > radius ? target - radius : 0,
                radius > UINT64_MAX - target ? UINT64_MAX : target + radius, NEVER);
}

static uint64_t best_distance(const struct inquiry *inquiry)
{
    return inquiry->best.standing.counts ? inquiry->best.standing.distance : UINT64_MAX;
}

/* Narrows the gap between the best distance found and `least`, below which there is none. Halving
 * it is quick while there are many values to find, but an empty window costs a whole search. After
 * one of those few values are left, so it tries the widest window, where the next would be the
 * last. */
static bool close_in(struct inquiry *inquiry, uint64_t least)
{
    for (int wide_tries = 1; least < best_distance(inquiry);) {
        uint64_t widest = best_distance(inquiry) - 1;
        uint64_t radius = wide_tries > 0 ? widest : least + (widest - least) / 2;
        enum answer answer = seek_within(inquiry, radius);
        if (answer == ANSWER_UNKNOWN)
            return false;
        if (answer == ANSWER_NO)
            least = radius + 1;
        wide_tries = answer == ANSWER_NO ? WIDE_TRIES : wide_tries - 1;
    }
    return true;
}

/* The best value is known to take the fewest moves, but one as far below may take no more. */
static bool settle_tie(struct inquiry *inquiry)
{
    const struct path *best = &inquiry->best;
    uint64_t target = inquiry->game->target;
    if (best->standing.value <= target || best->standing.distance > target)
        return true;
    uint64_t lower = target - best->standing.distance;
    return seek(inquiry, lower, lower, (uint32_t)best->count) != ANSWER_UNKNOWN;
}

static void allow(struct walk *walk, uint64_t more, uint64_t most)
{
    uint64_t allowance = walk->search.effort + more;
    walk->allowance = allowance < most ? allowance : most;
}

/* A long search for the target itself would have nothing to show at a limit. So it takes turns,
 * each much longer than the last, with closing in. YES if either has settled the best distance. */
static enum answer try_target(struct inquiry *inquiry)
{
    struct walk *walk = &inquiry->walk;
    uint64_t allowance = walk->allowance;
    enum answer answer = ANSWER_UNKNOWN;
    for (uint64_t turn = FIRST_TURN; answer == ANSWER_UNKNOWN && !walk_is_spent(walk); turn *= 8) {
        allow(walk, turn, allowance);
        answer = seek_within(inquiry, 0);
        allow(walk, turn, allowance);
        if (answer == ANSWER_UNKNOWN && close_in(inquiry, 0))
            answer = ANSWER_YES;
        walk->allowance = allowance;
    }
    return answer;
}

static bool search_from_goal(struct inquiry *inquiry)
{
    keep_if_best(inquiry, path_replay(inquiry->game, inquiry->approach.strategy, NULL, 0));
    if (is_reached(inquiry->best.standing))
        return true;
    if (!inquiry->game->aimed)
        return seek_within(inquiry, 0) != ANSWER_UNKNOWN;
    enum answer answer = try_target(inquiry);
    if (answer != ANSWER_NO)
        return answer == ANSWER_YES && settle_tie(inquiry);
    /* A miss is usually a miss by one. */
    uint64_t least = best_distance(inquiry) > 1 && seek_within(inquiry, 1) == ANSWER_NO ? 2 : 1;
    return close_in(inquiry, least) && settle_tie(inquiry);
}

void find_best(struct inquiry *inquiry)
{
    if (is_leaping(&inquiry->walk.search)) {
        inquiry->complete = search_from_goal(inquiry);
        return;
    }
    walk_begin(&inquiry->walk, 0, 0);
    inquiry->complete = deepen(&inquiry->walk, NEVER, watch_for_best, inquiry) != ANSWER_UNKNOWN;
}
