/* Deals tiles and a target: as on television, unless --set says otherwise. The kernel deals again
 * until it has what was asked. */
#include <inttypes.h>
#include <string.h>

#include "countdown.h"
#include "definition.h"

enum { TELEVISION_TILES = 6, LARGE_TILES = 4, SMALL_TILES = 20, LARGEST_PACK = 1000 };

struct deal {
    int64_t tiles[MOST_TILES], target;
    size_t count;
};

static int64_t draw_between(pm_puzzle *puzzle, struct bounds bounds)
{
    uint64_t span = (uint64_t)(bounds.last - bounds.first) + 1;
    if (span <= UINT32_MAX)
        return bounds.first + pm_random(puzzle, (uint32_t)span);
    uint64_t high = pm_random(puzzle, UINT32_MAX);
    return bounds.first + (int64_t)((high << 32 | pm_random(puzzle, UINT32_MAX)) % span);
}

/* Adds tiles from a pack, until the deal has `count`. */
static void draw(pm_puzzle *puzzle, int64_t *pack, size_t left, struct deal *deal, size_t count)
{
    while (deal->count < count) {
        uint32_t chosen = pm_random(puzzle, (uint32_t)left);
        deal->tiles[deal->count++] = pack[chosen];
        pack[chosen] = pack[--left];
    }
}

static void deal_television(pm_puzzle *puzzle, pm_node *shape, struct deal *deal, size_t count)
{
    int64_t large[LARGE_TILES] = {25, 50, 75, 100}, small[SMALL_TILES];
    for (int i = 0; i < SMALL_TILES; i++)
        small[i] = i / 2 + 1;
    uint32_t most = count < LARGE_TILES ? (uint32_t)count : LARGE_TILES;
    draw(puzzle, large, LARGE_TILES, deal,
         pm_has(shape, "large") ? (size_t)pm_int(pm_get(shape, "large"), 0, most)
                                : pm_random(puzzle, most + 1));
    draw(puzzle, small, SMALL_TILES, deal, count);
}

/* A range may give a number any number of times. A list is a pack, with each tile in it once. */
static void deal_pool(pm_puzzle *puzzle, pm_node *pool, struct deal *deal, size_t count)
{
    if (!pm_is_list(pool) && strstr(pm_text(pool), "..")) {
        struct bounds bounds = read_bounds(pool, LARGEST_TILE);
        while (deal->count < count)
            deal->tiles[deal->count++] = draw_between(puzzle, bounds);
        return;
    }
    size_t size;
    int64_t pack[LARGEST_PACK] = {0};
    pm_node **tiles = pm_list(pool, count, LARGEST_PACK, &size);
    for (size_t i = 0; i < size; i++)
        pack[i] = pm_int(tiles[i], 1, LARGEST_TILE);
    draw(puzzle, pack, size, deal, count);
}

/* One number is how many tiles to deal. Several are the tiles themselves. */
static size_t count_to_deal(pm_node *shape, struct deal *deal)
{
    if (!pm_has(shape, "tiles"))
        return TELEVISION_TILES;
    size_t count;
    pm_node *node = pm_get(shape, "tiles");
    bool listed = pm_is_list(node);
    pm_node **tiles = pm_list(node, 1, MOST_TILES, &count);
    if (count == 1 && !listed)
        return (size_t)pm_int(tiles[0], 1, MOST_TILES);
    for (; deal->count < count; deal->count++)
        deal->tiles[deal->count] = pm_int(tiles[deal->count], 1, LARGEST_TILE);
    return 0;
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    struct deal *deal = pm_alloc(puzzle, 1, *size = sizeof *deal);
    size_t count = count_to_deal(shape, deal);
    bool pooled = pm_has(shape, "pool"), large = pm_has(shape, "large");
    if (pooled + large + !count > 1)
        pm_fail(pm_get(shape, pooled ? "pool" : "large"),
                "give just one of `pool`, `large` and a list of `tiles`");
    if (pooled)
        deal_pool(puzzle, pm_get(shape, "pool"), deal, count);
    else if (count)
        deal_television(puzzle, shape, deal, count);
    deal->target = draw_between(puzzle, pm_has(shape, "target")
                                            ? read_bounds(pm_get(shape, "target"), LARGEST_TARGET)
                                            : (struct bounds){100, 999, true});
    return deal;
}

static void write_deal(pm_puzzle *puzzle, const void *draft, pm_node *definition)
{
    (void)puzzle;
    const struct deal *deal = draft;
    char tiles[MOST_TILES * NUMBER_ROOM], *out = tiles;
    for (size_t i = 0; i < deal->count; i++)
        out = write_number(stpcpy(out, i ? " " : ""), whole(deal->tiles[i]));
    pm_put(definition, "tiles", pm_make(definition, "%s", tiles));
    pm_put(definition, "target", pm_make(definition, "%" PRId64, deal->target));
}

const pm_generator dealer = {
    .size = sizeof dealer,
    .keys = "tiles|numbers|nums: how many tiles to deal; the default is 6\n"
            "large: how many of them are 25, 50, 75 or 100, from 0 to 4\n"
            "pool: what to deal them from instead: a range such as 1..13, or a list\n"
            "target: a number, or a range to draw it from; the default is 100..999\n",
    .propose = propose,
    .write = write_deal,
};
