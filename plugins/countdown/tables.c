/* A subset's table comes from the tables of the two sides of each split. */
#include "tables.h"

#include <string.h>

uint64_t most_from(const struct tables *tables, struct split split)
{
    const bool *allows = tables->game->rules.allows;
    uint64_t a = tables->subsets[split.part].most, b = tables->subsets[split.rest].most;
    wide most = allows[ADD] ? (wide)a + b : a > b ? a : b;
    if (allows[MULTIPLY] && (wide)a * b > most)
        most = (wide)a * b;
    return most > UINT64_MAX ? UINT64_MAX : (uint64_t)most;
}

/* The order of the moves only matters if there is a 1, which is better added than multiplied. */
static uint64_t find_most(const struct tables *tables, subset tiles)
{
    subset others = tiles & (tiles - 1);
    uint64_t most = tables->game->tiles[pm_min(tiles)];
    if (others && most > 1)
        return most_from(tables, (struct split){tiles ^ others, others});
    for (struct split split = {0}; next_split(tables, tiles, &split);) {
        uint64_t made = most_from(tables, split);
        most = made > most ? made : most;
    }
    return most;
}

struct tables *tables_new(const struct game *game)
{
    subset end = 1U << game->count, repeats = 0;
    struct tables *tables =
        pm_alloc(game->puzzle, 1, sizeof *tables + end * sizeof *tables->subsets);
    struct subset_facts *facts = tables->subsets;
    tables->game = game;
    for (size_t i = 1; i < game->count; i++)
        repeats |= (subset)(game->tiles[i] == game->tiles[i - 1]) << i;
    for (subset tiles = 1; tiles < end; tiles++) {
        subset movable = tiles & repeats & ~(tiles << 1); /* an equal tile before it is free */
        if (movable) {
            facts[tiles] = facts[tiles - (movable >> 1)];
            continue;
        }
        facts[tiles].standard = (uint16_t)tiles;
        facts[tiles].size = facts[tiles & (tiles - 1)].size + 1;
        facts[tiles].most = find_most(tables, tiles);
    }
    return tables;
}

/* Every result is written, and kept by counting it: a branch here could not be predicted. A move
 * that gives back one of its own numbers is in no shortest solution, unless all tiles must go. */
size_t combine(const struct rules *rules, uint64_t a, const uint64_t *values, size_t count,
               uint64_t *results)
{
    const struct rules may = *rules;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t high = a > values[i] ? a : values[i], low = a > values[i] ? values[i] : a;
        uint64_t difference = high - low, quotient = high / low;
        bool scales = may.use_all | (low > 1);
        kept += may.allows[ADD] & !__builtin_add_overflow(high, low, &results[kept]);
        kept += may.allows[MULTIPLY] & scales & !__builtin_mul_overflow(high, low, &results[kept]);
        results[kept] = difference;
        kept += may.allows[SUBTRACT] & (difference != 0) & (may.use_all | (difference != low));
        results[kept] = quotient;
        kept += may.allows[DIVIDE] & scales & (high % low == 0);
    }
    return kept;
}

static uint64_t *scratch(struct tables *tables, size_t size)
{
    if (size > tables->scratch_size) {
        tables->scratch = pm_alloc(tables->game->puzzle, 2 * size, sizeof *tables->scratch);
        tables->scratch_size = 2 * size;
    }
    return tables->scratch;
}

/* Each slot remembers just the last value that fell in it. That lets a few repeats through, which
 * do no harm, and needs no branch. */
static size_t drop_repeats(uint64_t *values, size_t count, uint64_t *slots)
{
    int bits = pm_max(count | 2);
    size_t kept = 0;
    memset(slots, 0, sizeof *slots << bits);
    for (size_t i = 0; i < count; i++) {
        uint64_t value = values[i], *slot = &slots[value * 0x9e3779b97f4a7c15U >> (64 - bits)];
        values[kept] = value;
        kept += *slot != value;
        *slot = value;
    }
    return kept;
}

struct table *build_table(struct tables *tables, pm_search *search, subset tiles)
{
    const struct game *game = tables->game;
    struct subset_facts *facts = tables->subsets;
    if (facts[tiles].size == 1)
        return facts[tiles].table = table_new(game->puzzle, &game->tiles[pm_min(tiles)], 1);

    size_t room = 2, count = 0;
    for (struct split split = {0}; next_split(tables, tiles, &split);)
        room += OPERATIONS * table_of(tables, search, split.part)->count *
                table_of(tables, search, split.rest)->count;
    uint64_t *values = scratch(tables, 2 * room);
    for (struct split split = {0}; next_split(tables, tiles, &split);) {
        const struct table *part = facts[split.part].table, *rest = facts[split.rest].table;
        for (size_t i = 0; i < part->count; i++)
            count += combine(&game->rules, part->values[i], rest->values, rest->count,
                             values + count);
    }
    pm_spend(search, room);
    count = drop_repeats(values, count, values + room);
    return facts[tiles].table = table_new(game->puzzle, values, count);
}
