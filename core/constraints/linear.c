/* The stock linear constraint: a sum with coefficients, compared with a total. */
#include "core/constraints/linear.h"

#include "core/constraints/linear_quick.h"

/* No sum of terms, less a total, then overflows 64 bits. */
#define LARGEST_TOTAL ((int64_t)1 << 61)

static bool holds(const pm_constraint *sum, const int *values)
{
    const struct linear *linear = sum->data;
    int64_t total = 0;
    for (size_t i = 0; i < sum->count; i++)
        total += linear->coefficients[i] * values[i];
    return compares(total, linear->relation, sum->number);
}

static bool bound(pm_context *context, const pm_constraint *sum, struct either domains)
{
    return enforce(context, *(const struct linear *)sum->data, sum->count, sum->number, domains);
}
BOTH_WIDTHS(bound)

/* An inequality moves only the bounds that it does not read, so once is enough. */
static const pm_technique quick_inequality = {
    .size = sizeof(pm_technique), QUICKLY(bound), .wake = PM_ON_BOUNDS, .idempotent = true};
static const pm_technique quick_equation = {
    .size = sizeof(pm_technique), QUICKLY(bound), .wake = PM_ON_BOUNDS};
static const pm_technique quick_missing = {
    .size = sizeof(pm_technique), QUICKLY(bound), .wake = PM_ON_FIXED, .idempotent = true};
static const pm_technique quick_offset = {
    .size = sizeof(pm_technique), QUICKLY(bound), .idempotent = true};

#define LINEAR_RULE(quickly, ...)                                                                  \
    {                                                                                              \
        .size = sizeof(pm_rule), .name = "linear", .holds = holds, .quick = &(quickly),            \
        .residue = fixed_sum, .techniques = (const pm_technique *const[]){__VA_ARGS__, NULL},      \
    }

static const pm_rule inequality_rule = LINEAR_RULE(quick_inequality, &sum_bounds);
static const pm_rule equation_rule = LINEAR_RULE(quick_equation, &sum_bounds);
static const pm_rule missing_rule = LINEAR_RULE(quick_missing, &not_equal);
static const pm_rule offset_rule = LINEAR_RULE(quick_offset, &sum_bounds, &offset);

static bool within(int64_t number, int64_t limit)
{
    return number >= -limit && number <= limit;
}

struct linear linear_over(pm_puzzle *puzzle, const struct scope *scope, size_t terms,
                          const int64_t *coefficients, pm_relation relation, int64_t total)
{
    if ((unsigned)relation > PM_NOT_EQUAL)
        pm_misuse(puzzle, "a linear constraint has an unknown relation");
    int64_t *kept = pm_alloc(puzzle, scope->count, sizeof *kept);
    int64_t room = LARGEST_TOTAL;
    for (size_t i = 0; i < terms; i++) {
        pm_domain declared = pm_declared(puzzle, scope->variables[scope->at[i]]);
        int64_t largest = 1 + greater(declared.max, -declared.min);
        int64_t coefficient = coefficients ? coefficients[i] : 1;
        if (!within(coefficient, room / largest) || !within(total, LARGEST_TOTAL))
            pm_misuse(puzzle, "a linear constraint has numbers too large for 64 bits");
        room -= greater(coefficient, -coefficient) * largest;
        kept[scope->at[i]] += coefficient;
    }
    return (struct linear){kept, relation};
}

pm_constraint *pm_add_linear(pm_puzzle *puzzle, const int *variables, size_t count,
                             const int64_t *coefficients, pm_relation relation, int64_t total)
{
    struct scope scope = scope_of(puzzle, variables, count, NULL, 0);
    struct linear *linear = pm_alloc(puzzle, 1, sizeof *linear);
    *linear = linear_over(puzzle, &scope, count, coefficients, relation, total);
    const pm_rule *rule = relation == PM_NOT_EQUAL          ? &missing_rule
                          : is_offset(*linear, scope.count) ? &offset_rule
                          : relation == PM_EQUAL            ? &equation_rule
                                                            : &inequality_rule;
    return pm_add_constraint(puzzle, rule, scope.variables, scope.count, total, linear);
}
