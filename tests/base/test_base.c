/* Sets, arenas, text, the memo table and the budget. */
#include <stdio.h>
#include <string.h>

#include "core/base/big.h"
#include "core/base/memo.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/support.h"

START_TEST(sets_agree_with_their_members)
{
    struct random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        pm_set set = random_bits(&random) >> random_below(&random, 64);
        int64_t min = (int64_t)random_below(&random, 80) - 8;
        int64_t max = (int64_t)random_below(&random, 80) - 8;
        uint32_t members = 0;
        pm_set range = 0;
        for (int value = 0; value < 64; value++) {
            range |= value >= min && value <= max ? pm_only(value) : 0;
            members += set >> value & 1;
        }
        ck_assert_int_eq(pm_count(set), members);
        ck_assert_uint_eq(pm_range(min, max), range);
    }
}
END_TEST

/* The published first output of SplitMix64 from seed 0. Generated puzzles depend on the series. */
START_TEST(random_numbers_are_splitmix64)
{
    ck_assert_uint_eq(random_bits(&(struct random){0}), 0xe220a8397b1dcdafU);
}
END_TEST

KERNEL_TEST(rewinding_gives_memory_back)
{
    struct arena *arena = &workspace->arena;
    const char *kept = arena_format(arena, "kept");
    struct arena mark = *arena;
    size_t used = workspace->budget.memory_used;
    for (size_t bytes = 1; bytes < 1000000; bytes *= 3)
        ck_assert_uint_eq((uintptr_t)memset(arena_raw(arena, bytes), 1, bytes) % 16, 0);
    arena_rewind(arena, &mark);
    ck_assert_uint_eq(workspace->budget.memory_used, used);
    ck_assert_str_eq(kept, "kept");
    ck_assert_int_eq(NEW(arena, int, 4)[3], 0);
}

KERNEL_TEST(a_size_that_overflows_is_a_memory_limit)
{
    ASSERT_ABANDONED(workspace, arena_alloc(&workspace->arena, SIZE_MAX / 4 + 2, 4));
    ck_assert_int_eq(workspace->budget.reached, LIMIT_MEMORY);
}

KERNEL_TEST(quick_formatting_agrees_with_printf)
{
    const int numbers[] = {0, 7, -7, 10, INT32_MAX, INT32_MIN};
    char word[100] = {0};
    char expected[200];
    for (size_t length = 0; length + 1 < sizeof word; word[length++] = 'x') {
        int number = numbers[length % 6];
        snprintf(expected, sizeof expected, "%s%d:%d", word, number, number);
        ck_assert_str_eq(arena_format(&workspace->arena, "%s%d:%d", word, number, number),
                         expected);
        snprintf(expected, sizeof expected, "%s%zu%%", word, SIZE_MAX - length);
        ck_assert_str_eq(arena_format(&workspace->arena, "%s%zu%%", word, SIZE_MAX - length),
                         expected);
    }
}

KERNEL_TEST(a_full_memo_stops_growing_and_forgets_nothing)
{
    workspace->budget.memory = 1 << 20;
    struct memo memo = {.entries.workspace = workspace};
    uint64_t key[2] = {0};
    for (uint64_t *value; (value = memo_add(&memo, key, 8 + key[0] % 2, sizeof *value)); key[0]++)
        *value = key[0] * 3;
    ck_assert_uint_gt(key[0], 1000);
    ck_assert_int_eq(workspace->budget.reached, LIMIT_NONE);
    size_t wrong = 0;
    while (key[0]--) {
        const uint64_t *value = memo_find(&memo, key, 8 + key[0] % 2);
        wrong += !value || *value != key[0] * 3 || memo_find(&memo, key, 9 - key[0] % 2);
    }
    ck_assert_uint_eq(wrong, 0);
    memo_clear(&memo);
    ck_assert_uint_eq(workspace->budget.memory_used, 0);
}

START_TEST(an_interrupt_stops_work_for_good)
{
    atomic_bool interrupt = false;
    struct budget budget = {.interrupt = &interrupt};
    budget_start(&budget);
    ck_assert(!budget_spend(&budget, 1000000));
    interrupt = true;
    ck_assert(budget_spend(&budget, 1000000));
    interrupt = false;
    ck_assert(budget_spend(&budget, 0));
    ck_assert_int_eq(budget.reached, LIMIT_INTERRUPT);
}
END_TEST

static uint64_t remainder_of(const char *digits, uint64_t modulus)
{
    uint64_t rest = 0;
    for (; *digits; digits++)
        rest = (rest * 10 + (uint64_t)(*digits - '0')) % modulus;
    return rest;
}

/* Limbs of all ones make the longest carries. */
KERNEL_TEST(big_numbers_agree_with_their_remainders)
{
    const uint64_t prime = 4294967291;
    struct arena *arena = &workspace->arena;
    struct random random = {1};
    struct big numbers[2] = {{0}}, spare = {0};
    uint64_t rests[2] = {0};
    for (int step = 0; step < 3000; step++) {
        uint32_t to = random_below(&random, 2), action = random_below(&random, 4);
        if (action == 0 || numbers[to].size > 40) {
            limb choices[] = {0, 1, UINT32_MAX, UINT32_MAX, (limb)random_bits(&random)};
            limb value = choices[random_below(&random, 5)];
            big_set(arena, &numbers[to], value);
            rests[to] = value % prime;
        } else if (action == 1) {
            big_add(arena, &numbers[to], &numbers[!to]);
            rests[to] = (rests[to] + rests[!to]) % prime;
        } else {
            big_multiply(arena, &numbers[to], &numbers[!to], &spare);
            rests[to] = rests[to] * rests[!to] % prime;
        }
        ck_assert_uint_eq(remainder_of(big_decimal(arena, &numbers[to]), prime), rests[to]);
    }
    struct big sum = {0};
    big_add(arena, &sum, &(struct big){(limb[]){UINT32_MAX, UINT32_MAX, UINT32_MAX}, 3, 0});
    big_add(arena, &sum, &(struct big){(limb[]){1}, 1, 0});
    ck_assert_str_eq(big_decimal(arena, &sum), "79228162514264337593543950336");
}

Suite *test_suite(void)
{
    return SUITE("base", sets_agree_with_their_members, random_numbers_are_splitmix64,
                 rewinding_gives_memory_back, a_size_that_overflows_is_a_memory_limit,
                 quick_formatting_agrees_with_printf, a_full_memo_stops_growing_and_forgets_nothing,
                 an_interrupt_stops_work_for_good, big_numbers_agree_with_their_remainders);
}
