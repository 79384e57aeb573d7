/* The steps of a depth-first walk, which deepening and listing share. */
#include "core/moves/walk.h"

#include <string.h>

void walk_open(struct walk *walk, const struct game *game, struct approach approach,
               struct statistics *statistics)
{
    *walk = (struct walk){
        .memo.entries.workspace = game->puzzle->workspace,
        .statistics = statistics,
        .allowance = UINT64_MAX,
    };
    offers_open(&walk->search, game, approach);
}

void walk_close(struct walk *walk)
{
    memo_clear(&walk->memo);
    offers_close(&walk->search);
}

static void add_level(struct walk *walk, size_t first, void *memory)
{
    *PUSH(&walk->search.arena, walk->levels) = (struct level){
        .first = first, .at = first, .end = walk->search.count, .due = NEVER, .memory = memory};
}

void walk_begin(struct walk *walk, uint64_t low, uint64_t high)
{
    memo_clear(&walk->memo);
    offers_begin(&walk->search, low, high);
    walk->levels.count = 0;
    add_level(walk, 0, NULL);
}

void walk_down(struct walk *walk, void *memory)
{
    const struct offer *offer = walk_offer(walk);
    size_t first = walk->search.count;
    offers_expand(&walk->search, offer->state, offer->cost);
    add_level(walk, first, memory);
    walk->expanded++;
    walk->statistics->nodes++;
    walk->statistics->failures += walk->search.count == first;
}

void walk_up(struct walk *walk)
{
    walk->search.count = walk_level(walk)->first;
    walk->levels.count--;
}

void *walk_recall(struct walk *walk)
{
    return memo_find(&walk->memo, walk_offer(walk)->state, identity_size(&walk->search));
}

void *walk_remember(struct walk *walk, size_t size)
{
    if (!walk->search.approach.memo)
        return NULL;
    void *value =
        memo_add(&walk->memo, walk_offer(walk)->state, identity_size(&walk->search), size);
    walk->statistics->memo_entries += value != NULL;
    return value;
}

bool walk_is_looping(const struct walk *walk)
{
    if (walk->search.game->longest)
        return false;
    const void *state = walk_offer(walk)->state;
    for (size_t i = walk->levels.count - 1; i-- > 0;) {
        const struct offer *earlier = offer_at(&walk->search, walk->levels.items[i].at);
        if (memcmp(earlier->state, state, identity_size(&walk->search)) == 0)
            return true;
    }
    return false;
}

const pm_move *walk_moves(struct walk *walk)
{
    pm_search *search = &walk->search;
    walk->moves.count = 0;
    for (size_t i = 0; i < walk->levels.count; i++)
        *PUSH(&search->arena, walk->moves) = offer_at(search, walk->levels.items[i].at)->move;
    if (!is_leaping(search))
        return walk->moves.items + 1; /* no move leads to the start */

    size_t leaps = walk->moves.count;
    for (size_t i = 0; i < walk_offer(walk)->cost; i++)
        *PUSH(&search->arena, walk->moves) = 0;
    pm_move *moves = walk->moves.items + leaps;
    search->approach.strategy->translate(search->game->puzzle->data, walk->moves.items, leaps,
                                         moves);
    return moves;
}
