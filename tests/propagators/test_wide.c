/* The stock constraints on numbers, on domains of every shape, against brute force. */
#include "tests/propagators/wide_rig.h"

enum { TRIALS = 400, MOST_ARGUMENTS = 5, MOST_ROWS = 30 };

static int between(struct random *random, int low, int high)
{
    return low + (int)random_below(random, (uint32_t)(high - low + 1));
}

/* A constraint's arguments are variables at random, so they may repeat. */
struct trial {
    pm_puzzle *puzzle;
    size_t count;
    int arguments[MOST_ARGUMENTS];
    bool repeats;
    int low; /* most values are from here to 5 above */
    pm_domain domains[MOST_ARGUMENTS];
    pm_constraint *constraint;

    int kind;
    int64_t coefficients[MOST_ARGUMENTS], total;
    int numbers[MOST_ROWS * MOST_ARGUMENTS];
    size_t rows;
    pm_literal literals[MOST_ARGUMENTS];
};

static struct trial draw(struct workspace *workspace, struct random *random, size_t count,
                         int shape)
{
    struct trial trial = {shaped_puzzle(workspace, random, count, shape), count,
                          .low = (int[]){-3, -3, 0, -9, 61}[random_below(random, 5)]};
    for (size_t i = 0; i < count; i++) {
        bool repeats = i && !random_below(random, 8);
        trial.arguments[i] = repeats ? trial.arguments[random_below(random, (uint32_t)i)] : (int)i;
        trial.repeats |= repeats;
        trial.domains[i] = random_domain(random, trial.puzzle, (int)i, trial.low, trial.low + 5);
    }
    return trial;
}

static int value_of(const struct trial *trial, const int *values, size_t argument)
{
    const int *scope = ((const struct constraint *)trial->constraint)->scope;
    while (*scope++ != trial->arguments[argument])
        values++;
    return *values;
}

static void check(struct trial *trial, bool (*allowed)(const int *, const void *),
                  enum strength quick, enum strength techniques)
{
    pm_domain domains[MOST_ARGUMENTS];
    for (size_t i = 0; i < trial->constraint->count; i++)
        domains[i] = trial->domains[((const struct constraint *)trial->constraint)->scope[i]];
    check_constraint(trial->constraint, domains,
                     (struct expectation){allowed, trial, quick, techniques});
}

static bool is_a_row(const int *values, const void *data)
{
    const struct trial *trial = data;
    for (size_t row = 0; row < trial->rows; row++) {
        size_t matches = 0;
        for (size_t i = 0; i < trial->count; i++)
            matches += trial->numbers[row * trial->count + i] == value_of(trial, values, i);
        if (matches == trial->count)
            return true;
    }
    return false;
}

KERNEL_TEST(table_is_domain_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < TRIALS; round++) {
        struct trial trial = draw(workspace, &random, (size_t)between(&random, 1, 4), _i);
        trial.rows = random_below(&random, MOST_ROWS);
        for (size_t i = 0; i < trial.rows * trial.count; i++)
            trial.numbers[i] = between(&random, trial.low, trial.low + 4) -
                               (random_below(&random, 9) ? 0 : between(&random, -70, 70));
        trial.constraint =
            pm_add_table(trial.puzzle, trial.arguments, trial.count, trial.numbers, trial.rows);
        check(&trial, is_a_row, DOMAIN, DOMAIN);
    }
}

static bool compares(const struct trial *trial, const int *values, size_t terms)
{
    int64_t excess = -trial->total;
    for (size_t i = 0; i < terms; i++)
        excess += trial->coefficients[i] * value_of(trial, values, i);
    return (bool[]){[PM_EQUAL] = excess == 0,
                    [PM_AT_MOST] = excess <= 0,
                    [PM_AT_LEAST] = excess >= 0,
                    [PM_NOT_EQUAL] = excess != 0}[trial->kind];
}

static bool sum_holds(const int *values, const void *data)
{
    return compares(data, values, ((const struct trial *)data)->count);
}

static bool truth_agrees(const int *values, const void *data)
{
    const struct trial *trial = data;
    return value_of(trial, values, trial->count - 1) == compares(trial, values, trial->count - 1);
}

