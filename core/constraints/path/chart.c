/* The rules of chart.h, and the quick filter that runs them all. */
#include "core/constraints/path/chart.h"

struct chart chart_of(pm_context *context, const pm_constraint *path, const pm_domain *domains)
{
    struct chart chart = {path->data, (int)path->count, .words = (int)path->count / 64 + 1};
    size_t size = path->count * ((size_t)chart.words + 1) + 1;
    chart.bits = (pm_set *)pm_scratch(context, size, sizeof *chart.bits) + 1;
    chart.stale = pm_scratch(context, path->count, sizeof *chart.stale);
    for (int cell = 0; cell < chart.count; cell++) {
        chart.stale[cell] = true;
        for (int word = domains[cell].min / 64; word <= domains[cell].max / 64; word++)
            numbers_of(&chart, cell)[word] = pm_window(&domains[cell], 64 * (int64_t)word);
    }
    return chart;
}

bool keep_charted(pm_context *context, const struct chart *chart, int cell, pm_domain *domain)
{
    return pm_intersect(context, domain,
                        &(pm_domain){.min = 1, chart->count, .bits = numbers_of(chart, cell)});
}

static inline pm_set one_up(const pm_set *word)
{
    return word[0] << 1 | word[-1] >> 63;
}

static inline pm_set one_down(const pm_set *word)
{
    return word[0] >> 1 | word[1] << 63;
}

static inline void keep(const struct chart *chart, int cell, int word, pm_set numbers)
{
    pm_set *own = numbers_of(chart, cell) + word;
    if (!(*own & ~numbers))
        return;
    *own &= numbers;
    for (int i = 0; i < chart->neighbours[cell].count; i++)
        chart->stale[chart->neighbours[cell].of[i]] = true;
}

unsigned keep_linkable(const struct chart *chart, int cell)
{
    const struct neighbours *neighbours = &chart->neighbours[cell];
    unsigned links = 0;
    chart->stale[cell] = false;
    for (int word = 0; word < chart->words; word++) {
        pm_set own = numbers_of(chart, cell)[word];
        if (!own)
            continue;
        pm_set led_in = word ? 0 : pm_only(1); /* the ends need only one link */
        pm_set led_out = pm_only(chart->count - 64 * (int64_t)word);
        pm_set both = led_in & led_out;
        for (int i = 0; i < neighbours->count; i++) {
            const pm_set *theirs = numbers_of(chart, neighbours->of[i]) + word;
            pm_set up = one_up(theirs), down = one_down(theirs);
            both |= (led_in & down) | (led_out & up);
            led_in |= up;
            led_out |= down;
            links |= (unsigned)((own & (up | down)) != 0) << i;
        }
        keep(chart, cell, word, both);
    }
    return links;
}

bool are_sure(const struct chart *chart, int cell, unsigned links)
{
    links &= links - 1;
    return !(links & (links - 1)) && !can_be(chart, cell, 1) && !can_be(chart, cell, chart->count);
}

void keep_linked(const struct chart *chart, int cell, int other)
{
    const pm_set *own = numbers_of(chart, cell);
    for (int word = 0; word < chart->words; word++)
        keep(chart, other, word, one_up(own + word) | one_down(own + word));
}

static int count_numbers(const struct chart *chart, int cell) /* no further than two for a word */
{
    const pm_set *own = numbers_of(chart, cell);
    int count = 0;
    for (int word = 0; word < chart->words; word++)
        count += (own[word] != 0) + pm_is_open(own[word]);
    return count;
}

/* For each word: the numbers that are placed, that an open cell can be, and that two can be. */
struct census {
    pm_set placed, once, twice;
};

static bool take_census(const struct chart *chart, struct census *census, bool *is_placed)
{
    for (int word = 0; word < chart->words; word++)
        census[word].once = census[word].twice = 0;
    for (int cell = 0; cell < chart->count; cell++) {
        if (is_placed[cell])
            continue;
        int count = count_numbers(chart, cell);
        if (!count)
            return false;
        is_placed[cell] = count == 1;
        for (int word = 0; word < chart->words; word++) {
            pm_set own = numbers_of(chart, cell)[word];
            if (count == 1 && census[word].placed & own)
                return false;
            census[word].placed |= count == 1 ? own : 0;
            census[word].twice |= census[word].once & own;
            census[word].once |= own;
        }
    }
    int usable = 0;
    for (int word = 0; word < chart->words; word++)
        usable += pm_count(census[word].placed | census[word].once);
    return usable == chart->count;
}

static void keep_singles(const struct chart *chart, const struct census *census, int cell)
{
    for (int word = 0; word < chart->words; word++) {
        keep(chart, cell, word, ~census[word].placed);
        pm_set hidden = numbers_of(chart, cell)[word] & ~census[word].twice;
        for (int other = 0; hidden && other < chart->words; other++)
            keep(chart, cell, other, other == word ? hidden & -hidden : 0);
    }
}

static bool is_stale(const struct chart *chart)
{
    bool stale = false;
    for (int cell = 0; cell < chart->count && !stale; cell++)
        stale = chart->stale[cell];
    return stale;
}

/* A cell that changes makes its neighbours stale, and every pass ends with a census, so the last
 * one has seen any cell that was emptied. */
bool filter_path(pm_context *context, const pm_constraint *path, pm_domain *domains)
{
    struct chart chart = chart_of(context, path, domains);
    struct census *census = pm_scratch(context, (size_t)chart.words, sizeof *census);
    bool *is_placed = pm_scratch(context, path->count, sizeof *is_placed);
    for (;;) {
        pm_toil(context, path->count);
        if (!take_census(&chart, census, is_placed))
            return false;
        for (int cell = 0; cell < chart.count; cell++)
            if (!is_placed[cell])
                keep_singles(&chart, census, cell);
        if (!is_stale(&chart))
            break;
        for (int cell = 0; cell < chart.count; cell++) {
            if (!chart.stale[cell])
                continue;
            unsigned links = keep_linkable(&chart, cell);
            if (!count_numbers(&chart, cell))
                return false;
            for (pm_set rest = are_sure(&chart, cell, links) ? links : 0; rest;)
                keep_linked(&chart, cell, chart.neighbours[cell].of[pm_pop(&rest)]);
        }
    }
    for (int cell = 0; cell < chart.count; cell++)
        if (!pm_is_fixed(&domains[cell]))
            keep_charted(context, &chart, cell, &domains[cell]);
    return true;
}
