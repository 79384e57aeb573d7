/* Solving, counting and listing agree with brute force on random models. */
#include <stdlib.h>
#include <string.h>

#include "core/search/count.h"
#include "core/search/search.h"
#include "library/modes/modes.h"
#include "tests/constraint/models.h"
#include "tests/support/support.h"

enum { BATCHES = 6, MODELS_IN_A_BATCH = 100 };

static struct method random_method(pm_puzzle *puzzle)
{
    rung_set some = pm_random(puzzle, 1U << puzzle->model->ladder.count);
    return (struct method){.by_techniques = pm_random(puzzle, 2),
                           .techniques = some,
                           .branching = (enum branching)pm_random(puzzle, 3)};
}

KERNEL_TEST(solving_finds_none_one_or_two)
{
    size_t seen[3] = {0};
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, random_model, _i * MODELS_IN_A_BATCH + i);
        const pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
        uint64_t count = brute_force(puzzle, start, NULL);
        struct solutions found = {0};
        solve(puzzle->model, start, random_method(puzzle), FIND_TWO, &found);
        ck_assert_int_eq(found.solvable, count > 0 ? ANSWER_YES : ANSWER_NO);
        ck_assert(!found.first || brute_force(puzzle, found.first, NULL) == 1);
        ck_assert_int_eq(found.second != NULL, count > 1);
        if (found.first && found.second) {
            ck_assert_uint_eq(brute_force(puzzle, found.second, NULL), 1);
            ck_assert_mem_ne(found.first, found.second,
                             puzzle->model->variables.count * sizeof *start);
        }
        seen[count > 2 ? 2 : count]++;
    }
    ck_assert(seen[0] && seen[2]);
}

KERNEL_TEST(counting_is_exact_with_the_memo_or_without)
{
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, random_model, _i * MODELS_IN_A_BATCH + i);
        const pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
        uint64_t count = brute_force(puzzle, start, NULL);
        for (int use_memo = 0; use_memo <= 1; use_memo++)
            ck_assert_uint_eq(
                strtoull(count_solutions(puzzle->model, start, random_method(puzzle), use_memo),
                         NULL, 10),
                count);
    }
}

struct roll {
    uint64_t *keys;
    size_t count;
};

static bool enrol(void *listener, const struct result *result)
{
    struct roll *roll = listener;
    uint64_t key = 0;
    for (size_t i = 0; i < result->subject->model->variables.count; i++)
        key = key << 6 | (uint64_t)pm_min(result->solved.first[i]);
    roll->keys[roll->count++] = key;
    return brute_force((pm_puzzle *)result->subject, result->solved.first, NULL) == 1;
}

static int by_key(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(uint64_t));
}

KERNEL_TEST(listing_gives_each_solution_once)
{
    for (int i = 0; i < MODELS_IN_A_BATCH; i++) {
        pm_puzzle *puzzle = build_model(workspace, random_model, _i * MODELS_IN_A_BATCH + i);
        uint64_t count =
            brute_force(puzzle, marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED), NULL);
        struct roll roll = {NEW(puzzle->arena, uint64_t, count + 1), 0};
        struct request request = {.mode = MODE_ALL,
                                  .branching = (enum branching)(i % 3),
                                  .on_solution = enrol,
                                  .listener = &roll,
                                  .limit = count + 1};
        struct result result = {.workspace = workspace, .subject = &puzzle->subject};
        answer_request(puzzle, &request, &result);
        qsort(roll.keys, roll.count, sizeof *roll.keys, by_key);
        size_t different = 0;
        for (size_t at = 0; at < roll.count; at++)
            different += at == 0 || roll.keys[at] != roll.keys[at - 1];
        ck_assert(different == count && roll.count == count && !result.solved.incomplete);
    }
}

/* Placing 8 or 9 first leaves the other three cells with the same domains, but not the same sum. */
static void *four_cells_of_twenty(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    pm_add_variable(puzzle, 8, 9, "first");
    for (int i = 1; i < 4; i++)
        pm_add_variable(puzzle, 1, 7, "cell%d", i);
    pm_add_different_sum(puzzle, (int[]){0, 1, 2, 3}, 4, 20);
    return NULL;
}

KERNEL_TEST(the_memo_key_holds_what_is_placed)
{
    pm_puzzle *puzzle = build_model(workspace, four_cells_of_twenty, 0);
    struct method method = {.branching = BRANCH_INPUT};
    ck_assert_str_eq(count_solutions(puzzle->model,
                                     marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED),
                                     method, true),
                     "54");
}

/* Colourings of a ring, of which there are (k - 1)^n + (k - 1) for even n. */
static void *ring(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    int length = (int)puzzle->random.state;
    for (int i = 0; i < length; i++)
        pm_add_variable(puzzle, 0, 10, "v%d", i);
    for (int i = 0; i < length; i++)
        pm_add_different(puzzle, (int[]){i, (i + 1) % length}, 2);
    return NULL;
}