/* Returns the strength to expect. */
static enum strength draw_sum(struct random *random, struct trial *trial, size_t terms)
{
    int most = between(random, 1, 3);
    trial->kind = between(random, PM_EQUAL, PM_NOT_EQUAL);
    for (size_t i = 0; i < terms; i++) {
        trial->coefficients[i] = between(random, -most, most);
        trial->total += trial->coefficients[i] * (trial->domains[i].min + between(random, 0, 2));
    }
    bool is_offset = terms == 2 && trial->coefficients[0] * trial->coefficients[1] == -1;
    bool is_equation = trial->kind == PM_EQUAL || trial->kind == PM_NOT_EQUAL;
    return !trial->repeats && (!is_equation || is_offset || terms == 1) ? DOMAIN : SOUND;
}

KERNEL_TEST(linear_keeps_every_solution)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 3 * TRIALS; round++) {
        struct trial trial = draw(workspace, &random, (size_t)between(&random, 1, 3), _i);
        enum strength strength = draw_sum(&random, &trial, trial.count);
        strength = trial.kind == PM_EQUAL ? strength : DOMAIN;
        trial.constraint = pm_add_linear(trial.puzzle, trial.arguments, trial.count,
                                         trial.coefficients, trial.kind, trial.total);
        check(&trial, sum_holds, strength, strength);
    }
}

KERNEL_TEST(reified_keeps_every_solution)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 3 * TRIALS; round++) {
        size_t terms = (size_t)between(&random, 1, 3);
        struct trial trial = draw(workspace, &random, terms, _i);
        int truth = trial.arguments[trial.count++] = pm_add_variable(trial.puzzle, 0, 1, "T");
        trial.domains[truth] = random_domain(&random, trial.puzzle, truth, 0, 1);
        trial.repeats |= round % 10 == 0;
        trial.arguments[0] = round % 10 ? trial.arguments[0] : truth;
        enum strength strength = draw_sum(&random, &trial, terms);
        trial.constraint = pm_add_reified(trial.puzzle, truth, trial.arguments, terms,
                                          trial.coefficients, trial.kind, trial.total);
        check(&trial, truth_agrees, strength, strength);
    }
}

static bool some_literal_holds(const int *values, const void *data)
{
    const struct trial *trial = data;
    for (size_t i = 0; i < trial->count; i++)
        if ((value_of(trial, values, i) == trial->literals[i].value) != trial->literals[i].negated)
            return true;
    return false;
}

KERNEL_TEST(clause_is_domain_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 2 * TRIALS; round++) {
        struct trial trial = draw(workspace, &random, (size_t)between(&random, 1, 4), _i);
        for (size_t i = 0; i < trial.count; i++) {
            int variable = trial.arguments[i] = trial.arguments[round % 3 ? i : i / 3];
            trial.literals[i] =
                (pm_literal){variable, trial.domains[variable].min + between(&random, -1, 2),
                             !random_below(&random, 3)};
        }
        trial.constraint = pm_add_clause(trial.puzzle, trial.literals, trial.count);
        check(&trial, some_literal_holds, DOMAIN, DOMAIN);
    }
}

/* The arguments are the index, the result and then any items. */
static bool is_picked(const int *values, const void *data)
{
    const struct trial *trial = data;
    int64_t at = value_of(trial, values, 0) - trial->total;
    return at >= 0 && at < (int64_t)trial->rows &&
           value_of(trial, values, 1) ==
               (trial->count > 2 ? value_of(trial, values, 2 + (size_t)at) : trial->numbers[at]);
}

