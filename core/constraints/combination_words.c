/* A run's live combinations in words, as a solver thinks of them: take off what is placed, list
 * the ways to make the rest, and say what strikes out any that are missing. */
#include <stdlib.h>

#include "core/base/bitset.h"
#include "core/constraints/digits.h"
#include "core/constraints/run.h"
#include "core/engine/words.h"
#include "library/puzzle/puzzle.h"

enum { MOST_SPELT_OUT = 8 };

struct wording {
    pm_context *context;
    struct arena *arena;
    const pm_constraint *run;
    const pm_set *domains;
    struct tally tally;
    struct text text;
};

void add_sum_text(struct text *text, pm_set values)
{
    while (values) {
        int value = set_pop(&values);
        text_add_format(text, "%d%s", value, values ? "+" : "");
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

void add_sums_text(struct text *text, const pm_set *sums, size_t count, pm_set except)
{
    pm_set *sorted = arena_copy(text->arena, sums, count, sizeof *sums);
    qsort(sorted, count, sizeof *sorted, in_reading_order);
    for (size_t i = 0; i < count; i++) {
        text_add_separator(text, i, count, " or ");
        add_sum_text(text, sorted[i] & ~except);
    }
}

static const char *cells_in_words(struct arena *arena, size_t count)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    if (count > MOST_DIGITS)
        return arena_format(arena, "%zu cells", count);
    return arena_format(arena, "%s cell%s", words[count], count == 1 ? "" : "s");
}

static pm_set declared(const pm_constraint *run, size_t cell)
{
    const struct constraint *whole = (const struct constraint *)run;
    return whole->puzzle->model.variables.items[whole->variables[cell]].declared;
}

/* Every value, if the run has a cell for each as a row of a Latin square does; else none. */
static pm_set all_if_full(const pm_constraint *run)
{
    pm_set values = 0;
    for (size_t i = 0; i < run->count; i++)
        values |= declared(run, i);
    return (size_t)set_size(values) == run->count ? values : 0;
}

static const char *text_without_sum(struct arena *arena, const pm_constraint *run, pm_set values)
{
    if (all_if_full(run) & ~values)
        return arena_format(arena, "%s needs %s, which none of its cells can hold", run->name,
                            values_text(arena, all_if_full(run) & ~values, " and "));
    return arena_format(arena, "%s has %s and only %s to put in them", run->name,
                        cells_in_words(arena, run->count), values_text(arena, values, " and "));
}

/* "A1 across is 20 and has 1 and 8, leaving 11 in two cells". False if nothing is left to make. */
static bool add_remainder(struct wording *wording)
{
    const pm_constraint *run = wording->run;
    struct tally tally = wording->tally;
    struct text *text = &wording->text;
    long long rest = run->number - tally.placed_sum;
    text_add_format(text, "%s is %lld", run->name, (long long)run->number);
    if (!tally.open || (tally.placed && rest < 0)) {
        text_add(text, tally.open ? ", but already has " : ", but has ");
        add_sum_text(text, tally.placed);
        if (set_is_open(tally.placed))
            text_add_format(text, " = %lld", (long long)tally.placed_sum);
        return false;
    }
    if (tally.placed)
        text_add_format(text, " and has %s, leaving %lld",
                        values_text(wording->arena, tally.placed, " and "), rest);
    if (tally.placed && pm_is_single(tally.open))
        text_add_format(text, " for %s", cells_text(wording->context, tally.open, ""));
    else
        text_add_format(text, " in %s", cells_in_words(wording->arena, set_size(tally.open)));
    return true;
}

/* The combinations that would be live if the open cells had no pencil marks. */
static struct combinations without_marks(const struct wording *wording)
{
    pm_set blank[LONGEST_RUN] = {0};
    for (size_t i = 0; i < wording->run->count; i++)
        blank[i] = wording->tally.open >> i & 1 ? declared(wording->run, i) : wording->domains[i];
    return live_combinations(wording->context, wording->run, blank);
}

/* "; as no cell can be 2 or 5, and C1 is 3 or 4,": enough to strike out each dead combination. */
static void add_obstacles(struct wording *wording, const struct combinations *possible)
{
    const pm_constraint *run = wording->run;
    pm_set values = run_values(run, wording->domains);
    pm_set missing = 0;
    uint64_t cells = 0;
    for (size_t i = 0; i < possible->live.count; i++) {
        pm_set absent = possible->live.items[i] & ~values;
        missing |= absent & missing ? 0 : absent & -absent;
    }
    for (size_t i = 0; i < possible->live.count; i++) {
        pm_set combination = possible->live.items[i];
        uint64_t unfit = wording->tally.open & ~run_places(run, wording->domains, combination);
        cells |= combination & missing || unfit & cells ? 0 : unfit & -unfit;
    }
    struct text *text = &wording->text;
    text_add(text, "; as ");
    if (missing)
        text_add_format(text, "no cell of it can be %s, ",
                        values_text(wording->arena, missing, " or "));
    for (bool first = !missing; cells; first = false) {
        size_t cell = (size_t)set_pop(&cells);
        text_add_format(text, "%s%s is %s, ", first || cells ? "" : "and ",
                        pm_variable_name(wording->context, cell),
                        values_text(wording->arena, wording->domains[cell], " or "));
    }
}

static void add_choices(struct wording *wording, const struct combinations *combinations,
                        pm_set values)
{
    struct text *text = &wording->text;
    size_t count = combinations->live.count;
    if (count == 0) {
        text_add(text, "cannot be made");
    } else if (count > MOST_SPELT_OUT) {
        bool in_all = values & combinations->in_all;
        text_add_format(text, "has %zu combinations, %s with %s", count, in_all ? "all" : "none",
                        values_text(wording->arena, values, in_all ? " and " : " or "));
    } else {
        text_add(text, "can only be ");
        add_sums_text(text, combinations->live.items, count, wording->tally.placed);
    }
}

const char *combinations_text(pm_context *context, const pm_constraint *run, const pm_set *domains,
                              const struct combinations *combinations, pm_set values)
{
    struct arena *arena = &context->scratch;
    if (!combinations->listed)
        return text_without_sum(arena, run, run_values(run, domains));
    struct wording wording = {context,         arena, run, domains, run_tally(run, domains),
                              {.arena = arena}};
    struct text *text = &wording.text;
    if (wording.tally.repeats) /* taking off what is placed would count a value twice */
        wording.tally = (struct tally){.open = set_range(0, (int64_t)run->count - 1)};
    if (!add_remainder(&wording))
        return text_string(text);
    if (pm_is_single(wording.tally.open)) {
        if (wording.tally.placed & pm_only(run->number - wording.tally.placed_sum))
            text_add(text, ", which would be a repeat");
        else if (!combinations->in_some)
            text_add(text, ", which cannot hold that");
        return text_string(text);
    }
    struct combinations possible = without_marks(&wording);
    if (possible.listed && !possible.live.count)
        return arena_format(arena, "%s, which no different%s values add up to", text_string(text),
                            wording.tally.placed ? ", unused" : "");
    if (!possible.listed) {
        text_add(text, ", which from these candidates ");
    } else if (possible.live.count == combinations->live.count) {
        text_add(text, ", which ");
    } else {
        add_obstacles(&wording, &possible);
        text_add(text, "that ");
    }
    add_choices(&wording, combinations, values);
    return text_string(text);
}

const char *requirement_text(pm_context *context, const pm_constraint *run, const pm_set *domains,
                             const struct combinations *combinations, pm_set values)
{
    struct arena *arena = &context->scratch;
    const char *needed = values_text(arena, values, " and ");
    if (all_if_full(run))
        return arena_format(arena, "%s needs %s", run->name, needed);
    return arena_format(arena, "%s; it needs %s",
                        combinations_text(context, run, domains, combinations, values), needed);
}
