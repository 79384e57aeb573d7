/* The stock linear constraint: a sum with coefficients, equal to a total or bounded by it. */
#include "core/constraints/linear.h"

/* No sum of terms, less a total, then overflows 64 bits. */
#define LARGEST_TOTAL ((int64_t)1 << 61)

static bool holds(const pm_constraint *sum, const int *values)
{
    const struct linear *linear = sum->data;
    int64_t total = 0;
    for (size_t i = 0; i < sum->count; i++)
        total += linear->coefficients[i] * values[i];
    return (linear->relation == PM_AT_LEAST || total <= sum->number) &&
           (linear->relation == PM_AT_MOST || total >= sum->number);
}

static const pm_technique *const techniques[] = {&sum_bounds, NULL};
static const pm_rule linear_rule = {.size = sizeof(pm_rule),
                                    .name = "linear",
                                    .holds = holds,
                                    .techniques = techniques,
                                    .quick = &sum_bounds,
                                    .residue = fixed_sum};

static bool within(int64_t number, int64_t limit)
{
    return number >= -limit && number <= limit;
}

pm_constraint *pm_add_linear(pm_puzzle *puzzle, const int *variables, size_t count,
                             const int64_t *coefficients, pm_relation relation, int64_t total)
{
    if ((unsigned)relation > PM_AT_LEAST)
        pm_misuse(puzzle, "a linear constraint has an unknown relation");
    int64_t *kept = pm_alloc(puzzle, count, sizeof *kept);
    struct linear *linear = pm_alloc(puzzle, 1, sizeof *linear);
    *linear = (struct linear){kept, relation};
    pm_constraint *sum = pm_add_constraint(puzzle, &linear_rule, variables, count, total, linear);

    int64_t room = LARGEST_TOTAL;
    for (size_t i = 0; i < count; i++) {
        pm_domain declared = pm_declared(puzzle, variables[i]);
        int64_t largest = 1 + (declared.max > -declared.min ? declared.max : -declared.min);
        kept[i] = coefficients ? coefficients[i] : 1;
        if (!within(kept[i], room / largest) || !within(total, LARGEST_TOTAL))
            pm_misuse(puzzle, "a linear constraint has numbers too large for 64 bits");
        room -= (kept[i] < 0 ? -kept[i] : kept[i]) * largest;
    }
    return sum;
}
