/* A subset's table comes from the tables of the two sides of each split. */
#include "tables.h"

#include <string.h>

enum { FEW_VALUES = 48 }; /* as many as three tiles can make */

/* Single tiles come last: they leave the most to search, and so the others are quicker to try. */
const struct split *list_splits(struct tables *tables, subset tiles)
{
    struct subset_facts *facts = tables->subsets;
    int size = facts[tiles].size;
    struct split *splits = pm_alloc(tables->game->puzzle, (size_t)1 << (size - 1), sizeof *splits);
    struct split *end = splits;
    for (subset part = 0; size > 3 && (part = (part - tiles) & tiles) != tiles;) {
        if (facts[part].size < 2 || 2 * facts[part].size > size)
            continue;
        subset rest = facts[tiles ^ part].standard;
        *end = (struct split){(uint16_t)part, (uint16_t)rest};
        end += (facts[part].standard == part) & (2 * facts[part].size < size + (part <= rest));
    }
    subset singles = size == 2 ? tiles & -tiles : tiles & ~tables->repeats;
    for (; singles; singles &= singles - 1) {
        subset part = singles & -singles;
        *end++ = (struct split){(uint16_t)part, facts[tiles ^ part].standard};
    }
    end->part = 0;
    return facts[tiles].splits = splits;
}

/* No move on `a` and `b`, or on anything smaller, makes more than this. */
static uint64_t most_from(const struct rules *rules, uint64_t a, uint64_t b)
{
    uint64_t most = a > b ? a : b, product;
    if (rules->allows[ADD] && __builtin_add_overflow(a, b, &most))
        return UINT64_MAX;
    if (!rules->allows[MULTIPLY])
        return most;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product > most ? product : most;
}

/* The order of the moves only matters if there is a 1, which is better added than multiplied. One
 * alone does most good when added to the next smallest tile. */
static uint64_t find_most(struct tables *tables, subset tiles)
{
    const struct game *game = tables->game;
    const struct subset_facts *facts = tables->subsets;
    subset others = tiles & (tiles - 1);
    uint64_t most = game->tiles[pm_min(tiles)];
    if (!others)
        return most;
    if (most > 1)
        return most_from(&game->rules, most, facts[others].most);
    uint64_t next = game->tiles[pm_min(others)], beyond = facts[others & (others - 1)].most;
    if (next > 1)
        return beyond ? most_from(&game->rules, next + 1, beyond) : next + 1;
    for (const struct split *split = splits_of(tables, tiles); split->part; split++) {
        uint64_t made = most_from(&game->rules, facts[split->part].most, facts[split->rest].most);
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
    tables->joints = joints_allowed(game->rules.allows);
    for (size_t i = 1; i < game->count; i++)
        repeats |= (subset)(game->tiles[i] == game->tiles[i - 1]) << i;
    tables->repeats = repeats;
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
static inline size_t combine_by(struct rules may, uint64_t a, const uint64_t *values, size_t count,
                                uint64_t *results)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t high = a > values[i] ? a : values[i], low = a > values[i] ? values[i] : a;
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no table holds 0 */
        uint64_t difference = high - low, quotient = high / low;
        bool scales = may.use_all | (low != 1);
        kept += may.allows[ADD] & !__builtin_add_overflow(high, low, &results[kept]);
        kept += may.allows[MULTIPLY] & scales & !__builtin_mul_overflow(high, low, &results[kept]);
        results[kept] = difference;
        kept += may.allows[SUBTRACT] & (difference != 0) & (may.use_all | (difference != low));
        results[kept] = quotient;
        kept += may.allows[DIVIDE] & scales & (high % low == 0);
    }
    return kept;
}

/* The usual rules get a loop of their own, in which the compiler has settled every `may`. */
static inline size_t combine(const struct rules *rules, uint64_t a, const uint64_t *values,
                             size_t count, uint64_t *results)
{
    return is_standard(rules) ? combine_by(standard_rules(), a, values, count, results)
                              : combine_by(*rules, a, values, count, results);
}

