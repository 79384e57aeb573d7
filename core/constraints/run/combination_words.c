/* A run's live combinations in words, as a solver thinks of them: take off what is placed, list
 * the ways to make the rest, and say what strikes out any that are missing. */
#include <stdlib.h>

#include "core/constraints/run/digits.h"
#include "core/constraints/run/run.h"

enum { MOST_SPELT_OUT = 8 };

struct wording {
    pm_context *context;
    const pm_constraint *run;
    const pm_set *domains;
    struct progress progress;
    const char *text;
};

const char *values_text(pm_context *context, pm_set values, const char *last)
{
    return values ? pm_values_name(context, 0, view_of(&values), last) : "";
}

const char *cells_text(pm_context *context, uint64_t cells, const char *last)
{
    const char *text = "";
    for (size_t i = 0, count = (size_t)pm_count(cells); cells; i++)
        pm_extend(context, &text, "%s%s", pm_comma(i, count, last),
                  pm_variable_name(context, (size_t)pm_pop(&cells)));
    return text;
}

void add_sum_text(pm_context *context, const char **text, pm_set values)
{
    while (values) {
        int value = pm_pop(&values);
        pm_extend(context, text, "%d%s", value, values ? "+" : "");
    }
}

/* Of two sums, the first has the smallest value that is in just one. */
static int in_reading_order(const void *one, const void *other)
{
    pm_set first = *(const pm_set *)one;
    pm_set difference = first ^ *(const pm_set *)other;
    if (!difference)
        return 0;
    return first & difference & -difference ? -1 : 1;
}

void add_sums_text(pm_context *context, const char **text, const pm_set *sums, size_t count,
                   pm_set except)
{
    pm_set *sorted = pm_scratch(context, count, sizeof *sums);
    for (size_t i = 0; i < count; i++)
        sorted[i] = sums[i];
    qsort(sorted, count, sizeof *sorted, in_reading_order);
    for (size_t i = 0; i < count; i++) {
        pm_extend(context, text, "%s", pm_comma(i, count, " or "));
        add_sum_text(context, text, sorted[i] & ~except);
    }
}

static const char *cells_in_words(pm_context *context, size_t count)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    if (count > MOST_DIGITS)
        return pm_phrase(context, "%zu cells", count);
    return pm_phrase(context, "%s cell%s", words[count], count == 1 ? "" : "s");
}

static pm_set declared(const pm_context *context, size_t cell)
{
    pm_domain domain = pm_first_domain(context, cell);
    return pm_window(&domain, 0);
}

/* Every value, if the run has a cell for each as a row of a Latin square does; else none. */
static pm_set all_if_full(const pm_context *context, const pm_constraint *run)
{
    pm_set values = 0;
    for (size_t i = 0; i < run->count; i++)
        values |= declared(context, i);
    return (size_t)pm_count(values) == run->count ? values : 0;
}

static const char *text_without_sum(pm_context *context, const pm_constraint *run, pm_set values)
{
    if (all_if_full(context, run) & ~values)
        return pm_phrase(context, "%s needs %s, which none of its cells can hold", run->name,
                         values_text(context, all_if_full(context, run) & ~values, " and "));
    return pm_phrase(context, "%s has %s and only %s to put in them", run->name,
                     cells_in_words(context, run->count), values_text(context, values, " and "));
}

/* "A1 across is 20 and has 1 and 8, leaving 11 in two cells". False if nothing is left to make. */
static bool add_remainder(struct wording *wording)
{
    const pm_constraint *run = wording->run;
    struct progress progress = wording->progress;
    pm_context *context = wording->context;
    const char **text = &wording->text;
    long long rest = run->number - progress.placed_sum;
    pm_extend(context, text, "%s is %lld", run->name, (long long)run->number);
    if (!progress.open || (progress.placed && rest < 0)) {
        pm_extend(context, text, "%s", progress.open ? ", but already has " : ", but has ");
        add_sum_text(context, text, progress.placed);
        if (pm_is_open(progress.placed))
            pm_extend(context, text, " = %lld", (long long)progress.placed_sum);
        return false;
    }
    if (progress.placed)
        pm_extend(context, text, " and has %s, leaving %lld",
                  values_text(wording->context, progress.placed, " and "), rest);
    if (progress.placed && pm_is_single(progress.open))
        pm_extend(context, text, " for %s", cells_text(wording->context, progress.open, ""));
    else
        pm_extend(context, text, " in %s",
                  cells_in_words(wording->context, pm_count(progress.open)));
    return true;
}

