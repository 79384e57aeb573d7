/* `permutation` for a reader. Nobody checks thirty fillings with a pencil, so it looks first for
 * the patterns that solvers know, then for a very few fillings, then for a bound, and only then
 * argues one value at a time. */
#include <string.h>

#include "core/constraints/run/reading.h"
#include "core/constraints/support.h"

enum { MOST_OPEN_TO_LIST = 4, MOST_LISTED = 3, MOST_TO_TRY = 4096 };

/* "E1 (1, 2 or 4) and F1 (8 or 9)" */
static const char *with_candidates(const struct reading *reading, uint64_t cells)
{
    const char *text = "";
    size_t count = (size_t)pm_count(cells);
    for (size_t listed = 0; cells; listed++) {
        size_t cell = (size_t)pm_pop(&cells);
        pm_extend(reading->context, &text, "%s", pm_comma(listed, count, " and "));
        pm_extend(reading->context, &text, "%s (%s)", pm_variable_name(reading->context, cell),
                  values_text(reading->context, reading->domains[cell], " or "));
    }
    return text;
}

const char *what_is_needed(const struct reading *reading)
{
    const pm_constraint *run = reading->run;
    const char *cells = with_candidates(reading, reading->progress.open);
    if (!run_has_sum(run))
        return pm_phrase(reading->context, "%s needs different values in %s", run->name, cells);
    return pm_phrase(reading->context, "%s needs %lld%s from %s", run->name,
                     (long long)(run->number - reading->progress.placed_sum),
                     reading->progress.placed ? " more" : "", cells);
}

static const char *filling_text(const struct reading *reading, const int *values)
{
    const char *text = "";
    for (uint64_t cells = reading->progress.open; cells;)
        pm_extend(reading->context, &text, *text ? "+%d" : "%d", values[pm_pop(&cells)]);
    return text;
}

/* Lists the fillings, if a reader can see that there are no others. With two cells open that is
 * always so, since each value of one fixes the other. */
static bool say_fillings(const struct reading *reading)
{
    const pm_constraint *run = reading->run;
    int open = pm_count(reading->progress.open);
    pm_domain kept[LONGEST_RUN];
    int values[LONGEST_RUN] = {0};
    for (size_t i = 0; i < run->count; i++) {
        kept[i] = view_of(&reading->kept[i]);
        values[i] = kept[i].min;
    }
    if (!run_has_sum(run) || open > MOST_OPEN_TO_LIST ||
        count_fillings(kept, run->count, MOST_TO_TRY) > MOST_TO_TRY)
        return false;

    const char *fillings[64];
    size_t count = 0;
    do {
        if (!pm_holds(run, values))
            continue;
        if (open > 2 && count == MOST_LISTED)
            return false;
        fillings[count++] = filling_text(reading, values);
    } while (next_filling(values, kept, run->count));

    const char *text = "";
    for (size_t i = 0; i < count; i++)
        pm_extend(reading->context, &text, "%s%s", pm_comma(i, count, " or "), fillings[i]);
    const char *needed = what_is_needed(reading);
    memcpy(reading->domains, reading->kept, run->count * sizeof(pm_set));
    pm_say(reading->context, "%s, which in that order can only be %s", needed, text);
    return true;
}

/* "17 or 16": what is left of the sum after each of these values. */
static void add_remainders(const char **text, const struct reading *reading, pm_set values)
{
    size_t count = (size_t)pm_count(values);
    for (size_t i = 0; i < count; i++) {
        pm_extend(reading->context, text, "%s", pm_comma(i, count, " or "));
        pm_extend(
            reading->context, text, "%lld",
            (long long)(reading->run->number - reading->progress.placed_sum - pm_pop(&values)));
    }
}

/* "8+9 or 2+7": what the other open cells would hold, with one of these values in the cell. Empty
 * if that is nothing, or too much to read. */
static const char *companions_text(const struct reading *reading, size_t cell, pm_set values)
{
    pm_set companions[MOST_LISTED];
    size_t count = 0;
    uint64_t others = reading->progress.open & ~pm_only((int64_t)cell);
    for (; values && reading->combinations.listed; values &= values - 1) {
        pm_set value = values & -values;
        for (size_t i = 0; i < reading->combinations.count; i++) {
            pm_set combination = reading->combinations.live[i];
            pm_set rest = combination & ~value & ~reading->progress.placed;
            if (!(combination & value) || rest & ~values_in(reading, others))
                continue;
            if (count == MOST_LISTED)
                return "";
            companions[count++] = rest;
        }
    }
    const char *text = "";
    add_sums_text(reading->context, &text, companions, count, 0);
    return text;
}

static void say_cell(const struct reading *reading, size_t cell)
{
    pm_set lost = reading->domains[cell] & ~reading->kept[cell];
    const char *text = "";
    pm_extend(reading->context, &text, "%s; %s in %s would leave ", what_is_needed(reading),
              values_text(reading->context, lost, " or "),
              pm_variable_name(reading->context, cell));
    if (run_has_sum(reading->run)) {
        const char *companions = companions_text(reading, cell, lost);
        add_remainders(&text, reading, lost);
        if (*companions)
            pm_extend(reading->context, &text, ", as %s, which does not fit the other cells",
                      companions);
        else
            pm_extend(reading->context, &text,
                      ", which the other cells cannot make without a repeat");
    } else {
        pm_extend(reading->context, &text, "too few values for the others");
    }
    reading->domains[cell] = reading->kept[cell];
    pm_say(reading->context, "%s", text);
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

bool permutation_explained(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    struct reading reading = {.context = context,

                              .run = run,
                              .domains = domains,
                              .progress = run_progress(run, domains)};
    /* Placed values leave first, so that no later sentence needs to mention them. */
    if (reading.progress.repeats ||
        values_in(&reading, reading.progress.open) & reading.progress.placed)
        return unique_digit.filter(context, run, domains);
    memcpy(reading.kept, domains, run->count * sizeof *domains);
    bool possible = permutation_silent(context, run, reading.kept);
    if (possible && memcmp(reading.kept, domains, run->count * sizeof *domains) == 0)
        return true;
    reading.combinations = live_combinations(context, run, domains);
    if (!possible) {
        say_impossible(&reading);
        return false;
    }
    if (pm_is_single(reading.progress.open))
        return sum_combination.filter(context, run, domains);
    if (say_patterns(&reading) || say_fillings(&reading) || say_extremes(&reading))
        return true;
    for (size_t i = 0; i < run->count; i++)
        if (reading.kept[i] != domains[i])
            say_cell(&reading, i);
    return true;
}
