/* The stock constraints on numbers, on domains of every shape, against brute force. */
#include "tests/propagators/wide_rig.h"

enum { TRIALS = 400, LONGEST = 4, MOST_ROWS = 12 };

static int between(struct random *random, int low, int high)
{
    return low + (int)random_below(random, (uint32_t)(high - low + 1));
}

struct rows {
    size_t count, rows;
    int values[MOST_ROWS * LONGEST];
};

static bool is_a_row(const int *values, const void *data)
{
    const struct rows *table = data;
    for (size_t row = 0; row < table->rows; row++) {
        size_t matches = 0;
        for (size_t i = 0; i < table->count; i++)
            matches += table->values[row * table->count + i] == values[i];
        if (matches == table->count)
            return true;
    }
    return false;
}

KERNEL_TEST(table_is_domain_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct rows rows = {(size_t)between(&random, 1, 3), random_below(&random, MOST_ROWS), {0}};
        pm_puzzle *puzzle = shaped_puzzle(workspace, &random, rows.count, _i);
        int low = trial % 2 ? -2 : 61;
        pm_domain domains[LONGEST];
        for (size_t i = 0; i < rows.count; i++)
            domains[i] = random_domain(&random, puzzle, (int)i, low, low + 4);
        for (size_t i = 0; i < rows.rows * rows.count; i++)
            rows.values[i] = between(&random, low, low + 4);
        check_constraint(pm_add_table(puzzle, all_variables, rows.count, rows.values, rows.rows),
                         domains, (struct expectation){is_a_row, &rows, DOMAIN, DOMAIN});
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("wide");
    suite_add_loop(suite, table_is_domain_consistent, SHAPES);
    return suite;
}
