/* All-different on wide values: the rule, and its singles.
 *
 * A naked single is a variable with one value left, which then leaves the others: textbooks say
 * forward checking, or value consistency. Where there are only as many values as variables, each
 * must be used, and a hidden single is a value with one variable left.
 *
 *     A {100}   B {100,101,102}   C {100,101}      100 leaves B and C; only B can be 102
 *
 * Both go through the values 64 at a time, so n variables over a span of d cost n * d / 64. */
#include "core/constraints/different/different.h"

#include <stdlib.h>
#include <string.h>

enum { WIDEST_SPAN = 1 << 14 }; /* past this, a bit for each value costs more than it saves */

int compare_ints(const void *one, const void *other)
{
    return (*(const int *)one > *(const int *)other) - (*(const int *)one < *(const int *)other);
}

bool all_differ(const pm_constraint *constraint, const int *values)
{
    size_t count = constraint->count;
    int *sorted = pm_scratch(constraint->context, count, sizeof *sorted);
    qsort(memcpy(sorted, values, count * sizeof *values), count, sizeof *sorted, compare_ints);
    for (size_t i = 1; i < count; i++)
        if (sorted[i] == sorted[i - 1])
            return false;
    return true;
}

static void widen(pm_domain *hull, const pm_domain *domain)
{
    hull->min = domain->min < hull->min ? domain->min : hull->min;
    hull->max = domain->max > hull->max ? domain->max : hull->max;
}

static pm_domain hull_of(const pm_domain *domains, size_t count)
{
    pm_domain hull = {.min = PM_LARGEST, .max = -PM_LARGEST};
    for (size_t i = 0; i < count; i++)
        widen(&hull, &domains[i]);
    return hull;
}

static bool remove_placed(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    for (size_t placed = 0; placed < constraint->count; placed++) {
        if (!pm_is_fixed(&domains[placed]))
            continue;
        int value = domains[placed].min;
        bool removed = false;
        for (size_t i = 0; i < constraint->count; i++) {
            if (i == placed || !pm_contains(&domains[i], value))
                continue;
            pm_remove(context, &domains[i], value, value);
            removed |= domains[i].narrowed;
        }
        if (removed && pm_explaining(context))
            pm_say(context, "%s has %s at %s, and cannot repeat a value", constraint->name,
                   pm_value_name(context, placed, value), pm_variable_name(context, placed));
    }
    return true;
}

/* The same in silence, with all the placed values at once, until no more are placed. */
static bool remove_all_placed(pm_context *context, const pm_constraint *constraint,
                              pm_domain *domains)
{
    pm_domain unused = hull_of(domains, constraint->count);
    size_t words = (size_t)(unused.max - unused.min) / 64 + 1;
    pm_set *bits = memset(pm_scratch(context, words, sizeof *bits), 0xff, words * sizeof *bits);
    unused.base = unused.min;
    unused.bits = bits;
    bool *is_done = pm_scratch(context, constraint->count, sizeof *is_done);
    for (;;) {
        bool placed = false;
        for (size_t i = 0; i < constraint->count; i++) {
            if (is_done[i] || !pm_is_fixed(&domains[i]))
                continue;
            if (!pm_contains(&unused, domains[i].min))
                return false;
            int bit = domains[i].min - unused.base;
            bits[bit / 64] &= ~pm_only(bit % 64);
            placed = is_done[i] = true;
        }
        if (!placed)
            return true;
        for (size_t i = 0; i < constraint->count; i++)
            if (!is_done[i] && !pm_intersect(context, &domains[i], &unused))
                return false;
    }
}

/* The values of one window that at least one variable can take, and at least two. */
struct census {
    pm_set once, twice;
};

static struct census *take_census(pm_context *context, const pm_domain *domains, size_t count,
                                  pm_domain hull, size_t *values)
{
    size_t words = (size_t)(hull.max - hull.min) / 64 + 1;
    struct census *census = pm_scratch(context, words, sizeof *census);
    for (size_t i = 0; i < count; i++) {
        for (int word = (domains[i].min - hull.min) / 64; word <= (domains[i].max - hull.min) / 64;
             word++) {
            pm_set window = pm_window(&domains[i], hull.min + 64 * word);
            census[word].twice |= census[word].once & window;
            census[word].once |= window;
        }
    }
    *values = 0;
    for (size_t word = 0; word < words; word++)
        *values += (size_t)pm_count(census[word].once);
    return census;
}

