/* Ticks off what the subsets make, smaller subsets first. */
#include "survey.h"

#include <string.h>

#include "tables.h"

/* Each tile more makes a subset some ten times the work. From LARGE tiles up, it is quicker to
 * search for FEW targets one at a time; and tables beyond MOST_VALUES would crowd the memory. */
enum { LARGE = 7, FEW = 100, MOST_VALUES = 40000000, BATCH = 256 };

struct survey {
    pm_search *search;
    const struct game *game;
    uint8_t *made; /* a flag for each target, and one more for every other value */
};

static void tick(const struct survey *survey, const uint64_t *values, size_t count)
{
    uint64_t first = survey->game->target, range = survey->game->range;
    uint8_t *made = survey->made;
    for (size_t i = 0; i < count; i++)
        made[values[i] - first < range ? values[i] - first : range] = true;
}

/* Ticks off what a table would hold, without keeping it. */
static void tick_splits(const struct survey *survey, subset tiles)
{
    const struct game *game = survey->game;
    uint64_t results[OPERATIONS * BATCH];
    for (const struct split *split = splits_of(game->tables, tiles); split->part; split++) {
        const struct table *part = table_of(game->tables, survey->search, split->part);
        const struct table *rest = table_of(game->tables, survey->search, split->rest);
        for (size_t i = 0; i < part->count; i++) {
            for (size_t at = 0; at < rest->count; at += BATCH) {
                size_t count = rest->count - at < BATCH ? rest->count - at : BATCH;
                tick(survey, results,
                     combine(&game->rules, part->values[i], rest->values + at, count, results));
            }
            pm_spend(survey->search, OPERATIONS * rest->count);
        }
    }
}

static void tick_subsets(const struct survey *survey, size_t size)
{
    const struct game *game = survey->game;
    for (subset tiles = 1; tiles < 1U << game->count; tiles++) {
        const struct subset_facts *facts = &game->tables->subsets[tiles];
        if (facts->size != size || facts->standard != tiles || facts->most < game->target)
            continue;
        if (size > 1 && (size == game->count || size >= LARGE)) {
            tick_splits(survey, tiles);
        } else {
            const struct table *table = table_of(game->tables, survey->search, tiles);
            tick(survey, table->values, table->count);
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

bool survey_targets(pm_search *search, void *data, uint8_t *fewest)
{
    const struct game *game = data;
    struct survey survey = {search, game, pm_alloc(game->puzzle, game->range + 1, 1)};
    size_t range = game->range, open = range;
    for (size_t size = game->rules.use_all ? game->count : 1; size <= game->count && open; size++) {
        if (size >= LARGE && (open <= FEW || guess_values(game, size - 1) > MOST_VALUES))
            return false;
        tick_subsets(&survey, size);
        open = 0;
        for (size_t i = 0; i < range; i++) {
            uint8_t moves = survey.made[i] ? (uint8_t)(size - 1) : UINT8_MAX;
            fewest[i] = moves < fewest[i] ? moves : fewest[i];
            open += !survey.made[i];
        }
    }
    return true;
}