KERNEL_TEST(element_is_domain_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < TRIALS; round++) {
        struct trial trial = draw(workspace, &random, (size_t)between(&random, 2, 5), _i);
        const int *arguments = trial.arguments;
        int first = trial.domains[0].min + between(&random, -1, 1);
        trial.total = first;
        trial.rows = trial.count > 2 ? trial.count - 2 : (size_t)between(&random, 1, 6);
        for (size_t i = 0; i < trial.rows; i++)
            trial.numbers[i] = between(&random, trial.low, trial.low + 5);
        trial.constraint = trial.count > 2 ? pm_add_element(trial.puzzle, arguments[0], first,
                                                            arguments + 2, trial.rows, arguments[1])
                                           : pm_add_lookup(trial.puzzle, arguments[0], first,
                                                           trial.numbers, trial.rows, arguments[1]);
        enum strength strength = trial.repeats ? SOUND : DOMAIN;
        check(&trial, is_picked, strength, strength);
    }
}

static bool is_the_result(const int *values, const void *data)
{
    const struct trial *trial = data;
    int64_t result = value_of(trial, values, 0);
    for (size_t i = 1; i + 1 < trial->count; i++) {
        int64_t next = value_of(trial, values, i);
        if (!next && (trial->kind == PM_QUOTIENT || trial->kind == PM_REMAINDER))
            return false;
        if (trial->kind == PM_MINIMUM || trial->kind == PM_MAXIMUM)
            result = (next > result) == (trial->kind == PM_MAXIMUM) ? next : result;
        else if (trial->kind == PM_PRODUCT)
            result *= next;
        else if (next)
            result = trial->kind == PM_QUOTIENT ? result / next : result % next;
    }
    result = trial->kind == PM_ABSOLUTE && result < 0 ? -result : result;
    return result == value_of(trial, values, trial->count - 1);
}

KERNEL_TEST(arithmetic_keeps_every_solution)
{
    struct random random = {(uint64_t)_i};
    for (int round = 0; round < 4 * TRIALS; round++) {
        pm_operation operation = round % 6;
        bool is_extremum = operation >= PM_MINIMUM;
        size_t count =
            is_extremum ? (size_t)between(&random, 1, 3) : 2 - (operation == PM_ABSOLUTE);
        struct trial trial = draw(workspace, &random, count + 1, _i);
        for (size_t i = 0; i <= count && !is_extremum; i++) {
            int low = between(&random, -9, 5) * (i == (operation ? 0 : count) ? 2 : 1);
            trial.domains[i] = random_domain(&random, trial.puzzle, (int)i, low, low + 9);
        }
        trial.kind = (int)operation;
        trial.constraint = pm_add_arithmetic(trial.puzzle, operation, trial.arguments, count,
                                             trial.arguments[count]);
        enum strength bounds = is_extremum && _i == BOUNDS_ONLY && !trial.repeats ? BOUNDS : SOUND;
        check(&trial, is_the_result, bounds, is_extremum ? bounds : DOMAIN);
    }
}

/* Each value is at or beside a limit, where 32 bits would wrap. */
KERNEL_TEST(arithmetic_never_wraps)
{
    static const int lows[] = {-PM_LARGEST, -46342, -1, 44720, 65535, PM_LARGEST - 2};
    for (int round = 0; round < 6 * 6 * 6; round++) {
        size_t count = _i == PM_ABSOLUTE ? 1 : 2;
        struct trial trial = {rig_puzzle(workspace, 3, -PM_LARGEST, PM_LARGEST), count + 1,
                              .arguments = {0, 1, 2}, .kind = _i};
        for (int i = 0, rest = round; i < 3; i++, rest /= 6)
            trial.domains[i] = domain_of_range(lows[rest % 6], lows[rest % 6] + 2);
        trial.constraint = pm_add_arithmetic(trial.puzzle, _i, trial.arguments, count, (int)count);
        check(&trial, is_the_result, SOUND, SOUND);
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("wide");
    suite_add_loop(suite, table_is_domain_consistent, SHAPES);
    suite_add_loop(suite, linear_keeps_every_solution, SHAPES);
    suite_add_loop(suite, reified_keeps_every_solution, SHAPES);
    suite_add_loop(suite, clause_is_domain_consistent, SHAPES);
    suite_add_loop(suite, element_is_domain_consistent, SHAPES);
    suite_add_loop(suite, arithmetic_keeps_every_solution, SHAPES);
    suite_add_loop(suite, arithmetic_never_wraps, PM_MAXIMUM + 1);
    return suite;
}
