/* The steps that every depth-first algorithm is made of. */
#include "core/moves/walk.h"

#include <string.h>

void walk_open(struct walk *walk, const struct game *game, struct strategy strategy)
{
    *walk = (struct walk){.memo.entries.workspace = game->workspace, .turn_ends = UINT64_MAX};
    offers_open(&walk->search, game, strategy);
}

void walk_close(struct walk *walk)
{
    memo_clear(&walk->memo);
    offers_close(&walk->search);
    memset(&walk->frames, 0, sizeof walk->frames);
    memset(&walk->moves, 0, sizeof walk->moves);
}

static void add_frame(struct walk *walk, size_t first, struct visit *visit)
{
    *PUSH(&walk->search.arena, walk->frames) = (struct frame){
        .first = first, .at = first, .end = walk->search.count, .due = NEVER, .visit = visit};
}

void walk_begin(struct walk *walk, uint64_t low, uint64_t high)
{
    memo_clear(&walk->memo);
    offers_begin(&walk->search, low, high);
    walk->frames.count = 0;
    add_frame(walk, 0, NULL);
}

void walk_expand(struct walk *walk, const void *state, uint32_t cost)
{
    pm_search *search = &walk->search;
    struct statistics *statistics = &search->arena.workspace->statistics;
    size_t before = search->count;
    offers_expand(search, state, cost);
    statistics->nodes++;
    statistics->failures += search->count == before;
    walk->expanded++;
    if (walk->memo.count + search->count > walk->kept)
        walk->kept = walk->memo.count + search->count;
}

void walk_down(struct walk *walk, struct visit *visit)
{
    const struct offer *offer = walk_offer(walk);
    size_t first = walk->search.count;
    walk_expand(walk, offer->state, offer->cost);
    add_frame(walk, first, visit);
}

void walk_up(struct walk *walk)
{
    walk->search.count = walk_frame(walk)->first;
    walk->frames.count--;
}

struct visit *walk_visit(struct walk *walk, const void *state, size_t size)
{
    if (!walk->search.strategy.memo)
        return NULL;
    size_t before = walk->memo.count;
    struct visit *visit = memo_enter(&walk->memo, state, walk->search.identity, size);
    if (walk->memo.count > before) {
        *visit = (struct visit){NEVER, NEVER};
        walk->search.arena.workspace->statistics.memo_entries++;
    }
    return visit;
}

bool walk_is_looping(struct walk *walk)
{
    if (walk->search.game->longest != NEVER)
        return false;
    const void *state = walk_offer(walk)->state;
    pm_spend(&walk->search, walk->frames.count / 4);
    for (size_t i = walk->frames.count - 1; i-- > 0;) {
        const struct offer *earlier = offer_at(&walk->search, walk->frames.items[i].at);
        if (memcmp(earlier->state, state, walk->search.identity) == 0)
            return true;
    }
    return false;
}

const pm_move *walk_moves(struct walk *walk)
{
    pm_search *search = &walk->search;
    walk->moves.count = 0;
    for (size_t i = 0; i < walk->frames.count; i++)
        *PUSH(&search->arena, walk->moves) = offer_at(search, walk->frames.items[i].at)->move;
    if (!is_leaping(&search->strategy))
        return walk->moves.items + 1; /* no move leads to the start */

    size_t leaps = walk->moves.count;
    for (size_t i = 0; i < walk_offer(walk)->cost; i++)
        *PUSH(&search->arena, walk->moves) = 0;
    pm_move *moves = walk->moves.items + leaps;
    search->strategy.own->translate(search->game->data, walk->moves.items, leaps, moves);
    return moves;
}
