/* What only plain solving does to a model: remainders, and bundles of runs. */
#include "core/engine/propagate.h"
#include "core/search/solve.h"
#include "tests/constraint/models.h"
#include "tests/support/support.h"

/* A run of five or six cells, perhaps with a value to spare, and two more cells. Sums lie inside
 * the run, across its edge and over each other, and most are true of one filling. */
static void *run_with_sums(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    int length = pm_random(puzzle, 2) ? 5 : 6;
    int low = (int)pm_random(puzzle, 3) * 4;
    int high = low + length - 1 + !pm_random(puzzle, 4);
    for (int i = 0; i < length + 2; i++)
        pm_add_variable(puzzle, low, i < length ? high : low + 2, "v%d", i);
    const int cells[] = {0, 1, 2, 3, 4, 5, 6, 7};
    pm_add_different(puzzle, cells, (size_t)length);
    for (int sums = 0; sums < 3; sums++) {
        int count = 1 + (int)pm_random(puzzle, 3);
        int first = (int)pm_random(puzzle, (unsigned)(length + 3 - count));
        int sum = !pm_random(puzzle, 8);
        for (int i = first; i < first + count; i++)
            sum += low + i % length;
        pm_add_different_sum(puzzle, cells + first, (size_t)count, sum);
    }
    return NULL;
}

KERNEL_TEST(remainders_prune_more_and_lose_no_solution)
{
    int stronger = 0;
    for (int seed = 0; seed < 150; seed++) {
        pm_puzzle *puzzle = build_model(workspace, run_with_sums, seed);
        const struct model *model = puzzle->model;
        const pm_set *start = marks_at_start(model, puzzle->arena, AS_PLAYED);
        pm_set used[8] = {0};
        uint64_t count = brute_force(puzzle, start, used);
        struct store *with = search_root(model, start, (struct method){0}, TO_SOLVE);
        struct store *without = search_root(model, start, (struct method){0}, TO_WATCH);
        ck_assert(with || !count);
        for (size_t i = 0; with && i < with->count; i++) {
            ck_assert_uint_eq(used[i] & ~with->domains[i], 0);
            stronger += with->domains[i] != without->domains[i];
        }
    }
    ck_assert_int_gt(stronger, 0);
}

/* A Latin square with some candidates gone. It may have its broken diagonals too, so that there are
 * more runs than a bundle takes, and more for each cell. */
static void *latin_square(pm_puzzle *puzzle, pm_node *definition)
{
    (void)definition;
    static const int sides[] = {4, 5, 7, 9, 13, 16, 17};
    int side = sides[pm_random(puzzle, 7)];
    int low = (int)pm_random(puzzle, 3) * 23;
    uint32_t spared = 1 + pm_random(puzzle, 3);
    for (int i = 0; i < side * side; i++) {
        int kept = pm_random(puzzle, 200) ? (i / side + i % side) % side : 0;
        pm_add_variable(puzzle, low, low + side - 1, "v%d", i);
        for (int value = 0; value < side; value++)
            if (value != kept && pm_random(puzzle, (uint32_t)side) >= spared)
                pm_exclude(puzzle, i, low + value, low + value);
    }
    int slopes = side % 2 && side % 3 ? 1 + (int)pm_random(puzzle, 4) : 1;
    for (int line = 0; line < side * (slopes + 1); line++) {
        int cells[17];
        int slope = line / side - 1;
        for (int i = 0; i < side; i++)
            cells[i] = slope < 0 ? line * side + i : i * side + (line + slope * i) % side;
        pm_add_different(puzzle, cells, (size_t)side);
    }
    return NULL;
}

KERNEL_TEST(a_bundle_ends_where_its_runs_would)
{
    int bundled[2] = {0};
    for (int seed = 0; seed < 300; seed++) {
        pm_puzzle *puzzle = build_model(workspace, latin_square, seed);
        const struct model *model = puzzle->model;
        const pm_set *start = marks_at_start(model, puzzle->arena, AS_PLAYED);
        struct store *with = store_for(model, puzzle->arena, start, ALL_RUNGS, TO_SOLVE);
        struct store *without = store_for(model, puzzle->arena, start, ALL_RUNGS, TO_WATCH);
        bool possible = propagate(without);
        ck_assert_int_eq(propagate(with), possible);
        for (int variable = 0; possible && (size_t)variable < with->count; variable++) {
            ck_assert_mem_eq(with->domains, without->domains, with->count * sizeof *start);
            int value = pm_max(with->domains[variable]);
            possible = propagate_with(without, variable, domain_of_range(value, value));
            ck_assert_int_eq(propagate_with(with, variable, domain_of_range(value, value)),
                             possible);
        }
        bundled[possible] += with->propagator_count < without->propagator_count;
    }
    ck_assert(bundled[false] > 20 && bundled[true] > 20);
}

Suite *test_suite(void)
{
    return SUITE("plain solving", remainders_prune_more_and_lose_no_solution,
                 a_bundle_ends_where_its_runs_would);
}
