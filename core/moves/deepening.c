/* Iterative deepening, which with an estimate is IDA*. It finds a shortest solution in as little
 * memory as it must.
 *
 * Each round walks depth first to a bound on the length of a solution. A state is due when the
 * bound reaches its cost plus its estimate, or with none, its cost plus one. The earliest that
 * anything beyond the bound is due is the next round's bound:
 *
 *     bound 4:   start (0+4) -> a (1+3) -> c (2+4)      c and b are due at 6,
 *                            -> b (1+5)                 so there is no round 5
 *
 * When nothing is due, every state has been seen and there is no solution. The memo (a
 * transposition table) turns back from a state that was reached as cheaply before, and may fill up
 * without harm. Each round repeats the last, which costs little where the states multiply with each
 * move, and is quadratic where they do not. */
#include "core/moves/algorithms.h"

/* Says when each of the frame's offers is due, and tests those that the bound newly reaches. */
static bool test_frame(struct state_search *search, uint32_t bound)
{
    struct walk *walk = &search->walk;
    struct frame *frame = walk_frame(walk);
    const struct game *game = search->game;
    bool estimates = search->strategy.estimates;
    for (; frame->at < frame->end; frame->at++) {
        struct offer *offer = walk_offer(walk);
        uint32_t left = estimates ? game_estimate(game, offer->state) : 0;
        bool within = left != NEVER && offer->cost + left <= bound;
        if ((estimates ? within : offer->cost == bound) && test_offer(search))
            return true;
        offer->due =
            left == NEVER || offer->cost >= game->longest ? NEVER : offer->cost + (left ? left : 1);
    }
    frame->at = frame->first;
    return false;
}

/* Goes down to the current offer's moves, or else puts off the offer as one seen before. */
static bool enter(struct walk *walk, uint32_t bound)
{
    struct offer *offer = walk_offer(walk);
    struct visit *visit = walk_visit(walk, offer->state, sizeof *visit);
    if (visit &&
        (visit->cost < offer->cost || (visit->cost == offer->cost && visit->due > bound))) {
        count_memo_hit(walk);
        offer->due = visit->cost < offer->cost ? NEVER : visit->due;
        return false;
    }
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
    struct frame done = *walk_frame(walk);
    walk_up(walk);
    walk_offer(walk)->due = done.due;
    if (done.visit)
        done.visit->due = done.due;
}

static enum answer play_round(struct state_search *search, uint32_t bound)
{
    struct walk *walk = &search->walk;
    bool leaping = is_leaping(&search->strategy);
    for (;;) {
        struct frame *frame = walk_frame(walk);
        if (frame->at == frame->end) {
            if (walk->frames.count == 1)
                return ANSWER_NO;
            leave(walk);
            continue;
        }
        const struct offer *offer = walk_offer(walk);
        if (offer->due > bound) {
            frame->due = offer->due < frame->due ? offer->due : frame->due;
            frame->at++;
            continue;
        }
        if (offer->finishes)
            return ANSWER_YES;
        if (walk_must_give_way(walk))
            return ANSWER_UNKNOWN;
        if (enter(walk, bound) && !leaping && test_frame(search, bound))
            return ANSWER_YES;
    }
}

enum answer deepen(struct state_search *search, uint32_t least, uint32_t most)
{
    if (!is_leaping(&search->strategy) && test_frame(search, least))
        return ANSWER_YES;
    for (uint32_t bound = least; bound != NEVER && bound <= most;) {
        enum answer answer = play_round(search, bound);
        if (answer != ANSWER_NO)
            return answer;
        struct frame *top = walk_frame(&search->walk);
        bound = top->due;
        top->due = NEVER;
        top->at = top->first;
    }
    return ANSWER_NO;
}
