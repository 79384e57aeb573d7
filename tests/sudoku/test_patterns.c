/* `innie-outie`, `fish`, `wing` and `chain` remove no digit that any solution uses, however many
 * solutions there are. */
#include <string.h>

#include "core/base/text.h"
#include "core/search/deduce.h"
#include "formats/read/read.h"
#include "library/puzzle/puzzle.h"
#include "tests/support/support.h"

enum { MOST_CELLS = 81, TRIALS = 150 };

static const char *const techniques[] = {"innie-outie", "fish", "wing", "chain"};

struct grid {
    int side, cells;
    int digits[MOST_CELLS];
    int cage_of[MOST_CELLS], sums[MOST_CELLS]; /* by a cage's first cell; a sum of 0 is no cage */
    pm_set marks[MOST_CELLS], used[MOST_CELLS];
    int solutions;
};

static bool must_differ(const struct grid *grid, int one, int other)
{
    int side = grid->side;
    int high = side / 3;
    return one / side == other / side || one % side == other % side ||
           (one / side / high == other / side / high && one % side / 3 == other % side / 3) ||
           (grid->cage_of[one] == grid->cage_of[other] && grid->sums[grid->cage_of[one]]);
}

static bool fits(const struct grid *grid, int cell)
{
    int sum = 0;
    bool is_last = true;
    for (int other = 0; other < grid->cells; other++) {
        if (other < cell && grid->digits[other] == grid->digits[cell] &&
            must_differ(grid, cell, other))
            return false;
        if (grid->cage_of[other] == grid->cage_of[cell]) {
            sum += grid->digits[other];
            is_last &= other <= cell;
        }
    }
    return !is_last || !grid->sums[grid->cage_of[cell]] || sum == grid->sums[grid->cage_of[cell]];
}

static void find_solutions(struct grid *grid, int cell)
{
    grid->solutions += cell == grid->cells;
    for (int i = 0; cell == grid->cells && i < cell; i++)
        grid->used[i] |= pm_only(grid->digits[i]);
    for (pm_set rest = cell < grid->cells ? grid->marks[cell] : 0; rest;) {
        grid->digits[cell] = pm_pop(&rest);
        if (fits(grid, cell))
            find_solutions(grid, cell + 1);
    }
}

/* A filled grid, with thin marks round it, and cages of one or two cells over most of it. */
static void draw_grid(struct grid *grid, struct random *random, bool with_cages)
{
    int side = grid->side;
    for (int cell = 0; cell < grid->cells; cell++) {
        int row = cell / side;
        int digit = (cell + row % (side / 3) * 3 + row / (side / 3)) % side + 1;
        grid->marks[cell] = pm_only(digit);
        for (uint32_t more = 1 + random_below(random, side == 6 ? 4 : 2); more--;)
            grid->marks[cell] |= pm_only(1 + random_below(random, (uint32_t)side));
        int beside = random_below(random, 2) ? cell - side : cell % side ? cell - 1 : -1;
        bool joins = beside >= 0 && grid->sums[beside] == grid->digits[beside];
        grid->cage_of[cell] = joins ? beside : cell;
        grid->digits[cell] = digit;
        grid->sums[grid->cage_of[cell]] += digit;
    }
    for (int cell = 0; cell < grid->cells; cell++)
        if (!with_cages || grid->sums[cell] == grid->digits[cell] || !random_below(random, 2))
            grid->sums[cell] = 0;
}

static const struct model *model_of(struct workspace *workspace, const struct grid *grid)
{
    struct text yaml = {.arena = &workspace->arena};
    text_add(&yaml, "grid:");
    for (int cell = 0; cell < grid->cells; cell++)
        text_add(&yaml, " .");
    text_add(&yaml, "\ncages: [");
    for (int cage = 0; cage < grid->cells; cage++) {
        if (!grid->sums[cage])
            continue;
        text_add_format(&yaml, "{sum: %d, cells:", grid->sums[cage]);
        for (int cell = cage; cell < grid->cells; cell++)
            if (grid->cage_of[cell] == cage)
                text_add_format(&yaml, " r%dc%d", cell / grid->side + 1, cell % grid->side + 1);
        text_add(&yaml, "}, ");
    }
    text_add(&yaml, "]");
    pm_puzzle *puzzle = puzzle_new(workspace, test_plugin("sudoku"));
    puzzle_build(puzzle, read_string(workspace, "test.yaml", text_string(&yaml)));
    return puzzle->model;
}

KERNEL_TEST(every_solution_survives)
{
    struct random random = {1};
    int narrowed = 0;
    int narrowed_among_several = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        int side = trial % 3 ? 6 : 9;
        struct grid grid = {.side = side, .cells = side * side};
        draw_grid(&grid, &random, _i == 0);
        find_solutions(&grid, 0);
        const struct model *model = model_of(workspace, &grid);
        pm_set left[MOST_CELLS];
        memcpy(left, grid.marks, sizeof left);
        ck_assert(grid.solutions && deduce(model, left, ladder_choose(model, techniques[_i])));
        for (int cell = 0; cell < grid.cells; cell++)
            ck_assert_msg(!(grid.used[cell] & ~left[cell]), "trial %d, cell %d", trial, cell);
        bool changed = memcmp(left, grid.marks, sizeof left) != 0;
        narrowed += changed;
        narrowed_among_several += changed && grid.solutions > 1;
    }
    ck_assert_int_gt(narrowed, TRIALS / 3);
    ck_assert_int_gt(narrowed_among_several, 0);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("patterns");
    suite_add_loop(suite, every_solution_survives, sizeof techniques / sizeof *techniques);
    return suite;
}