static uint64_t *scratch(struct tables *tables, size_t size)
{
    if (size > tables->scratch_size) {
        tables->scratch_size = size + size / 2;
        tables->scratch = pm_alloc(tables->game->puzzle, tables->scratch_size, sizeof(uint64_t));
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

/* One tile or two, which need no list of splits. */
static struct table *build_small_table(struct tables *tables, subset tiles)
{
    const struct game *game = tables->game;
    uint64_t first = game->tiles[pm_min(tiles)], values[OPERATIONS] = {first};
    size_t count = 1;
    if (!pm_is_single(tiles))
        count = combine(&game->rules, first, &game->tiles[pm_max(tiles)], 1, values);
    tables->values += count;
    return table_new(game->puzzle, tables->spares, values, count);
}

struct table *build_table(struct tables *tables, pm_search *search, subset tiles)
{
    const struct game *game = tables->game;
    struct subset_facts *facts = tables->subsets;
    if (facts[tiles].size <= 2)
        return facts[tiles].table = build_small_table(tables, tiles);

    size_t room = 2, count = 0;
    for (const struct split *split = splits_of(tables, tiles); split->part; split++)
        room += OPERATIONS * table_of(tables, search, split->part)->count *
                table_of(tables, search, split->rest)->count;
    pm_spend(search, room);
    uint64_t *values = scratch(tables, 2 * room);
    for (const struct split *split = splits_of(tables, tiles); split->part; split++) {
        const struct table *part = facts[split->part].table, *rest = facts[split->rest].table;
        for (size_t i = 0; i < part->count; i++)
            count +=
                combine(&game->rules, part->values[i], rest->values, rest->count, values + count);
    }
    /* Repeats multiply in larger tables, but one with half of the tiles seldom goes into any. */
    bool is_last = 2 * (size_t)facts[tiles].size >= game->count && !game->range;
    if (count > FEW_VALUES || !is_last)
        count = drop_repeats(values, count, values + count);
    tables->values += count;
    return facts[tiles].table = table_new(game->puzzle, tables->spares, values, count);
}

/* Whether four tiles could need their splits into two pairs. (a * b) * x is also a * (b * x), which
 * peels off a single tile. No other move makes more than two sums multiplied, or two products
 * added. */
static bool needs_pairs(const struct game *game, subset tiles, uint64_t value)
{
    pm_set left = tiles;
    wide a = game->tiles[pm_pop(&left)], b = game->tiles[pm_pop(&left)],
         c = game->tiles[pm_pop(&left)], d = game->tiles[pm_pop(&left)]; /* smallest first */
    return (value <= (a + d) * (b + c)) | (value <= (a + 1) * (b + 1) + (c + 1) * (d + 1));
}

struct last_move find_last_move(struct tables *tables, pm_search *search, subset tiles,
                                uint64_t value)
{
    const struct subset_facts *facts = tables->subsets;
    const struct split *split = splits_of(tables, tiles);
    if (facts[tiles].size == 4 && !needs_pairs(tables->game, tiles, value))
        while (!pm_is_single(split->part))
            split++;
    for (; split->part; split++) {
        uint64_t most = facts[split->rest].most;
        const struct table *part = table_of(tables, search, split->part);
        struct table *rest = table_of(tables, search, split->rest);
        tables->lookups += part->count;
        for (const uint64_t *a = part->values; a < part->values + part->count; a++) {
            if (!may_join(rest->sieve, most, *a, value))
                continue;
            struct window need = exactly(value), partners[JOINTS];
            unsigned joints = tables->joints & undo(&need, *a, most, partners);
            for (; joints; joints &= joints - 1) {
                uint64_t x = table_find(tables->game->puzzle, rest, &partners[pm_min(joints)]);
                if (x)
                    return (struct last_move){split, pm_min(joints), x, *a};
            }
        }
    }
    return (struct last_move){0};
}
