/* `permutation` for a reader. Nobody checks thirty fillings with a pencil, so it looks first for
 * the patterns that solvers know, then for a very few fillings, then for a bound, and only then
 * argues one value at a time. */
#include <string.h>

#include "core/constraints/run/reading.h"
#include "core/constraints/support.h"

enum { MOST_OPEN_TO_LIST = 4, MOST_LISTED = 3, MOST_MISFITS = 6, MOST_TO_TRY = 4096 };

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

/* "2+8+9 (B can be none of them)": why the other open cells cannot share out these values. */
static void add_misfit(const char **text, const struct reading *reading, uint64_t others,
                       pm_set values)
{
    pm_context *context = reading->context;
    uint64_t cells = crowded_cells(reading, others, values);
    add_sum_text(context, text, values);
    if (pm_is_single(cells))
        pm_extend(context, text, " (but %s can be none of them)", cells_text(context, cells, ""));
    else if (cells)
        pm_extend(context, text, " (but %s have only %s of them)",
                  cells_text(context, cells, " and "),
                  values_text(context, values_in(reading, cells) & values, " and "));
}

/* Why the other open cells cannot make what is left, with `value` in this one. */
static const char *shortfall_text(const struct reading *reading, size_t cell, int value)
{
    pm_context *context = reading->context;
    const struct combinations *combinations = &reading->combinations;
    uint64_t others = reading->progress.open & ~pm_only((int64_t)cell);
    pm_set available = values_in(reading, others) & ~pm_only(value);
    pm_set *rests = pm_scratch(context, combinations->count + 1, sizeof *rests);
    size_t count = 0;
    for (size_t i = 0; i < combinations->count && combinations->listed; i++) {
        rests[count] = combinations->live[i] & ~pm_only(value) & ~reading->progress.placed;
        count += combinations->live[i] & pm_only(value) && !(rests[count] & ~available);
    }
    if (combinations->listed && !count)
        return pm_phrase(context, ", and no %d different values from %s add up to that",
                         pm_count(others), values_text(context, available, " and "));
    if (!combinations->listed || count > MOST_MISFITS)
        return ", and each of the many ways to make that leaves some cell without a candidate";
    const char *text = ", as ";
    for (size_t i = 0; i < count; i++) {
        pm_extend(context, &text, "%s", pm_comma(i, count, " or "));
        add_misfit(&text, reading, others, rests[i]);
    }
    return text;
}

static void say_value(const struct reading *reading, size_t cell, int value)
{
    pm_context *context = reading->context;
    const char *text = pm_phrase(context, "%s; %d in %s would leave ", what_is_needed(reading),
                                 value, pm_variable_name(context, cell));
    if (run_has_sum(reading->run))
        pm_extend(context, &text, "%lld%s",
                  (long long)(reading->run->number - reading->progress.placed_sum - value),
                  shortfall_text(reading, cell, value));
    else
        pm_extend(context, &text, "too few values for the others");
    reading->domains[cell] &= ~pm_only(value);
    pm_say(context, "%s", text);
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
        for (pm_set lost = domains[i] & ~reading.kept[i]; lost;)
            say_value(&reading, i, pm_pop(&lost));
    return true;
}
