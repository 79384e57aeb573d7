/* What a move generator calls, and the stack that its offers go on. */
#include "core/moves/offers.h"

#include <string.h>

enum { HEAVIEST_LEAP = 1 << 16, STEPS_PER_UNIT = 4 };

void offers_open(pm_search *search, const struct game *game, struct approach approach)
{
    *search = (pm_search){
        .game = game,
        .approach = approach,
        .arena.workspace = game->puzzle->workspace,
        .stride = sizeof(struct offer) + (approach.state_size + 7) / 8 * 8,
    };
}

void offers_close(pm_search *search)
{
    arena_clear(&search->arena);
    search->offers = NULL;
    search->count = search->capacity = 0;
}

static struct offer *push(pm_search *search, pm_move move, unsigned weight)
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
        puzzle_misuse(search->game->puzzle, "pm_offer needs a state");
    memcpy(push(search, move, 1)->state, next, search->approach.state_size);
}

void pm_leap(pm_search *search, pm_move leap, const void *next, unsigned weight)
{
    if (!is_leaping(search) || weight > HEAVIEST_LEAP)
        puzzle_misuse(search->game->puzzle,
                      "pm_leap is only for a strategy with `begin`, and for weights up to %d",
                      HEAVIEST_LEAP);
    struct offer *offer = push(search, leap, weight);
    if (next)
        memcpy(offer->state, next, search->approach.state_size);
    else
        offer->finishes = true;
}

void pm_spend(pm_search *search, size_t steps)
{
    search->effort += steps;
    workspace_spend(search->arena.workspace, steps / STEPS_PER_UNIT + 1);
}

void offers_begin(pm_search *search, uint64_t low, uint64_t high)
{
    const struct game *game = search->game;
    search->count = 0;
    search->cost = 0;
    if (is_leaping(search)) {
        search->approach.strategy->begin(search, game->puzzle->data, low, high);
        pm_spend(search, STEPS_PER_UNIT * (search->count + 1));
        return;
    }
    struct offer *start = push(search, 0, 0);
    memset(start->state, 0, search->approach.state_size);
    memcpy(start->state, game->start, game->state_size);
}

void offers_expand(pm_search *search, const void *state, uint32_t cost)
{
    size_t before = search->count;
    search->cost = cost;
    search->approach.strategy->expand(search, search->game->puzzle->data, state);
    pm_spend(search, STEPS_PER_UNIT * (search->count - before + 1));
}
