/* `permutation` for a reader. Nobody checks thirty fillings with a pencil, so it looks first for
 * the patterns that solvers know, and only then argues one cell at a time. */
#include <string.h>

#include "core/base/bitset.h"
#include "core/propagators/run.h"

enum { LARGEST_PATTERN = 4, MOST_OPEN_FOR_PATTERNS = 16 };

static const char *const pattern_names[] = {"", "single", "pair", "triple", "quad"};

struct reading {
    pm_context *context;
    struct arena *arena;
    const pm_constraint *run;
    pm_set *domains;
    uint64_t open; /* cells */
    pm_set placed; /* values */
    int64_t placed_sum;
};

/* The next subset of `whole`, counting upward; 0 after the last. */
static uint64_t next_subset(uint64_t subset, uint64_t whole)
{
    return (subset - whole) & whole;
}

static pm_set values_in(const struct reading *reading, uint64_t cells)
{
    pm_set values = 0;
    while (cells)
        values |= reading->domains[set_pop(&cells)];
    return values;
}

static void keep_only(const struct reading *reading, uint64_t cells, pm_set values)
{
    while (cells)
        reading->domains[set_pop(&cells)] &= values;
}

/* Some cells have only as many values between them as they need, so no other cell can have one. */
static bool say_naked(const struct reading *reading, int size)
{
    uint64_t all = set_range(0, (int64_t)reading->run->count - 1);
    uint64_t among = size == 1 ? all & ~reading->open : reading->open;
    bool found = false;
    if (set_size(among) > MOST_OPEN_FOR_PATTERNS)
        return false;
    for (uint64_t cells = 0; (cells = next_subset(cells, among));) {
        pm_set values = set_size(cells) == size ? values_in(reading, cells) : 0;
        if (set_size(values) != size || !(values_in(reading, all & ~cells) & values))
            continue;
        keep_only(reading, all & ~cells, ~values);
        const char *names = cells_text(reading->context, cells, " and ");
        const char *held = values_text(reading->arena, values, " and ");
        if (size == 1)
            pm_say(reading->context, "%s has %s at %s", reading->run->name, held, names);
        else
            pm_say(reading->context, "In %s, %s hold %s between them (a naked %s)",
                   reading->run->name, names, held, pattern_names[size]);
        found = true;
    }
    return found;
}

/* Some values that the run must hold have only as many cells, which then hold nothing else. */
static bool say_hidden(const struct reading *reading, int size)
{
    const pm_constraint *run = reading->run;
    struct combinations combinations = live_combinations(reading->context, run, reading->domains);
    pm_set required = combinations.in_some ? combinations.in_all & ~reading->placed : 0;
    bool found = false;
    if (set_size(required) > MOST_OPEN_FOR_PATTERNS)
        return false;
    for (pm_set values = 0; (values = next_subset(values, required));) {
        uint64_t cells = set_size(values) == size ? run_places(run, reading->domains, values) : 0;
        if (set_size(cells) != size || !(values_in(reading, cells) & ~values))
            continue;
        const char *subject = run->name;
        if (combinations.listed)
            subject = arena_format(
                reading->arena, "%s; it",
                combinations_text(reading->context, run, reading->domains, &combinations));
        keep_only(reading, cells, values);
        pm_say(reading->context, "%s needs %s, which only %s can hold (a hidden %s)", subject,
               values_text(reading->arena, values, " and "),
               cells_text(reading->context, cells, " and "), pattern_names[size]);
        found = true;
    }
    return found;
}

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

/* "A1 across needs 12 more from" */
static const char *what_is_needed(const struct reading *reading)
{
    const pm_constraint *run = reading->run;
    if (!run_has_sum(run))
        return arena_format(reading->arena, "%s needs different values in", run->name);
    return arena_format(reading->arena, "%s needs %lld%s from", run->name,
                        (long long)(run->number - reading->placed_sum),
                        reading->placed ? " more" : "");
}

static void say_cell(const struct reading *reading, size_t cell, pm_set kept)
{
    pm_context *context = reading->context;
    uint64_t others = reading->open & ~pm_only((int64_t)cell);
    const char *name = pm_variable_name(context, cell);
    const char *lost = values_text(reading->arena, reading->domains[cell] & ~kept, " or ");
    const char *rest = with_candidates(reading, others);
    reading->domains[cell] = kept;
    if (!others)
        pm_say(context, "%s %s", what_is_needed(reading), name);
    else if (!run_has_sum(reading->run))
        pm_say(context, "In %s, %s in %s would leave too few values for %s", reading->run->name,
               lost, name, rest);
    else
        pm_say(context, "%s %s, and with %s in %s, %s cannot make up the rest without a repeat",
               what_is_needed(reading), cells_text(context, reading->open, " and "), lost, name,
               rest);
}

/* With two cells open, each value of one fixes the other. */
static void say_pairs(const struct reading *reading, const pm_set *kept)
{
    int first = pm_min(reading->open);
    int second = pm_max(reading->open);
    const char *cells = with_candidates(reading, reading->open);
    struct text sums = {.arena = reading->arena};
    size_t count = (size_t)set_size(kept[first]);
    for (size_t i = 0; i < count; i++) {
        int value = set_nth(kept[first], (uint32_t)i);
        text_add_separator(&sums, i, count, " or ");
        text_add_format(&sums, "%d+%d", value,
                        (int)(reading->run->number - reading->placed_sum) - value);
    }
    reading->domains[first] = kept[first];
    reading->domains[second] = kept[second];
    pm_say(reading->context, "%s %s, which can only be %s", what_is_needed(reading), cells,
           text_string(&sums));
}

static void say_impossible(const struct reading *reading)
{
    const pm_constraint *run = reading->run;
    if ((size_t)set_size(reading->placed) + (size_t)set_size(reading->open) < run->count)
        pm_say(reading->context, "%s repeats a value", run->name);
    else if (reading->open)
        pm_say(reading->context, "%s %s, which cannot be done without a repeat",
               what_is_needed(reading), with_candidates(reading, reading->open));
    else
        pm_say(reading->context, "%s must make %lld, but its cells make %lld", run->name,
               (long long)run->number, (long long)reading->placed_sum);
}

bool permutation_explained(pm_context *context, const pm_constraint *run, pm_set *domains)
{
    struct reading reading = {context, &context->scratch, run, domains, 0, 0, 0};
    for (size_t i = 0; i < run->count; i++) {
        if (set_is_open(domains[i])) {
            reading.open |= pm_only((int64_t)i);
        } else {
            reading.placed |= domains[i];
            reading.placed_sum += pm_min(domains[i]);
        }
    }
    pm_set kept[LONGEST_RUN];
    memcpy(kept, domains, run->count * sizeof *kept);
    if (!permutation_plain(context, run, kept)) {
        say_impossible(&reading);
        return false;
    }
    if (set_size(reading.open) == 2 && run_has_sum(run)) {
        say_pairs(&reading, kept);
        return true;
    }
    for (int size = 1; size <= LARGEST_PATTERN; size++)
        if (say_naked(&reading, size) || say_hidden(&reading, size))
            return true;
    for (size_t i = 0; i < run->count; i++)
        if (kept[i] != domains[i])
            say_cell(&reading, i, kept[i]);
    return true;
}
