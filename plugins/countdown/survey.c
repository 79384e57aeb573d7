/* Ticks off what the subsets make, smaller subsets first. */
#include "countdown.h"
#include "tables.h"

/* Each tile more makes a subset some ten times the work. From LARGE tiles up, it is quicker to
 * search for FEW targets one at a time; and tables beyond MOST_VALUES would crowd the memory. */
enum { LARGE = 7, FEW = 100, MOST_VALUES = 40000000 };

struct survey {
    pm_search *search;
    const struct game *game;
    uint64_t first, range;
    bool *made; /* a flag for each target, and one more for every other value */
};

static inline void tick(struct survey survey, uint64_t value)
{
    uint64_t index = value - survey.first;
    survey.made[index < survey.range ? index : survey.range] = true;
}

/* A move that is not legal ticks 0, which is never a target: a branch could not be predicted. */
static void tick_moves(struct survey survey, uint64_t a, const struct table *table)
{
    const struct rules may = survey.game->rules;
    for (const uint64_t *b = table->values, *end = b + table->count; b < end; b++) {
        uint64_t high = a > *b ? a : *b, low = a > *b ? *b : a, product;
        if (may.allows[SUBTRACT])
            tick(survey, high - low);
        if (may.allows[ADD] && high + low > high)
            tick(survey, high + low);
        if (may.allows[MULTIPLY] && !__builtin_mul_overflow(high, low, &product))
            tick(survey, product);
        if (may.allows[DIVIDE])
            tick(survey, high / low * (high % low == 0));
    }
}

/* Ticks off what a table would hold, without keeping it. */
static void tick_splits(struct survey survey, subset tiles)
{
    struct tables *tables = survey.game->tables;
    for (const struct split *split = splits_of(tables, tiles); split->part; split++) {
        const struct table *part = table_of(tables, survey.search, split->part);
        const struct table *rest = table_of(tables, survey.search, split->rest);
        for (size_t i = 0; i < part->count; i++) {
            tick_moves(survey, part->values[i], rest);
            pm_spend(survey.search, rest->count);
        }
    }
}

static void tick_subsets(struct survey survey, size_t size)
{
    const struct game *game = survey.game;
    for (subset tiles = 1; tiles < 1U << game->count; tiles++) {
        const struct subset_facts *facts = &game->tables->subsets[tiles];
        if (facts->size != size || facts->standard != tiles || facts->most < game->target)
            continue;
        if (facts->most == UINT64_MAX && may_pass_64_bits(game, tiles, game->target + game->range))
            pm_leave_out(survey.search, (unsigned)size - 1);
        if (size > 1 && (size == game->count || size >= LARGE)) {
            tick_splits(survey, tiles);
        } else {
            const struct table *table = table_of(game->tables, survey.search, tiles);
            for (size_t i = 0, count = table->count; i < count; i++)
                tick(survey, table->values[i]);
        }
    }
}

/* A guess at how many values the tables of one size hold: each tile multiplies them by about 8. */
static uint64_t guess_values(const struct game *game, size_t size)
{
    uint64_t values = 0;
    for (subset tiles = 1; tiles < 1U << game->count; tiles++) {
        const struct subset_facts *facts = &game->tables->subsets[tiles];
        if (facts->size == size && facts->standard == tiles)
            values += UINT64_C(1) << 3 * (size - 1);
    }
    return values;
}

/* Gives the newly made targets their number of moves, and returns how many are still open. */
static size_t record(struct survey survey, size_t moves, uint8_t *fewest)
{
    size_t open = 0;
    for (size_t i = 0; i < survey.range; i++) {
        uint8_t now = survey.made[i] ? (uint8_t)moves : UINT8_MAX;
        fewest[i] = now < fewest[i] ? now : fewest[i];
        open += !survey.made[i];
    }
    return open;
}

bool survey_targets(pm_search *search, void *data, uint8_t *fewest)
{
    const struct game *game = data;
    struct survey survey = {search, game, game->target, game->range,
                            pm_alloc(game->puzzle, game->range + 1, sizeof(bool))};
    size_t open = game->range;
    for (size_t size = game->rules.use_all ? game->count : 1; size <= game->count && open; size++) {
        if (size >= LARGE && (open <= FEW || guess_values(game, size - 1) > MOST_VALUES))
            return false;
        tick_subsets(survey, size);
        open = record(survey, size - 1, fewest);
    }
    return true;
}
