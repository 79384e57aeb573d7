/* The numbered path and the cage, on small boards, against brute force. */
#include <stdlib.h>
#include <string.h>

#include "core/constraints/support.h"
#include "tests/propagators/wide_rig.h"

enum { TRIALS = 500, SIDE = 3, MOST_FILLINGS = 3000 };

struct walk {
    int columns, count;
    pm_touch touch;
};

static bool is_a_path(const int *values, const void *data)
{
    const struct walk *walk = data;
    for (int i = 0; i < walk->count; i++) {
        for (int j = 0; j < walk->count; j++) {
            int down = abs(i / walk->columns - j / walk->columns);
            int along = abs(i % walk->columns - j % walk->columns);
            bool touch = walk->touch == PM_BY_SIDE ? down + along == 1 : down <= 1 && along <= 1;
            if ((i != j && values[i] == values[j]) || (values[i] + 1 == values[j] && !touch))
                return false;
        }
    }
    return true;
}

/* The domains mostly hold a path that goes to and fro, and each has a few more values. */
KERNEL_TEST(a_path_loses_no_solution)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        int rows = 1 + (int)random_below(&random, 3), columns = 1 + (int)random_below(&random, 4);
        struct walk walk = {columns, rows * columns, (pm_touch)_i};
        pm_puzzle *puzzle = rig_puzzle(workspace, 0, 0, 0);
        pm_board *board = pm_add_board(puzzle, rows, columns, 1, walk.count);
        pm_set words[WIDEST];
        pm_domain domains[WIDEST];
        for (int cell = 0; cell < walk.count; cell++) {
            int row = cell / columns, column = cell % columns;
            words[cell] = pm_only(row * columns + (row % 2 ? columns - column : column + 1));
            if (!random_below(&random, 30))
                words[cell] = pm_only(1 + random_below(&random, (uint32_t)walk.count));
            domains[cell] = domain_of_word(&words[cell]);
        }
        for (int i = 0; i < 4 * walk.count &&
                        count_fillings(domains, board->count, MOST_FILLINGS) < MOST_FILLINGS;
             i++) {
            uint32_t cell = random_below(&random, (uint32_t)walk.count);
            words[cell] |= pm_only(1 + random_below(&random, (uint32_t)walk.count));
            domains[cell] = domain_of_word(&words[cell]);
        }
        check_constraint(pm_add_path(puzzle, board, walk.touch), domains,
                         (struct expectation){is_a_path, &walk, SOUND, SOUND});
    }
}

struct sum {
    pm_group cells;
    const char *operators;
    int64_t number;
};

/* What the values make with the one at `first` before all the others, or -1. */
static int64_t result(const int *values, size_t count, size_t first, char sign)
{
    int64_t total = values[first];
    for (size_t i = 0; i < count; i++) {
        if (i == first)
            continue;
        if (sign == '/' && total % values[i])
            return -1;
        total = sign == '+'   ? total + values[i]
                : sign == '-' ? total - values[i]
                : sign == '*' ? total * values[i]
                              : total / values[i];
    }
    return total;
}

static bool makes_it(const int *values, const void *data)
{
    const struct sum *sum = data;
    const int *places = sum->cells.places;
    bool made = false;
    for (size_t i = 0; i < sum->cells.count; i++) {
        for (size_t j = 0; j < i; j++)
            if (values[i] == values[j] &&
                (places[i] / SIDE == places[j] / SIDE || places[i] % SIDE == places[j] % SIDE))
                return false;
        for (const char *sign = sum->operators; *sign; sign++)
            made |= result(values, sum->cells.count, i, *sign) == sum->number;
    }
    return made;
}

KERNEL_TEST(a_cage_is_domain_consistent)
{
    struct random random = {(uint64_t)_i};
    for (int trial = 0; trial < TRIALS; trial++) {
        pm_puzzle *puzzle = rig_puzzle(workspace, 0, 0, 0);
        pm_board *board = pm_add_board(puzzle, SIDE, SIDE, 1, 63);
        int places[4], values[4] = {0};
        pm_domain domains[4];
        size_t count = 1 + random_below(&random, 4);
        for (size_t i = 0; i < count; i++) {
            places[i] = (i ? places[i - 1] + 1 : 0) + (int)random_below(&random, 2);
            int low = random_below(&random, 8) ? 1 : 57;
            domains[i] = random_domain(&random, puzzle, places[i], low, low + 6);
            values[i] = i ? domains[i].min : domains[i].max;
        }
        struct sum sum = {
            {"", count, places, places}, (const char *[]){"+", "-", "*", "/", "+-*/"}[_i], 0};
        sum.number = result(values, count, 0, sum.operators[trial % strlen(sum.operators)]);
        sum.number = sum.number < 0 ? random_below(&random, 4) : sum.number;
        check_constraint(pm_add_cage(puzzle, board, &sum.cells, sum.operators, sum.number), domains,
                         (struct expectation){makes_it, &sum, DOMAIN, DOMAIN});
    }
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("paths and cages");
    suite_add_loop(suite, a_path_loses_no_solution, 2);
    suite_add_loop(suite, a_cage_is_domain_consistent, 5);
    return suite;
}
