/* Deals six tiles and a three-digit target. The kernel deals again until it has what was asked. */
#include "deal.h"

enum { TILES = 6, LARGE_TILES = 4, SMALL_TILES = 20, LOWEST_TARGET = 100, TARGETS = 900 };

struct deal {
    int tiles[TILES];
    int target;
};

static void draw(pm_puzzle *puzzle, int *pack, int left, int *hand, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t chosen = pm_random(puzzle, (uint32_t)left);
        hand[i] = pack[chosen];
        pack[chosen] = pack[--left];
    }
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    int large[LARGE_TILES] = {25, 50, 75, 100}, small[SMALL_TILES];
    for (int i = 0; i < SMALL_TILES; i++)
        small[i] = i / 2 + 1;
    int count = pm_has(shape, "large") ? (int)pm_int(pm_get(shape, "large"), 0, LARGE_TILES)
                                       : (int)pm_random(puzzle, LARGE_TILES + 1);
    struct deal *deal = pm_alloc(puzzle, 1, *size = sizeof *deal);
    draw(puzzle, large, LARGE_TILES, deal->tiles, count);
    draw(puzzle, small, SMALL_TILES, deal->tiles + count, TILES - count);
    deal->target = LOWEST_TARGET + (int)pm_random(puzzle, TARGETS);
    return deal;
}

static void write_deal(pm_puzzle *puzzle, const void *draft, pm_node *definition)
{
    (void)puzzle;
    const struct deal *deal = draft;
    const int *tiles = deal->tiles;
    pm_put(definition, "tiles",
           pm_make(definition, "%d %d %d %d %d %d", tiles[0], tiles[1], tiles[2], tiles[3],
                   tiles[4], tiles[5]));
    pm_put(definition, "target", pm_make(definition, "%d", deal->target));
}

const pm_generator dealer = {
    .size = sizeof dealer,
    .keys = "large: how many of the tiles are 25, 50, 75 or 100, from 0 to 4\n",
    .propose = propose,
    .write = write_deal,
};