/* The least value of the domain that no other variable can take, or else one above its maximum. */
static int own_value(const pm_domain *domain, const struct census *census, int base)
{
    for (int word = (domain->min - base) / 64; word <= (domain->max - base) / 64; word++) {
        pm_set own = pm_window(domain, base + 64 * word) & ~census[word].twice;
        if (own)
            return base + 64 * word + pm_min(own);
    }
    return domain->max + 1;
}

static bool place_required(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    size_t count = constraint->count;
    pm_domain hull = hull_of(domains, count);
    if ((int64_t)hull.max - hull.min >= WIDEST_SPAN)
        return true;
    size_t values;
    const struct census *census = take_census(context, domains, count, hull, &values);
    if (values < count) {
        pm_say(context, "%s needs %zu different values, and only %zu can be used", constraint->name,
               count, values);
        return false;
    }
    for (size_t i = 0; i < count && values == count; i++) {
        if (pm_is_fixed(&domains[i]))
            continue;
        int value = own_value(&domains[i], census, hull.min);
        if (value > domains[i].max)
            continue;
        pm_keep(&domains[i], value, value);
        if (pm_explaining(context))
            pm_say(context, "%s needs %s, which only %s can hold", constraint->name,
                   pm_value_name(context, i, value), pm_variable_name(context, i));
    }
    return true;
}

static bool both_singles(pm_context *context, const pm_constraint *constraint, pm_domain *domains)
{
    return remove_all_placed(context, constraint, domains) &&
           place_required(context, constraint, domains);
}

static const pm_technique wide_unique_digit = {
    .size = sizeof(pm_technique),
    .name = "unique-digit",
    .summary = "A placed value leaves the other variables that must differ from it. As that may "
               "place another, it cascades: textbooks say arc consistency on ≠.",
    .wide_filter = remove_placed,
    .level = PM_EASY,
    .rank = 10,
};

const pm_technique wide_required_digit = {
    .size = sizeof(pm_technique),
    .name = "required-digit",
    .summary = "A value that must be used, and has only one place left, goes there. Solvers call "
               "it a hidden single.",
    .wide_filter = place_required,
    .level = PM_MEDIUM,
    .rank = 10,
};

static const pm_technique *const techniques[] = {&wide_unique_digit, &wide_required_digit,
                                                 &wide_permutation, NULL};

#define DIFFERENT_RULE(...)                                                                        \
    {                                                                                              \
        .size = sizeof(pm_rule), .name = "different", .holds = all_differ,                         \
        .techniques = techniques,                                                                  \
        .quick = &(const pm_technique){.size = sizeof(pm_technique), __VA_ARGS__},                 \
    }

/* Solving looks for hidden singles only where every value must be used. A variable with no holes
 * can lose a value only once a bound has reached it, so then the filter wakes for bounds. */
static const pm_rule tight = DIFFERENT_RULE(.wide_filter = both_singles);
static const pm_rule loose =
    DIFFERENT_RULE(.wide_filter = remove_all_placed, .wake = PM_ON_FIXED, .idempotent = true);
static const pm_rule scattered = DIFFERENT_RULE(.wide_filter = remove_placed, .wake = PM_ON_BOUNDS);

pm_constraint *add_wide_different(pm_puzzle *puzzle, const int *variables, size_t count)
{
    pm_domain hull = {.min = PM_LARGEST, .max = -PM_LARGEST};
    bool have_holes = true;
    for (size_t i = 0; i < count; i++) {
        pm_domain declared = pm_declared(puzzle, variables[i]);
        widen(&hull, &declared);
        have_holes &= (int64_t)declared.max - declared.min < PM_WIDEST_WITH_HOLES;
    }
    int64_t span = (int64_t)hull.max - hull.min + 1;
    const pm_rule *rule = span > WIDEST_SPAN || !have_holes ? &scattered
                          : span > (int64_t)count           ? &loose
                                                            : &tight;
    return pm_add_constraint(puzzle, rule, variables, count, 0, NULL);
}
