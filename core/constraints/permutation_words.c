/* `permutation` for a reader. Nobody checks thirty fillings with a pencil, so it looks first for
 * the patterns that solvers know, then for a very few fillings, then for a bound, and only then
 * argues one value at a time. */
#include <string.h>

#include "core/constraints/reading.h"
#include "core/constraints/stock.h"
#include "core/constraints/support.h"
#include "core/engine/words.h"

enum { MOST_OPEN_TO_LIST = 4, MOST_LISTED = 3, MOST_TO_TRY = 4096 };

/* "E1 (1, 2 or 4) and F1 (8 or 9)" */
static const char *with_candidates(const struct reading *reading, uint64_t cells)
{
    struct text text = {.arena = reading->arena};
    size_t count = (size_t)set_size(cells);
    for (size_t listed = 0; cells; listed++) {
        size_t cell = (size_t)set_pop(&cells);
        text_add_separator(&text, listed, count, " and ");
        text_add_format(&text, "%s (%s)", pm_variable_name(reading->context, cell),
                        values_text(reading->arena, reading->domains[cell], " or "));
    }
    return text_string(&text);
}

const char *what_is_needed(const struct reading *reading)
{
    const pm_constraint *run = reading->run;
    const char *cells = with_candidates(reading, reading->tally.open);
    if (!run_has_sum(run))
        return arena_format(reading->arena, "%s needs different values in %s", run->name, cells);
    return arena_format(reading->arena, "%s needs %lld%s from %s", run->name,
                        (long long)(run->number - reading->tally.placed_sum),
                        reading->tally.placed ? " more" : "", cells);
}

static const char *filling_text(const struct reading *reading, const int *values)
{
    struct text text = {.arena = reading->arena};
    for (uint64_t cells = reading->tally.open; cells;)
        text_add_format(&text, text.length ? "+%d" : "%d", values[set_pop(&cells)]);
    return text_string(&text);
}

/* Lists the fillings, if a reader can see that there are no others. With two cells open that is
 * always so, since each value of one fixes the other. */
static bool say_fillings(const struct reading *reading)
{
    const pm_constraint *run = reading->run;
    int open = set_size(reading->tally.open);
    if (!run_has_sum(run) || open > MOST_OPEN_TO_LIST ||
        count_fillings(reading->kept, run->count, MOST_TO_TRY) > MOST_TO_TRY)
        return false;
    LIST(const char *) fillings = {0};
    int values[LONGEST_RUN] = {0};
    for (size_t i = 0; i < run->count; i++)
        values[i] = pm_min(reading->kept[i]);
    do {
        if (!((const struct constraint *)run)->rule->base.holds(run, values))
            continue;
        if (open > 2 && fillings.count == MOST_LISTED)
            return false;
        const char *filling = filling_text(reading, values);
        *PUSH(reading->arena, fillings) = filling;
    } while (next_filling(values, reading->kept, run->count));

    struct text text = {.arena = reading->arena};
    text_add_format(&text, "%s, which in that order can only be ", what_is_needed(reading));
    for (size_t i = 0; i < fillings.count; i++) {
        text_add_separator(&text, i, fillings.count, " or ");
        text_add(&text, fillings.items[i]);
    }
    memcpy(reading->domains, reading->kept, run->count * sizeof(pm_set));
    pm_say(reading->context, "%s", text_string(&text));
    return true;
}

/* "17 or 16": what is left of the sum after each of these values. */
static void add_remainders(struct text *text, const struct reading *reading, pm_set values)
{
    size_t count = (size_t)set_size(values);
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, " or ");
        text_add_format(
            text, "%lld",
            (long long)(reading->run->number - reading->tally.placed_sum - set_pop(&values)));
    }
}

/* "8+9 or 2+7": what the other open cells would hold, with one of these values in the cell. Empty
 * if that is nothing, or too much to read. */
static const char *companions_text(const struct reading *reading, size_t cell, pm_set values)
{
    pm_set companions[MOST_LISTED];
    size_t count = 0;
    uint64_t others = reading->tally.open & ~pm_only((int64_t)cell);
    for (; values && reading->combinations.listed; values &= values - 1) {
        pm_set value = values & -values;
        for (size_t i = 0; i < reading->combinations.live.count; i++) {
            pm_set combination = reading->combinations.live.items[i];
            pm_set rest = combination & ~value & ~reading->tally.placed;
            if (!(combination & value) || rest & ~values_in(reading, others))
                continue;
            if (count == MOST_LISTED)
                return "";
            companions[count++] = rest;
        }
    }
    struct text text = {.arena = reading->arena};
    add_sums_text(&text, companions, count, 0);
    return text_string(&text);
}

static void say_cell(const struct reading *reading, size_t cell)
{
    pm_set lost = reading->domains[cell] & ~reading->kept[cell];
    struct text text = {.arena = reading->arena};
    text_add_format(&text, "%s; %s in %s would leave ", what_is_needed(reading),
                    values_text(reading->arena, lost, " or "),
                    pm_variable_name(reading->context, cell));
    if (run_has_sum(reading->run)) {
        const char *companions = companions_text(reading, cell, lost);
        add_remainders(&text, reading, lost);
        if (*companions)
            text_add_format(&text, ", as %s, which does not fit the other cells", companions);
        else
            text_add(&text, ", which the other cells cannot make without a repeat");
    } else {
        text_add(&text, "too few values for the others");
    }
    reading->domains[cell] = reading->kept[cell];
    pm_say(reading->context, "%s", text_string(&text));
}

static void say_impossible(const struct reading *reading)
{
    pm_context *context = reading->context;
    const pm_constraint *run = reading->run;
    if (!reading->combinations.in_some)
        pm_say(context, "%s",
               combinations_text(context, run, reading->domains, &reading->combinations, 0));
    else if (!say_crowding(reading))
        pm_say(context, "%s, which cannot be done without a repeat", what_is_needed(reading));
}

/* The plain version may use other techniques, which must not speak. */
static bool filter_silently(struct reading *reading)
{
    pm_context *context = reading->context;
    struct listener *listener = context->listener;
    memcpy(reading->kept, reading->domains, reading->run->count * sizeof(pm_set));
    context->listener = NULL;
    bool possible = permutation.filter(context, reading->run, reading->kept);
    context->listener = listener;
    return possible;
}

bool permutation_explained(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    struct reading reading = {.context = context,
                              .arena = &context->scratch,
                              .run = run,
                              .domains = domains,
                              .tally = run_tally(run, domains)};
    /* Placed values leave first, so that no later sentence needs to mention them. */
    if (reading.tally.repeats || values_in(&reading, reading.tally.open) & reading.tally.placed)
        return unique_digit.filter(context, run, domains);
    bool possible = filter_silently(&reading);
    if (possible && memcmp(reading.kept, domains, run->count * sizeof *domains) == 0)
        return true;
    reading.combinations = live_combinations(context, run, domains);
    if (!possible) {
        say_impossible(&reading);
        return false;
    }
    if (pm_is_single(reading.tally.open))
        return sum_combination.filter(context, run, domains);
    if (say_patterns(&reading) || say_fillings(&reading) || say_extremes(&reading))
        return true;
    for (size_t i = 0; i < run->count; i++)
        if (reading.kept[i] != domains[i])
            say_cell(&reading, i);
    return true;
}
