/* What each subset of the tiles can make, using all of its tiles. Tables are built on demand. */
#ifndef COUNTDOWN_TABLES_H
#define COUNTDOWN_TABLES_H

#include "game.h"
#include "lookup.h"

/* Bit i stands for game->tiles[i]. Equal tiles are interchangeable, so a subset is only used in
 * its standard form, which has the first of them. */
typedef unsigned subset;

/* A way to cut a subset in two. The part has no more tiles than the rest. */
struct split {
    uint16_t part, rest;
};

struct subset_facts {
    uint64_t most;              /* it makes nothing larger */
    struct table *table;        /* NULL until it is built */
    const struct split *splits; /* NULL until they are listed */
    uint16_t standard;
    uint8_t size;
};

struct tables {
    const struct game *game;
    unsigned joints;          /* a bit for each that the rules allow */
    subset repeats;           /* the tiles that are equal to the one before */
    int tabled;               /* the most tiles that a search has looked up */
    uint64_t values, lookups; /* so far, in all the tables */
    uint64_t *scratch;
    size_t scratch_size;
    struct sieve spares[SIEVE_SIZES];
    struct subset_facts subsets[];
};

struct tables *tables_new(const struct game *game);

const struct split *list_splits(struct tables *tables, subset tiles);

/* Every split of a subset. The list ends with an empty part. */
static inline const struct split *splits_of(struct tables *tables, subset tiles)
{
    const struct split *splits = tables->subsets[tiles].splits;
    return splits ? splits : list_splits(tables, tiles);
}

struct table *build_table(struct tables *tables, pm_search *search, subset tiles);

static inline struct table *table_of(struct tables *tables, pm_search *search, subset tiles)
{
    struct table *table = tables->subsets[tiles].table;
    return table ? table : build_table(tables, search, tiles);
}

/* The last move to a value: x from the split's rest, joined with `a` from its part. */
struct last_move {
    const struct split *split; /* NULL if the tiles cannot make the value */
    enum joint joint;
    uint64_t x, a;
};

/* It needs only the tables of smaller subsets, and is much quicker than building this one's. */
struct last_move find_last_move(struct tables *tables, pm_search *search, subset tiles,
                                uint64_t value);

#endif
