/* What a move generator calls, and the stack that its offers go on. */
#include "core/moves/offers.h"

#include <string.h>

enum { HEAVIEST_LEAP = 1 << 16, STEPS_PER_UNIT = 4 };

void offers_open(pm_search *search, const struct game *game, struct strategy strategy)
{
    *search = (pm_search){
        .game = game,
        .strategy = strategy,
        .arena.workspace = game->workspace,
        .stride = sizeof(struct offer) + (strategy.state_size + 7) / 8 * 8,
        .identity = is_leaping(&strategy) ? strategy.state_size : game->state_size,
        .left_out = NEVER,
        .allowance = UINT64_MAX,
    };
}

void offers_close(pm_search *search)
{
    arena_clear(&search->arena);
    search->offers = NULL;
    search->count = search->capacity = 0;
}

static inline struct offer *push(pm_search *search, pm_move move, unsigned weight)
{
    if (search->count == search->capacity)
        search->offers =
            arena_grow(&search->arena, search->offers, &search->capacity, search->stride);
    struct offer *offer = offer_at(search, search->count++);
    offer->move = move;
    offer->cost = offer->due = search->cost + weight;
    offer->finishes = false;
    return offer;
}

void pm_offer(pm_search *search, pm_move move, const void *next)
{
    if (!next)
        workspace_misuse(search->game->workspace, "pm_offer needs a state");
    memcpy(push(search, move, 1)->state, next, search->strategy.state_size);
}

void pm_leap(pm_search *search, pm_move leap, const void *next, unsigned weight)
{
    if (!is_leaping(&search->strategy) || weight > HEAVIEST_LEAP)
        workspace_misuse(search->game->workspace,
                         "pm_leap is only for a strategy with `begin`, and for weights up to %d",
                         HEAVIEST_LEAP);
    struct offer *offer = push(search, leap, weight);
    if (next)
        memcpy(offer->state, next, search->strategy.state_size);
    else
        offer->finishes = true;
}

void pm_leave_out(pm_search *search, unsigned weight)
{
    uint32_t cost = search->cost + (weight < HEAVIEST_LEAP ? weight : HEAVIEST_LEAP);
    if (cost < search->left_out)
        search->left_out = cost;
}

static inline void spend(pm_search *search, size_t steps)
{
    search->effort += steps;
    if (search->effort > search->allowance)
        workspace_abandon(search->arena.workspace);
    workspace_spend(search->arena.workspace, steps / STEPS_PER_UNIT + 1);
}

void pm_spend(pm_search *search, size_t steps)
{
    spend(search, steps);
}

void offers_begin(pm_search *search, uint64_t low, uint64_t high)
{
    const struct game *game = search->game;
    search->count = 0;
    search->cost = 0;
    if (is_leaping(&search->strategy)) {
        search->strategy.own->begin(search, game->data, low, high);
        spend(search, STEPS_PER_UNIT * (search->count + 1));
        return;
    }
    struct offer *start = push(search, 0, 0);
    memset(start->state, 0, search->strategy.state_size);
    memcpy(start->state, game->start, game->state_size);
}

/* A large state takes longer to make, copy and hash, so it counts for more. */
void offers_expand(pm_search *search, const void *state, uint32_t cost)
{
    const pm_strategy *own = search->strategy.own;
    size_t before = search->count;
    search->cost = cost;
    (own ? own->expand : search->game->rules.expand)(search, search->game->data, state);
    spend(search, STEPS_PER_UNIT * (1 + search->stride / 128) * (search->count - before + 1));
}
