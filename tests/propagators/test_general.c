/* The linear and `holds`-only constraints, against brute force. */
#include "core/constraints/holds.h"
#include "tests/propagators/rig.h"

enum { TRIALS = 1500, LONGEST = 4 };

static struct constraint *whole(pm_constraint *constraint)
{
    return (struct constraint *)constraint;
}

static const pm_technique *technique_of(pm_constraint *constraint)
{
    return &whole(constraint)->rule->techniques.items[0]->base;
}

static void expect_both_ways(pm_constraint *constraint, const struct domains *domains,
                             struct domains expected)
{
    const pm_technique *filter = technique_of(constraint);
    expect_domains("silently", constraint, domains, call_to_fixpoint(filter, constraint, *domains),
                   expected);
    expect_domains("explaining", constraint, domains,
                   explain_to_fixpoint(filter, constraint, *domains), expected);
    if (whole(constraint)->rule->quick)
        expect_domains("quickly", constraint, domains,
                       call_to_fixpoint(whole(constraint)->rule->base.quick, constraint, *domains),
                       expected);
}

static bool by_its_holds(const int *values, const void *data)
{
    const struct constraint *constraint = data;
    return constraint->rule->base.holds(&constraint->base, values);
}

/* A few neighbouring values, anywhere from 0 to 63. */
static struct domains draw(struct random *random, size_t count, int *min)
{
    int sum;
    *min = (int[]){0, 1, 30, 58}[random_below(random, 4)];
    return random_domains(random, count, *min, *min + 5, &sum);
}

struct equation {
    size_t count;
    int64_t coefficients[LONGEST];
    pm_relation relation;
    int64_t total;
};

static bool satisfies(const int *values, const void *data)
{
    const struct equation *equation = data;
    int64_t sum = 0;
    for (size_t i = 0; i < equation->count; i++)
        sum += equation->coefficients[i] * values[i];
    if (equation->relation == PM_EQUAL)
        return sum == equation->total;
    return equation->relation == PM_AT_MOST ? sum <= equation->total : sum >= equation->total;
}

/* Bounds consistency is all that can be found from each of an equation's two inequalities. */
static struct domains by_bounds(struct equation equation, struct domains domains)
{
    bool both = equation.relation == PM_EQUAL;
    for (struct domains before = {0}; !same_domains(&before, &domains);) {
        before = domains;
        for (pm_relation side = PM_AT_MOST; side <= PM_AT_LEAST; side++) {
            equation.relation = both ? side : equation.relation;
            domains = brute_force(&domains, equation.count, satisfies, &equation);
        }
    }
    return domains;
}

KERNEL_TEST(linear_is_bounds_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        int min;
        struct equation equation = {.count = 1 + random_below(&random, LONGEST), .relation = _i};
        struct domains domains = draw(&random, equation.count, &min);
        int64_t scale = trial % 10 ? 1 : (int64_t)1 << 48;
        for (size_t i = 0; i < equation.count; i++) {
            equation.coefficients[i] = ((int64_t)random_below(&random, 11) - 5) * scale;
            equation.total += equation.coefficients[i] * (min + random_below(&random, 6));
        }
        equation.total += trial % 4 == 0;
        pm_constraint *linear =
            pm_add_linear(rig_puzzle(workspace, equation.count, 0, 63), all_variables,
                          equation.count, equation.coefficients, equation.relation, equation.total);
        bool is_offset = equation.count == 2 && scale == 1 &&
                         equation.coefficients[0] * equation.coefficients[1] == -1;
        if (!is_offset) /* test_wide.c expects more of those */
            expect_both_ways(linear, &domains, by_bounds(equation, domains));
        expect_domains("holds", linear, &domains,
                       brute_force(&domains, equation.count, by_its_holds, linear),
                       brute_force(&domains, equation.count, satisfies, &equation));
    }
}

/* Allows about one filling in five, with no pattern to them. */
static bool by_chance(const pm_constraint *constraint, const int *values)
{
    uint64_t hash = (uint64_t)constraint->number;
    for (size_t i = 0; i < constraint->count; i++)
        hash = scramble(hash + (uint64_t)values[i]);
    return hash % 5 == 0;
}

static const pm_rule chance = {.size = sizeof chance, .name = "chance", .holds = by_chance};

KERNEL_TEST(holds_alone_filters_a_small_scope)
{
    struct random random = {1};
    for (int trial = 0; trial < TRIALS; trial++) {
        int min;
        size_t count = 1 + random_below(&random, LONGEST);
        struct domains domains = draw(&random, count, &min);
        pm_constraint *constraint = pm_add_constraint(rig_puzzle(workspace, count, 0, 63), &chance,
                                                      all_variables, count, trial, NULL);
        struct domains expected = brute_force(&domains, count, by_its_holds, constraint);
        expect_both_ways(constraint, &domains, expected);
        size_t open = 0;
        for (size_t i = 0; i < count; i++)
            open += pm_is_open(domains.of[i]);
        expect_domains("last open", constraint, &domains,
                       call_once(&check_last_open, constraint, domains),
                       open > 1 ? domains : expected);
        expect_domains("when full", constraint, &domains,
                       call_once(&check_when_full, constraint, domains), open ? domains : expected);
    }
}

static bool never(const pm_constraint *constraint, const int *values)
{
    return values[0] > (int)constraint->count + 63;
}

KERNEL_TEST(holds_alone_waits_on_a_large_scope)
{
    static const pm_rule rule = {.size = sizeof rule, .name = "never", .holds = never};
    pm_constraint *constraint =
        pm_add_constraint(rig_puzzle(workspace, 20, 0, 63), &rule, all_variables, 20, 0, NULL);
    struct domains domains = {0};
    for (size_t i = 0; i < 20; i++)
        domains.of[i] = ~(pm_set)0;
    expect_both_ways(constraint, &domains, domains);
}

Suite *test_suite(void)
{
    Suite *suite =
        SUITE("general", holds_alone_filters_a_small_scope, holds_alone_waits_on_a_large_scope);
    suite_add_loop(suite, linear_is_bounds_consistent, 3);
    return suite;
}
