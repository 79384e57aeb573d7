/* Each kind of reason gives the facts that a reader needs, and they are the right ones. */

#include "core/constraints/linear.h"
#include "core/constraints/run/run.h"
#include "tests/propagators/rig.h"

enum { NO_SUM = -1 };

static const struct {
    const pm_technique *technique;
    int sum;
    const char *domains, *reason;
} cases[] = {
    {&unique_digit, NO_SUM, "5 3 7 135", "it has 5 at A and 3 at B, and cannot repeat a value"},
    {&sum_combination, 17, "789 189", "it is 17 in two cells, which can only be 8+9"},
    {&sum_combination, 12, "3 8 12", "it is 12 and has 3 and 8, leaving 1 for C"},
    {&sum_combination, 13, "3 7 39", "leaving 3 for C, which would be a repeat"},
    {&sum_combination, 6, "2 5 12", "it is 6, but already has 2+5 = 7"},
    {&sum_combination, 12, "1 34 3456789",
     "it is 12 and has 1, leaving 11 in two cells; as no cell of it can be 2, and B is 3 or 4, "
     "that can only be 3+8 or 4+7"},
    {&sum_combination, 23, "7 189 189", "leaving 16 in two cells, which no different, unused"},
    {&required_digit, 8, "1234 2345 2345",
     "it is 8 in three cells, which can only be 1+2+5 or 1+3+4; it needs 1, which only A can hold"},
    {&required_digit, NO_SUM, "12 23 23",
     "it has three cells and only 1, 2 and 3 to put in them; it needs 1, which only A can hold"},
    {&required_digit, NO_SUM, "1 2 3 4 5 6 78 78 789", "it needs 9, which only I can hold"},
    {&required_digit, NO_SUM, "1 2 3 4 5 6 78 78 78", "needs 9, which none of its cells can hold"},
    {&sum_bounds, 12, "123456789 34 45",
     "it is 12, and without A it makes at least 3+4 = 7, leaving at most 5"},
    {&sum_bounds, 12, "12 34 45", "it is 12, but its candidates make at most 2+4+5 = 11"},
    {&permutation, NO_SUM, "12 12 1234 1256", "A and B hold 1 and 2 between them (a naked pair)"},
    {&permutation, NO_SUM, "12 23 13 14567",
     "A, B and C hold 1, 2 and 3 between them (a naked triple)"},
    {&permutation, 15, "12345 12345 345 345 345",
     "it needs 1 and 2, which only A and B can hold (a hidden pair)"},
    {&permutation, NO_SUM, "12 12 12 3456",
     "the 3 cells A, B and C have only 1 and 2 between them"},
    {&permutation, 14, "2 457 4578",
     "it needs 12 more from B (4, 5 or 7) and C (4, 5, 7 or 8), which in that order can only be "
     "4+8, 5+7 or 7+5"},
    {&permutation, 15, "12345 1234 5689 345678",
     "with no repeat, those other than D make at least 1+2+5 = 8"},
    {&permutation, 22, "2567 13 3456789 789",
     "3 in C would leave 19, as 5+6+8 (but B can be none of them) or 2+8+9 (but B can be none"},
    {&sum_bounds, 12, "123456789 78 12 12",
     "without A it makes at least 9, going by each cell's smallest candidate, leaving at most 3"},
    {&partner, 10, "89 123456789", "it is 10 in two cells, and A is 8 or 9 (partners)"},
    {&partner, 13, "3 457 3456",
     "leaving 10 in two cells, and B is 4, 5 or 7 (partners, with no repeat)"},
};

KERNEL_TEST(the_reason_is_complete)
{
    struct domains domains = domains_from(cases[_i].domains);
    size_t count = 0;
    while (domains.of[count])
        count++;
    pm_puzzle *puzzle = rig_puzzle(workspace, count, 1, 9);
    pm_constraint *run = cases[_i].sum == NO_SUM
                             ? pm_add_different(puzzle, all_variables, count)
                             : pm_add_different_sum(puzzle, all_variables, count, cases[_i].sum);
    ASSERT_CONTAINS(reasons(cases[_i].technique, run, domains), cases[_i].reason);
}

KERNEL_TEST(a_linear_reason_shows_the_coefficients)
{
    pm_constraint *linear = pm_add_linear(rig_puzzle(workspace, 3, 0, 9), all_variables, 3,
                                          (int64_t[]){3, 1, -2}, PM_AT_MOST, 4);
    ck_assert_str_eq(reasons(&sum_bounds, linear, domains_from("1234 12 23")),
                     "it must make at most 4, and without 3 × A it makes at least 1-6 = -5, "
                     "leaving at most 9");
}

static const struct {
    int64_t first, total;
    pm_relation relation;
    const char *domains, *reason;
} comparisons[] = {
    {1, -1, PM_AT_MOST, "3456 56", "A to be less than B, which is at most 6"},
    {1, -1, PM_AT_MOST, "3 1234", "B to be more than A, which is 3"},
    {-1, 0, PM_AT_LEAST, "1234 12", "A to be at most B, which is at most 2"},
    {1, 2, PM_EQUAL, "1234 2", "A to be at least B + 2, and B is 2"},
    {1, 2, PM_AT_LEAST, "5 1234", "B to be at most A − 2, and A is 5"},
    {1, -1, PM_AT_MOST, "45 34", "less than B, which is at most 4, but A is at least 4"},
};

KERNEL_TEST(a_difference_of_two_is_worded_as_a_comparison)
{
    pm_constraint *linear =
        pm_add_linear(rig_puzzle(workspace, 2, 0, 9), all_variables, 2,
                      (int64_t[]){comparisons[_i].first, -comparisons[_i].first},
                      comparisons[_i].relation, comparisons[_i].total);
    ASSERT_CONTAINS(reasons(&sum_bounds, linear, domains_from(comparisons[_i].domains)),
                    comparisons[_i].reason);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("reasons", a_linear_reason_shows_the_coefficients);
    suite_add_loop(suite, a_difference_of_two_is_worded_as_a_comparison,
                   sizeof comparisons / sizeof *comparisons);
    suite_add_loop(suite, the_reason_is_complete, sizeof cases / sizeof *cases);
    return suite;
}
