/* Undoing an operator on a window, against trying every number. */
#include "core/base/random.h"
#include "tests/support/support.h"

/* The plugin exports none of this, so the suite has its own copy. */
#include "plugins/countdown/number.c" /* NOLINT(bugprone-suspicious-include) */
#include "plugins/countdown/window.c" /* NOLINT(bugprone-suspicious-include) */

static bool joins(uint64_t x, enum joint joint, uint64_t a, const struct window *need)
{
    bool swap = joint == A_MINUS_X || joint == A_OVER_X;
    integer result;
    return calculate_whole(swap ? a : x, operation_of(joint), swap ? x : a, &result) == NO_FLAW &&
           result > 0 && result <= UINT64_MAX && window_holds(need, (uint64_t)result);
}

static void compare(const struct window *need, uint64_t a, uint64_t first, uint64_t most)
{
    struct window found[JOINTS];
    unsigned joints = undo(need, a, most, found);
    for (enum joint joint = 0; joint < JOINTS; joint++) {
        bool any = joints >> joint & 1, only_bounds = joint == A_OVER_X && need->low < need->high;
        if (any)
            ck_assert(found[joint].low > 0 && found[joint].high <= most &&
                      window_holds(&found[joint], found[joint].high));
        for (uint64_t x = most; x >= first; x--) {
            bool offered = any && window_holds(&found[joint], x);
            if (joins(x, joint, a, need) ? !offered : offered && !only_bounds)
                ck_abort_msg("joint %d, a %ju, x %ju", joint, (uintmax_t)a, (uintmax_t)x);
        }
    }
}

static struct window random_window(struct random *random)
{
    uint64_t low = 1 + random_below(random, 80), steps = random_below(random, 9);
    uint64_t step = steps ? 1 + random_below(random, 15) : 1;
    return (struct window){low, low + steps * step, step};
}

START_TEST(finds_just_the_numbers_that_join)
{
    struct random random = {1};
    for (int trial = 0; trial < 5000; trial++) {
        struct window need = random_window(&random);
        uint64_t a = 1 + random_below(&random, trial % 2 ? 12 : 200);
        compare(&need, a, 1, 1 + random_below(&random, 600));
    }
}
END_TEST

START_TEST(nothing_wraps_at_the_top)
{
    struct random random = {2};
    for (int trial = 0; trial < 2000; trial++) {
        struct window need = random_window(&random);
        uint64_t a = 1 + random_below(&random, 12);
        uint64_t lift = trial % 2 ? UINT64_MAX - need.high : UINT64_MAX / (a + 1) - 50;
        need.low += lift;
        need.high += lift;
        compare(&need, a + 1, UINT64_MAX - 300, UINT64_MAX);
        compare(&need, a + 1, 1, 300);
    }
}
END_TEST

START_TEST(arithmetic_is_exact_or_says_that_it_is_too_large)
{
    integer most = (integer)(~(wide)0 >> 1), big = (integer)1 << 63, made;
    ck_assert(calculate_whole(most - 1, ADD, 1, &made) == NO_FLAW && made == most);
    ck_assert(calculate_whole(most, ADD, 1, &made) == TOO_LARGE);
    ck_assert(calculate_whole(-most, SUBTRACT, 1, &made) == TOO_LARGE);
    ck_assert(calculate_whole(-2 * big, MULTIPLY, big, &made) == TOO_LARGE);
    ck_assert(calculate_whole(-big * big, DIVIDE, big, &made) == NO_FLAW && made == -big);
    ck_assert(calculate_whole(big * big + 1, DIVIDE, big, &made) == REMAINDER);

    struct number nearly_one = {big - 1, big}, tiny = {1, big}, result;
    ck_assert(calculate_fraction(nearly_one, ADD, tiny, &result) == NO_FLAW);
    ck_assert(is_equal(result, whole(1)));
    ck_assert(calculate_fraction(nearly_one, DIVIDE, (struct number){-1, big}, &result) == NO_FLAW);
    ck_assert(is_equal(result, whole(1 - big)));
    ck_assert(calculate_fraction(tiny, DIVIDE, whole(2 * big), &result) == TOO_LARGE);
    ck_assert(calculate_fraction(tiny, DIVIDE, whole(0), &result) == BY_ZERO);
}
END_TEST

Suite *test_suite(void)
{
    return SUITE("window", finds_just_the_numbers_that_join, nothing_wraps_at_the_top,
                 arithmetic_is_exact_or_says_that_it_is_too_large);
}
