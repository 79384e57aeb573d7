/* `count` and `together`, against brute force. */
#include "core/engine/domain.h"
#include "tests/propagators/wide_rig.h"

enum { TRIALS = 400, LONGEST = 5, PARTS = 4 };

struct meaning {
    size_t count;
    int value, least, most;
    int total; /* a variable, or -1 */
};

static bool is_counted(const int *values, const void *data)
{
    const struct meaning *meaning = data;
    int found = 0;
    for (size_t i = 0; i < meaning->count; i++)
        found += values[i] == meaning->value;
    return meaning->total >= 0 ? found == values[meaning->total]
                               : found >= meaning->least && found <= meaning->most;
}

static int below(struct random *random, size_t bound)
{
    return (int)random_below(random, (uint32_t)bound);
}

KERNEL_TEST(count_between_two_numbers)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        int low = trial % 2 ? -1 : 62, least = below(&random, LONGEST) - 1;
        struct meaning meaning = {1 + (size_t)below(&random, LONGEST), low + below(&random, 3),
                                  least, least + below(&random, 4), -1};
        pm_puzzle *puzzle = shaped_puzzle(workspace, &random, meaning.count, _i);
        pm_domain domains[LONGEST];
        for (size_t i = 0; i < meaning.count; i++)
            domains[i] = random_domain(&random, puzzle, (int)i, low, low + 2);
        check_constraint(pm_add_count(puzzle, all_variables, meaning.count, meaning.value,
                                      meaning.least, meaning.most),
                         domains, (struct expectation){is_counted, &meaning, DOMAIN, DOMAIN});
    }
}

KERNEL_TEST(count_as_a_variable_that_may_be_counted_itself)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct meaning meaning = {.count = (size_t)below(&random, LONGEST), below(&random, 3)};
        meaning.total = below(&random, meaning.count + 1);
        pm_puzzle *puzzle = shaped_puzzle(workspace, &random, meaning.count + 1, _i);
        pm_domain domains[LONGEST];
        for (size_t i = 0; i <= meaning.count; i++)
            domains[i] = random_domain(&random, puzzle, (int)i, -1, 3);
        enum strength strength = (size_t)meaning.total == meaning.count ? DOMAIN : SOUND;
        check_constraint(
            pm_add_count_of(puzzle, all_variables, meaning.count, meaning.value, meaning.total),
            domains, (struct expectation){is_counted, &meaning, strength, strength});
    }
}

KERNEL_TEST(a_counts_limits_follow_its_number)
{
    pm_puzzle *puzzle = rig_puzzle(workspace, 3, 0, 1);
    pm_constraint *exactly = pm_add_count(puzzle, all_variables, 3, 1, 0, 0);
    pm_constraint *at_most = pm_add_count(puzzle, all_variables, 3, 1, 0, 1);
    pm_constraint *at_least = pm_add_count(puzzle, all_variables, 3, 1, 1, 3);
    ck_assert(exactly->number == 0 && at_most->number == 1 && at_least->number == 1);
    exactly->number = at_most->number = at_least->number = 2;
    for (int ones = 0; ones <= 3; ones++) {
        int values[] = {ones > 0, ones > 1, ones > 2};
        ck_assert(pm_holds(exactly, values) == (ones == 2));
        ck_assert(pm_holds(at_most, values) == (ones <= 2));
        ck_assert(pm_holds(at_least, values) == (ones >= 2));
    }
}

KERNEL_TEST(count_says_why)
{
    pm_constraint *two = pm_add_count(rig_puzzle(workspace, 3, 0, 1), all_variables, 3, 1, 2, 2);
    const pm_domain no = {.max = 0}, yes = {.min = 1, .max = 1}, open = {.max = 1};
    ck_assert_str_eq(wide_reasons(two, (pm_domain[]){yes, open, yes}),
                     "it needs exactly 2 to be 1, and A and C already are");
    ck_assert_str_eq(wide_reasons(two, (pm_domain[]){no, open, open}),
                     "it needs exactly 2 to be 1, and only B and C can be");
    ck_assert_str_eq(wide_reasons(two, (pm_domain[]){no, no, open}),
                     "it needs exactly 2 to be 1, but only C can be");
}

/* Each is a sum of three of the variables. */
struct sums {
    int scopes[PARTS][3], totals[PARTS];
    const int *order; /* of the variables, in the constraint that joins the sums */
};

static bool all_add_up(const int *values, const void *data)
{
    const struct sums *sums = data;
    int by_variable[LONGEST];
    for (int i = 0; i < LONGEST; i++)
        by_variable[sums->order[i]] = values[i];
    for (int i = 0; i < PARTS; i++) {
        const int *scope = sums->scopes[i];
        bool is_joined = (scope[0] < 3) + (scope[1] < 3) + (scope[2] < 3) >= 2;
        if (is_joined && by_variable[scope[0]] + by_variable[scope[1]] + by_variable[scope[2]] !=
                             sums->totals[i])
            return false;
    }
    return true;
}

KERNEL_TEST(together_is_domain_consistent_on_the_constraints_that_it_joins)
{
    struct random random = {1};
    const pm_set all = pm_range(0, 3);
    for (int trial = 0; trial < TRIALS; trial++) {
        pm_puzzle *puzzle = rig_puzzle(workspace, LONGEST, 0, 3);
        struct sums sums = {.scopes = {{0, 1, 3}, {4, 2, 1}, {2, 0, 4}, {3, 4, 0}}};
        for (int i = 0; i < PARTS; i++)
            pm_add_linear(puzzle, sums.scopes[i], 3, NULL, PM_EQUAL,
                          sums.totals[i] = 3 + below(&random, 4));
        pm_constraint *together = pm_add_together(puzzle, (int[]){0, 1, 2, 1}, 4);
        ck_assert_uint_eq(together->count, LONGEST);
        sums.order = ((struct constraint *)together)->scope;
        pm_domain domains[LONGEST];
        for (int i = 0; i < LONGEST; i++)
            domains[i] = i % 2 ? domain_of_word(&all) : random_domain(&random, puzzle, i, 0, 3);
        check_constraint(together, domains, (struct expectation){all_add_up, &sums, SOUND, DOMAIN});
    }
}

/* The one filling is the last that it would try. */
KERNEL_TEST(together_removes_nothing_when_it_gives_up)
{
    pm_puzzle *puzzle = rig_puzzle(workspace, 8, 0, 9);
    pm_add_linear(puzzle, all_variables, 8, NULL, PM_EQUAL, 72);
    pm_domain domains[8];
    for (int i = 0; i < 8; i++)
        domains[i] = pm_declared(puzzle, i);
    ck_assert_str_eq(wide_reasons(pm_add_together(puzzle, all_variables, 8), domains), "");
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("count", a_counts_limits_follow_its_number, count_says_why,
                         together_is_domain_consistent_on_the_constraints_that_it_joins,
                         together_removes_nothing_when_it_gives_up);
    suite_add_loop(suite, count_between_two_numbers, SHAPES);
    suite_add_loop(suite, count_as_a_variable_that_may_be_counted_itself, SHAPES);
    return suite;
}
