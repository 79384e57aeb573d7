/* `permutation` for a reader. Nobody checks thirty fillings with a pencil, so it looks first for
 * the patterns that solvers know, then for a very few fillings, and only then argues by cells. */
#include <string.h>

#include "core/base/bitset.h"
#include "core/propagators/run.h"
#include "core/propagators/stock.h"
#include "core/propagators/support.h"

enum { MOST_FOR_PATTERNS = 16, MOST_OPEN_TO_LIST = 4, MOST_LISTED = 3, MOST_TO_TRY = 4096 };

struct reading {
    pm_context *context;
    struct arena *arena;
    const pm_constraint *run;
    pm_set *domains;
    struct tally tally;
    struct combinations combinations;
    pm_set kept[LONGEST_RUN]; /* what `permutation` leaves */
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

static const char *pattern_name(struct arena *arena, int size)
{
    static const char *const names[] = {"", "single", "pair", "triple", "quad"};
    return size <= 4 ? names[size] : arena_format(arena, "set of %d", size);
}

/* Some cells have only as many values between them as they need, so no other cell can have one. */
static bool say_naked(const struct reading *reading, int size)
{
    uint64_t all = set_range(0, (int64_t)reading->run->count - 1);
    uint64_t among = 0;
    for (size_t i = 0; i < reading->run->count; i++) {
        pm_set domain = reading->domains[i];
        among |= (uint64_t)(set_is_open(domain) && set_size(domain) <= size) << i;
    }
    if (set_size(among) > MOST_FOR_PATTERNS)
        return false;
    bool found = false;
    for (uint64_t cells = 0; (cells = next_subset(cells, among));) {
        pm_set values = set_size(cells) == size ? values_in(reading, cells) : 0;
        if (set_size(values) != size || !(values_in(reading, all & ~cells) & values))
            continue;
        keep_only(reading, all & ~cells, ~values);
        pm_say(reading->context, "In %s, %s hold %s between them (a naked %s)", reading->run->name,
               cells_text(reading->context, cells, " and "),
               values_text(reading->arena, values, " and "), pattern_name(reading->arena, size));
        found = true;
    }
    return found;
}

/* Some values that the run must hold have only as many cells, which then hold nothing else. */
static bool say_hidden(const struct reading *reading, int size)
{
    const pm_constraint *run = reading->run;
    pm_set among = 0;
    for (pm_set rest = reading->combinations.in_all & ~reading->tally.placed; rest;) {
        pm_set value = pm_only(set_pop(&rest));
        among |= set_size(run_places(run, reading->domains, value)) <= size ? value : 0;
    }
    if (set_size(among) > MOST_FOR_PATTERNS)
        return false;
    bool found = false;
    for (pm_set values = 0; (values = next_subset(values, among));) {
        uint64_t cells = set_size(values) == size ? run_places(run, reading->domains, values) : 0;
        if (set_size(cells) != size || !(values_in(reading, cells) & ~values))
            continue;
        const char *requirement = requirement_text(reading->context, run, reading->domains,
                                                   &reading->combinations, values);
        keep_only(reading, cells, values);
        pm_say(reading->context, "%s, which only %s can hold (a hidden %s)", requirement,
               cells_text(reading->context, cells, " and "), pattern_name(reading->arena, size));
        found = true;
    }
    return found;
}

static bool say_patterns(const struct reading *reading)
{
    for (int size = 1; size < set_size(reading->tally.open); size++)
        if (say_naked(reading, size) || say_hidden(reading, size))
            return true;
    return false;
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

/* "A1 across needs 12 more from E1 (1, 2 or 4) and F1 (8 or 9)" */
static const char *what_is_needed(const struct reading *reading)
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
        if (!((const struct constraint *)run)->rule->face.holds(run, values))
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

/* "with 3 or 4 in B1 the others must make 17 or 16", in the order of the values. */
static void say_cell(const struct reading *reading, size_t cell)
{
    const pm_constraint *run = reading->run;
    pm_set lost = reading->domains[cell] & ~reading->kept[cell];
    struct text text = {.arena = reading->arena};
    text_add_format(&text, "%s; %s in %s would leave ", what_is_needed(reading),
                    values_text(reading->arena, lost, " or "),
                    pm_variable_name(reading->context, cell));
    long long rest = run->number - reading->tally.placed_sum;
    if (!run_has_sum(run)) {
        text_add(&text, "too few values for the others");
    } else {
        size_t count = (size_t)set_size(lost);
        bool is_range = count > 3 && lost == set_range(pm_min(lost), pm_max(lost));
        if (is_range)
            text_add_format(&text, "%lld to %lld", rest - pm_max(lost), rest - pm_min(lost));
        for (size_t i = 0; i < count && !is_range; i++) {
            text_add_separator(&text, i, count, " or ");
            text_add_format(&text, "%lld", rest - set_pop(&lost));
        }
        text_add(&text, ", which the others cannot make without a repeat");
    }
    reading->domains[cell] = reading->kept[cell];
    pm_say(reading->context, "%s", text_string(&text));
}

/* The fewest open cells that have too few values between them, or none. */
static uint64_t crowded_cells(const struct reading *reading)
{
    uint64_t open = reading->tally.open;
    uint64_t fewest = 0;
    if (set_size(open) > MOST_FOR_PATTERNS)
        return 0;
    for (uint64_t cells = 0; (cells = next_subset(cells, open));)
        if (set_size(values_in(reading, cells)) < set_size(cells) &&
            (!fewest || set_size(cells) < set_size(fewest)))
            fewest = cells;
    return fewest;
}

static void say_impossible(const struct reading *reading)
{
    pm_context *context = reading->context;
    const pm_constraint *run = reading->run;
    uint64_t crowded = crowded_cells(reading);
    if (!reading->combinations.in_some)
        pm_say(context, "%s",
               combinations_text(context, run, reading->domains, &reading->combinations, 0));
    else if (crowded)
        pm_say(context, "In %s, the %d cells %s have only %s between them", run->name,
               set_size(crowded), cells_text(context, crowded, " and "),
               values_text(reading->arena, values_in(reading, crowded), " and "));
    else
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
    if (say_patterns(&reading) || say_fillings(&reading))
        return true;
    for (size_t i = 0; i < run->count; i++)
        if (reading.kept[i] != domains[i])
            say_cell(&reading, i);
    return true;
}
