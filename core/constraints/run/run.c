/* The two stock constraints that are runs: different values, with a sum or without. */
#include "core/constraints/run/run.h"

#include "core/constraints/different/different.h"
#include "core/constraints/run/digits.h"

bool run_holds(const pm_constraint *run, const int *values)
{
    pm_set seen = 0;
    pm_set repeated = 0;
    int64_t sum = 0;
    for (size_t i = 0; i < run->count; i++) {
        repeated |= seen & (pm_set)1 << values[i];
        seen |= (pm_set)1 << values[i];
        sum += values[i];
    }
    return !repeated && (!run_has_sum(run) || sum == run->number);
}

struct progress run_progress(const pm_constraint *run, const pm_set *domains)
{
    struct progress progress = {0};
    for (size_t i = 0; i < run->count; i++) {
        if (pm_is_open(domains[i])) {
            progress.open |= (uint64_t)1 << i;
        } else {
            progress.repeats |= (progress.placed & domains[i]) != 0;
            progress.placed |= domains[i];
            progress.placed_sum += pm_min(domains[i]);
        }
    }
    return progress;
}

static pm_set usable_digits(const pm_constraint *run)
{
    return (uint64_t)run->number <= LARGEST_SUM ? digit_tables->usable[run->count][run->number]
                                                : ALL_DIGITS;
}

static const pm_technique *const techniques[] = {&unique_digit, &sum_combination, &required_digit,
                                                 &sum_bounds,   &permutation,     NULL};

/* Once the quick filter has run, placed values have left the open cells' domains, so only their sum
 * still matters. */
#define RUN_RULE(rule_name, quick_filter, ...)                                                     \
    {                                                                                              \
        .size = sizeof(pm_rule), .name = rule_name, .holds = run_holds, .techniques = techniques,  \
        .quick = &(const pm_technique){.size = sizeof(pm_technique),                               \
                                       .filter = quick_filter,                                     \
                                       .idempotent = true},                                        \
        .residue = fixed_sum, .shortcut = &partner, __VA_ARGS__                                    \
    }

static const pm_rule different = RUN_RULE("different", filter_singles, .usable = NULL);

bool is_all_different(const pm_rule *rule)
{
    return rule->holds == all_differ || (rule->holds == run_holds && rule->name == different.name);
}

enum version { PLAIN, PORTABLE, AVX2 };
static const pm_rule sums[] = {
    RUN_RULE("sum", permutation_plain, .partly_left_out = true),
    RUN_RULE("sum", permutation_portable, .partly_left_out = true, .usable = usable_digits),
    RUN_RULE("sum", permutation_avx2, .partly_left_out = true, .usable = usable_digits),
};
static const struct run_sum versions[] = {{.permutation = permutation_plain},
                                          {.permutation = permutation_portable},
                                          {.permutation = permutation_avx2}};

const struct run_sum *run_sum_for(pm_set values, size_t count)
{
    return &versions[!fits_digits(values, count) ? PLAIN : has_avx2() ? AVX2 : PORTABLE];
}

/* Every value that the cells were declared with. */
static pm_set values_of(pm_puzzle *puzzle, const int *variables, size_t count)
{
    if (count > LONGEST_RUN)
        pm_misuse(puzzle, "%zu variables cannot all differ: there are only 64 values", count);
    pm_set values = 0;
    for (size_t i = 0; variables && i < count; i++) {
        pm_domain declared = pm_declared(puzzle, variables[i]);
        values |= pm_range(declared.min, declared.max);
    }
    return values;
}

pm_constraint *pm_add_different(pm_puzzle *puzzle, const int *variables, size_t count)
{
    for (size_t i = 0; variables && i < count; i++)
        if (i == LONGEST_RUN || pm_is_wide(puzzle, variables[i]))
            return add_wide_different(puzzle, variables, count);
    return pm_add_constraint(puzzle, &different, variables, count, 0, NULL);
}

pm_constraint *pm_add_different_sum(pm_puzzle *puzzle, const int *variables, size_t count, int sum)
{
    if (sum < 0)
        pm_misuse(puzzle, "a sum of different values cannot be %d", sum);
    const struct run_sum *version = run_sum_for(values_of(puzzle, variables, count), count);
    return pm_add_constraint(puzzle, &sums[version - versions], variables, count, sum, version);
}
