/* Each round walks depth first to a bound on the length of a solution. Whatever lies beyond the
 * bound says when it is due, and the earliest of those is the next round's bound. When nothing is
 * due, every state has been seen and there is no solution. */
#include "core/moves/deepen.h"

/* What the memo knows of a state. */
struct visit {
    uint32_t cost; /* the fewest moves that it has been reached in */
    uint32_t due;  /* the least bound that reaches anything new below it */
};

struct round {
    struct walk *walk;
    uint32_t bound;
    state_watcher *watch;
    void *watcher;
};

/* Shows the watcher the offers that this round is the first to reach. The rules' moves all weigh
 * one, so each state is then due a round later, unless the game is over. */
static bool watch_level(const struct round *round)
{
    struct walk *walk = round->walk;
    struct level *level = walk_level(walk);
    size_t longest = walk->search.game->longest;
    for (; level->at < level->end; level->at++) {
        struct offer *offer = walk_offer(walk);
        if (offer->cost == round->bound && round->watch(round->watcher, walk))
            return true;
        offer->due = longest && offer->cost >= longest ? NEVER : offer->cost + 1;
    }
    level->at = level->first;
    return false;
}

/* Goes down to the current offer's moves, or else puts off the offer as one seen before. */
static bool enter(const struct round *round)
{
    struct walk *walk = round->walk;
    struct offer *offer = walk_offer(walk);
    struct visit *visit = walk_recall(walk);
    if (visit &&
        (visit->cost < offer->cost || (visit->cost == offer->cost && visit->due > round->bound))) {
        walk->statistics->memo_hits++;
        offer->due = visit->cost < offer->cost ? NEVER : visit->due;
        return false;
    }
    if (!visit)
        visit = walk_remember(walk, sizeof *visit);
    if (visit) {
        *visit = (struct visit){.cost = offer->cost, .due = NEVER};
    } else if (walk_is_looping(walk)) {
        offer->due = NEVER;
        return false;
    }
    walk_down(walk, visit);
    return true;
}

/* Comes back up from a state whose moves are all done with, for this round. */
static void leave(struct walk *walk)
{
    struct level done = *walk_level(walk);
    walk_up(walk);
    walk_offer(walk)->due = done.due;
    if (done.memory)
        ((struct visit *)done.memory)->due = done.due;
}

static enum answer play_round(const struct round *round)
{
    struct walk *walk = round->walk;
    for (;;) {
        struct level *level = walk_level(walk);
        if (level->at == level->end) {
            if (walk->levels.count == 1)
                return ANSWER_NO;
            leave(walk);
            continue;
        }
        const struct offer *offer = walk_offer(walk);
        if (offer->due > round->bound) {
            level->due = offer->due < level->due ? offer->due : level->due;
            level->at++;
            continue;
        }
        if (offer->finishes)
            return ANSWER_YES;
        if (walk_is_spent(walk))
            return ANSWER_UNKNOWN;
        if (enter(round) && !is_leaping(&walk->search) && watch_level(round))
            return ANSWER_YES;
    }
}

enum answer deepen(struct walk *walk, uint32_t most, state_watcher *watch, void *watcher)
{
    struct round round = {.walk = walk, .watch = watch, .watcher = watcher};
    if (!is_leaping(&walk->search) && watch_level(&round))
        return ANSWER_YES;
    while (round.bound != NEVER && round.bound <= most) {
        enum answer answer = play_round(&round);
        if (answer != ANSWER_NO)
            return answer;
        struct level *top = walk_level(walk);
        round.bound = top->due;
        top->due = NEVER;
        top->at = top->first;
    }
    return ANSWER_NO;
}
