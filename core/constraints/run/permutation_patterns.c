/* The cases of `permutation` that solvers know by name: naked and hidden pairs, triples and more.
 */
#include "core/constraints/run/reading.h"

enum { MOST_FOR_PATTERNS = 16 };

/* The next subset of `whole`, counting upward; 0 after the last. */
static uint64_t next_subset(uint64_t subset, uint64_t whole)
{
    return (subset - whole) & whole;
}

static void keep_only(const struct reading *reading, uint64_t cells, pm_set values)
{
    while (cells)
        reading->domains[pm_pop(&cells)] &= values;
}

static const char *pattern_name(pm_context *context, int size)
{
    static const char *const names[] = {"", "single", "pair", "triple", "quad"};
    return size <= 4 ? names[size] : pm_phrase(context, "set of %d", size);
}

/* Some cells have only as many values between them as they need, so no other cell can have one. */
static bool say_naked(const struct reading *reading, int size)
{
    uint64_t all = pm_range(0, (int64_t)reading->run->count - 1);
    uint64_t among = 0;
    for (size_t i = 0; i < reading->run->count; i++) {
        pm_set domain = reading->domains[i];
        among |= (uint64_t)(pm_is_open(domain) && pm_count(domain) <= size) << i;
    }
    if (pm_count(among) > MOST_FOR_PATTERNS)
        return false;
    bool found = false;
    for (uint64_t cells = 0; (cells = next_subset(cells, among));) {
        pm_set values = pm_count(cells) == size ? values_in(reading, cells) : 0;
        if (pm_count(values) != size || !(values_in(reading, all & ~cells) & values))
            continue;
        keep_only(reading, all & ~cells, ~values);
        pm_say(reading->context, "In %s, %s hold %s between them (a naked %s)", reading->run->name,
               cells_text(reading->context, cells, " and "),
               values_text(reading->context, values, " and "),
               pattern_name(reading->context, size));
        found = true;
    }
    return found;
}

/* Some values that the run must hold have only as many cells, which then hold nothing else. */
static bool say_hidden(const struct reading *reading, int size)
{
    const pm_constraint *run = reading->run;
    pm_set among = 0;
    for (pm_set rest = reading->combinations.in_all & ~reading->progress.placed; rest;) {
        pm_set value = pm_only(pm_pop(&rest));
        among |= pm_count(run_places(run, reading->domains, value)) <= size ? value : 0;
    }
    if (pm_count(among) > MOST_FOR_PATTERNS)
        return false;
    bool found = false;
    for (pm_set values = 0; (values = next_subset(values, among));) {
        uint64_t cells = pm_count(values) == size ? run_places(run, reading->domains, values) : 0;
        if (pm_count(cells) != size || !(values_in(reading, cells) & ~values))
            continue;
        const char *requirement = requirement_text(reading->context, run, reading->domains,
                                                   &reading->combinations, values);
        keep_only(reading, cells, values);
        pm_say(reading->context, "%s, which only %s can hold (a hidden %s)", requirement,
               cells_text(reading->context, cells, " and "), pattern_name(reading->context, size));
        found = true;
    }
    return found;
}

bool say_patterns(const struct reading *reading)
{
    for (int size = 1; size < pm_count(reading->progress.open); size++)
        if (say_naked(reading, size) || say_hidden(reading, size))
            return true;
    return false;
}

uint64_t crowded_cells(const struct reading *reading, uint64_t open, pm_set values)
{
    uint64_t fewest = 0;
    if (pm_count(open) > MOST_FOR_PATTERNS)
        return 0;
    for (uint64_t cells = 0; (cells = next_subset(cells, open));)
        if (pm_count(values_in(reading, cells) & values) < pm_count(cells) &&
            (!fewest || pm_count(cells) < pm_count(fewest)))
            fewest = cells;
    return fewest;
}

bool say_crowding(const struct reading *reading)
{
    uint64_t cells = crowded_cells(reading, reading->progress.open, ~(pm_set)0);
    if (cells)
        pm_say(reading->context, "In %s, the %d cells %s have only %s between them",
               reading->run->name, pm_count(cells), cells_text(reading->context, cells, " and "),
               values_text(reading->context, values_in(reading, cells), " and "));
    return cells != 0;
}
