/* The two stock constraints that are runs: different values, with a sum or without. */
#include "core/constraints/run.h"

#include "core/base/bitset.h"
#include "core/constraints/digits.h"
#include "core/constraints/stock.h"
#include "library/puzzle/puzzle.h"

static bool holds(const pm_constraint *run, const int *values)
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

struct tally run_tally(const pm_constraint *run, const pm_set *domains)
{
    struct tally tally = {0};
    for (size_t i = 0; i < run->count; i++) {
        if (set_is_open(domains[i])) {
            tally.open |= (uint64_t)1 << i;
        } else {
            tally.repeats |= (tally.placed & domains[i]) != 0;
            tally.placed |= domains[i];
            tally.placed_sum += pm_min(domains[i]);
        }
    }
    return tally;
}

/* Placed values have left the open cells' domains already, so only their sum still matters. */
static int64_t placed_sum(const pm_constraint *run, const pm_set *domains)
{
    int64_t sum = 0;
    for (size_t i = 0; i < run->count && run_has_sum(run); i++)
        sum += set_is_open(domains[i]) ? 0 : pm_min(domains[i]);
    return sum;
}

static const pm_technique *const techniques[] = {&unique_digit, &sum_combination, &required_digit,
                                                 &sum_bounds,   &permutation,     NULL};

static const pm_rule different = {
    .size = sizeof(pm_rule), .name = "different", .holds = holds, .techniques = techniques};

static const pm_rule different_sum = {
    .size = sizeof(pm_rule), .name = "sum", .holds = holds, .techniques = techniques};

static struct constraint *add_run(pm_puzzle *puzzle, const pm_rule *original, const int *variables,
                                  size_t count, int sum)
{
    if (count > LONGEST_RUN)
        puzzle_misuse(puzzle, "%zu variables cannot all differ: there are only 64 values", count);
    struct constraint *run =
        (struct constraint *)pm_add_constraint(puzzle, original, variables, count, sum, NULL);
    run->rule->residue = placed_sum;
    run->rule->is_run_with_sum = original == &different_sum;
    return run;
}

pm_constraint *pm_add_different(pm_puzzle *puzzle, const int *variables, size_t count)
{
    struct constraint *run = add_run(puzzle, &different, variables, count, 0);
    run->quick = filter_singles;
    return &run->base;
}

pm_constraint *pm_add_different_sum(pm_puzzle *puzzle, const int *variables, size_t count, int sum)
{
    if (sum < 0)
        puzzle_misuse(puzzle, "a sum of different values cannot be %d", sum);
    struct constraint *run = add_run(puzzle, &different_sum, variables, count, sum);
    pm_set values = 0;
    for (size_t i = 0; i < count; i++)
        values |= puzzle->model.variables.items[variables[i]].declared;
    run->quick = fits_digits(values, count) ? permutation_for_digits() : permutation_plain;
    if (fits_digits(values, count) && sum <= LARGEST_SUM)
        run->unusable = ~(pm_set)digit_tables->usable[count][sum];
    return &run->base;
}