KERNEL_TEST(counts_have_any_size)
{
    pm_puzzle *puzzle = build_model(workspace, ring, 100);
    char expected[102] = {0};
    memset(expected, '0', 101);
    expected[0] = expected[99] = '1';
    ck_assert_str_eq(count_solutions(puzzle->model,
                                     marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED),
                                     (struct method){0}, true),
                     expected);
    ck_assert_uint_gt(puzzle->workspace->statistics.memo_hits, 0);
}

static void *lattice(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    enum { SIDE = 6 };
    for (int i = 0; i < SIDE * SIDE; i++) {
        pm_add_variable(puzzle, 1, 3, "v%d", i);
        if (i % SIDE)
            pm_add_different(puzzle, (int[]){i - 1, i}, 2);
        if (i >= SIDE)
            pm_add_different(puzzle, (int[]){i - SIDE, i}, 2);
    }
    return NULL;
}

KERNEL_TEST(a_full_memo_leaves_the_count_right)
{
    pm_puzzle *puzzle = build_model(workspace, lattice, 0);
    const pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
    const char *count = count_solutions(puzzle->model, start, (struct method){0}, true);
    uint64_t entries = puzzle->workspace->statistics.memo_entries;
    workspace->budget.memory = workspace->budget.memory_used + 5 * STANDARD_BLOCK;
    ck_assert_str_eq(count_solutions(puzzle->model, start, (struct method){0}, true), count);
    ck_assert_uint_lt(puzzle->workspace->statistics.memo_entries - entries, entries);
}

static void *pigeons(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    for (int i = 0; i < 8; i++) {
        pm_add_variable(puzzle, 1, 7, "pigeon%d", i);
        for (int other = 0; other < i; other++)
            pm_add_different(puzzle, (int[]){other, i}, 2);
    }
    return NULL;
}

KERNEL_TEST(restarts_still_finish_a_proof_and_a_cutoff_is_no_answer)
{
    pm_puzzle *puzzle = build_model(workspace, pigeons, 0);
    const pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
    struct method method = (struct method){0};
    ck_assert_int_eq(solve_on_trial(puzzle->model, start, method, FIND_TWO, NULL).solvable,
                     ANSWER_NO);
    ck_assert_uint_gt(puzzle->workspace->statistics.restarts, 3);
    method.most_failures = 100;
    ck_assert_int_eq(solve_on_trial(puzzle->model, start, method, FIND_TWO, NULL).solvable,
                     ANSWER_UNKNOWN);
}

KERNEL_TEST(a_restart_forgets_some_blame_but_not_the_first_weight)
{
    pm_puzzle *puzzle = build_model(workspace, pigeons, 0);
    const pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
    struct store *store = search_root(puzzle->model, start, (struct method){0}, TO_SOLVE);
    struct search search = search_new(store, BRANCH_WEIGHTED);
    search_begin_all(&search);
    float first = search.weights[0];
    ck_assert_int_eq(search_next(&search, 50), ANSWER_UNKNOWN);
    float blamed = search.weights[7];
    ck_assert(search_restart(&search));
    ck_assert_float_lt(search.weights[7], blamed);
    ck_assert_float_gt(search.weights[7], (first + blamed) / 2);
    for (int i = 0; i < 1000; i++)
        search_restart(&search);
    ck_assert_float_eq_tol(search.weights[7], first, 0.01F);
}

static bool never_ends(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{
    (void)constraint;
    while (domains[0])
        pm_toil(context, 1);
    domains[0] = 0;
    return false;
}

static bool anything(const pm_constraint *constraint, const int *values)
{
    return constraint && values;
}

static void *endless(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    static const pm_technique quick = {.size = sizeof quick, .filter = never_ends};
    static const pm_rule rule = {
        .size = sizeof rule, .name = "endless", .holds = anything, .quick = &quick};
    pm_add_constraint(puzzle, &rule, (int[]){pm_add_variable(puzzle, 0, 1, "x")}, 1, 0, NULL);
    return NULL;
}

KERNEL_TEST(a_limit_stops_a_filter_that_toils)
{
    pm_puzzle *puzzle = build_model(workspace, endless, 0);
    const pm_set *start = marks_at_start(puzzle->model, puzzle->arena, AS_PLAYED);
    workspace->budget.seconds = 0.01;
    ASSERT_ABANDONED(workspace, search_root(puzzle->model, start, (struct method){0}, TO_SOLVE));
    ck_assert_int_eq(workspace->budget.reached, LIMIT_TIME);
}

Suite *test_suite(void)
{
    Suite *suite = SUITE("engines", the_memo_key_holds_what_is_placed, counts_have_any_size,
                         a_full_memo_leaves_the_count_right, a_limit_stops_a_filter_that_toils,
                         restarts_still_finish_a_proof_and_a_cutoff_is_no_answer,
                         a_restart_forgets_some_blame_but_not_the_first_weight);
    suite_add_loop(suite, solving_finds_none_one_or_two, BATCHES);
    suite_add_loop(suite, counting_is_exact_with_the_memo_or_without, BATCHES);
    suite_add_loop(suite, listing_gives_each_solution_once, BATCHES);
    return suite;
}
