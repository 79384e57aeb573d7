/* What each subset of the tiles can make, using all of its tiles. Tables are built on demand. */
#ifndef COUNTDOWN_TABLES_H
#define COUNTDOWN_TABLES_H

#include "game.h"
#include "lookup.h"

/* Bit i stands for game->tiles[i]. Equal tiles are interchangeable, so a subset is only used in
 * its standard form, which has the first of them. */
typedef unsigned subset;

struct subset_facts {
    uint64_t most;       /* it makes nothing larger */
    struct table *table; /* NULL until it is built */
    uint16_t standard;
    uint8_t size;
};

struct tables {
    const struct game *game;
    uint64_t *scratch;
    size_t scratch_size;
    struct subset_facts subsets[];
};

/* A way to cut a subset in two. The part has no more tiles than the rest. */
struct split {
    subset part, rest;
};

struct tables *tables_new(const struct game *game);

/* Moves on to the next split, from {0}. False when there are no more. */
static inline bool next_split(const struct tables *tables, subset tiles, struct split *split)
{
    const struct subset_facts *facts = tables->subsets;
    for (subset part = split->part; (part = (part - tiles) & tiles) != tiles;) {
        subset rest = facts[tiles ^ part].standard;
        if (facts[part].standard == part && facts[part].size + (part > rest) <= facts[rest].size) {
            *split = (struct split){part, rest};
            return true;
        }
    }
    return false;
}

/* No move on the two sides of the split makes more than this. */
uint64_t most_from(const struct tables *tables, struct split split);

struct table *build_table(struct tables *tables, pm_search *search, subset tiles);

static inline struct table *table_of(struct tables *tables, pm_search *search, subset tiles)
{
    struct table *table = tables->subsets[tiles].table;
    return table ? table : build_table(tables, search, tiles);
}

/* Writes the results of the moves on `a` and each of the values: up to 4 for each. */
size_t combine(const struct rules *rules, uint64_t a, const uint64_t *values, size_t count,
               uint64_t *results);

#endif