const char *remainder_text(pm_context *context, const pm_constraint *run, const pm_set *domains)
{
    struct wording wording = {context, run, domains, run_progress(run, domains), ""};
    add_remainder(&wording);
    return wording.text;
}

/* The combinations that would be live if the open cells had no pencil marks. */
static struct combinations without_marks(const struct wording *wording)
{
    pm_set blank[LONGEST_RUN] = {0};
    for (size_t i = 0; i < wording->run->count; i++)
        blank[i] =
            wording->progress.open >> i & 1 ? declared(wording->context, i) : wording->domains[i];
    return live_combinations(wording->context, wording->run, blank);
}

/* "; as no cell can be 2 or 5, and C1 is 3 or 4,": enough to strike out each dead combination. */
static void add_obstacles(struct wording *wording, const struct combinations *possible)
{
    const pm_constraint *run = wording->run;
    pm_set values = run_values(run, wording->domains);
    pm_set missing = 0;
    uint64_t cells = 0;
    for (size_t i = 0; i < possible->count; i++) {
        pm_set absent = possible->live[i] & ~values;
        missing |= absent & missing ? 0 : absent & -absent;
    }
    for (size_t i = 0; i < possible->count; i++) {
        pm_set combination = possible->live[i];
        uint64_t unfit = wording->progress.open & ~run_places(run, wording->domains, combination);
        cells |= combination & missing || unfit & cells ? 0 : unfit & -unfit;
    }
    pm_context *context = wording->context;
    const char **text = &wording->text;
    pm_extend(context, text, "; as ");
    if (missing)
        pm_extend(context, text, "no cell of it can be %s, ",
                  values_text(wording->context, missing, " or "));
    for (bool first = !missing; cells; first = false) {
        size_t cell = (size_t)pm_pop(&cells);
        pm_extend(context, text, "%s%s is %s, ", first || cells ? "" : "and ",
                  pm_variable_name(wording->context, cell),
                  values_text(wording->context, wording->domains[cell], " or "));
    }
}

static void add_choices(struct wording *wording, const struct combinations *combinations,
                        pm_set values)
{
    pm_context *context = wording->context;
    const char **text = &wording->text;
    size_t count = combinations->count;
    if (count == 0) {
        pm_extend(context, text, "cannot be made");
    } else if (count > MOST_SPELT_OUT) {
        bool in_all = values & combinations->in_all;
        pm_extend(context, text, "has %zu combinations, %s with %s", count, in_all ? "all" : "none",
                  values_text(wording->context, values, in_all ? " and " : " or "));
    } else {
        pm_extend(context, text, "can only be ");
        add_sums_text(context, text, combinations->live, count, wording->progress.placed);
    }
}

const char *combinations_text(pm_context *context, const pm_constraint *run, const pm_set *domains,
                              const struct combinations *combinations, pm_set values)
{
    if (!combinations->listed)
        return text_without_sum(context, run, run_values(run, domains));
    struct wording wording = {context, run, domains, run_progress(run, domains), ""};
    const char **text = &wording.text;
    if (wording.progress.repeats) /* taking off what is placed would count a value twice */
        wording.progress = (struct progress){.open = pm_range(0, (int64_t)run->count - 1)};
    if (!add_remainder(&wording))
        return *text;
    if (pm_is_single(wording.progress.open)) {
        if (wording.progress.placed & pm_only(run->number - wording.progress.placed_sum))
            pm_extend(context, text, ", which would be a repeat");
        else if (!combinations->in_some)
            pm_extend(context, text, ", which cannot hold that");
        return *text;
    }
    struct combinations possible = without_marks(&wording);
    if (possible.listed && !possible.count)
        return pm_phrase(context, "%s, which no different%s values add up to", *text,
                         wording.progress.placed ? ", unused" : "");
    if (!possible.listed) {
        pm_extend(context, text, ", which from these candidates ");
    } else if (possible.count == combinations->count) {
        pm_extend(context, text, ", which ");
    } else {
        add_obstacles(&wording, &possible);
        pm_extend(context, text, "that ");
    }
    add_choices(&wording, combinations, values);
    return *text;
}

const char *requirement_text(pm_context *context, const pm_constraint *run, const pm_set *domains,
                             const struct combinations *combinations, pm_set values)
{
    const char *needed = values_text(context, values, " and ");
    if (all_if_full(context, run))
        return pm_phrase(context, "%s needs %s", run->name, needed);
    return pm_phrase(context, "%s; it needs %s",
                     combinations_text(context, run, domains, combinations, values), needed);
}
