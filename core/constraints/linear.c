/* The stock linear constraint: a sum with coefficients, equal to a total or bounded by it. */
#include "core/base/bitset.h"
#include "core/constraints/stock.h"
#include "library/puzzle/puzzle.h"

/* No sum of terms, less a total, then overflows 64 bits. */
#define LARGEST_TOTAL ((int64_t)1 << 61)
#define LARGEST_WEIGHT (LARGEST_TOTAL / 64)

static bool holds(const pm_constraint *sum, const int *values)
{
    const struct linear *linear = sum->data;
    int64_t total = 0;
    for (size_t i = 0; i < sum->count; i++)
        total += linear->coefficients[i] * values[i];
    return (linear->relation == PM_AT_LEAST || total <= sum->number) &&
           (linear->relation == PM_AT_MOST || total >= sum->number);
}

static int64_t placed_sum(const pm_constraint *sum, const pm_set *domains)
{
    const struct linear *linear = sum->data;
    int64_t total = 0;
    for (size_t i = 0; i < sum->count; i++)
        total += set_is_open(domains[i]) ? 0 : linear->coefficients[i] * pm_min(domains[i]);
    return total;
}

static bool filter_to_fixpoint(pm_context *context, const pm_constraint *sum, pm_set *domains)
{
    size_t before;
    size_t after = count_candidates(domains, sum->count);
    do {
        if (!sum_bounds.filter(context, sum, domains))
            return false;
        before = after;
        after = count_candidates(domains, sum->count);
    } while (after < before);
    return true;
}

static const pm_technique *const techniques[] = {&sum_bounds, NULL};

static const pm_rule linear_rule = {
    .size = sizeof(pm_rule), .name = "linear", .holds = holds, .techniques = techniques};

static bool within(int64_t number, int64_t limit)
{
    return number >= -limit && number <= limit;
}

pm_constraint *pm_add_linear(pm_puzzle *puzzle, const int *variables, size_t count,
                             const int64_t *coefficients, pm_relation relation, int64_t total)
{
    if ((unsigned)relation > PM_AT_LEAST)
        puzzle_misuse(puzzle, "a linear constraint has an unknown relation");
    int64_t *kept = NEW(puzzle->arena, int64_t, count);
    int64_t room = LARGEST_WEIGHT;
    for (size_t i = 0; i < count; i++) {
        kept[i] = coefficients ? coefficients[i] : 1;
        if (!within(kept[i], room) || !within(total, LARGEST_TOTAL))
            puzzle_misuse(puzzle, "a linear constraint has numbers too large for 64 bits");
        room -= kept[i] < 0 ? -kept[i] : kept[i];
    }
    struct linear *linear = NEW(puzzle->arena, struct linear, 1);
    *linear = (struct linear){kept, relation};
    pm_constraint *sum = pm_add_constraint(puzzle, &linear_rule, variables, count, total, linear);
    ((struct constraint *)sum)->rule->residue = placed_sum;
    ((struct constraint *)sum)->quick = filter_to_fixpoint;
    return sum;
}
