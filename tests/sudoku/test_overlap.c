/* `overlap` does just what its definition says, on every size of grid. */
#include <string.h>

#include "core/search/deduce.h"
#include "formats/read/read.h"
#include "library/puzzle/puzzle.h"
#include "tests/support/support.h"

enum { MOST_CELLS = 256 };

static const struct grid {
    int side, box_height, box_width, trials;
} grids[] = {{4, 2, 2, 400}, {6, 2, 3, 300}, {9, 3, 3, 100}, {16, 4, 4, 6}};

/* Houses are numbered through the rows, then the columns, then the boxes. */
static bool is_in(struct grid grid, int house, int cell)
{
    int row = cell / grid.side;
    int column = cell % grid.side;
    int box = row / grid.box_height * (grid.side / grid.box_width) + column / grid.box_width;
    return house == row || house == grid.side + column || house == 2 * grid.side + box;
}

/* The digits that `house` can hold only where it meets `other` leave the rest of `other`. */
static bool confine(struct grid grid, pm_set *marks, int house, int other)
{
    pm_set elsewhere = 0;
    bool meet = false;
    for (int cell = 0; cell < grid.side * grid.side; cell++) {
        meet |= is_in(grid, house, cell) && is_in(grid, other, cell);
        if (is_in(grid, house, cell) && !is_in(grid, other, cell))
            elsewhere |= marks[cell];
    }
    bool changed = false;
    for (int cell = 0; meet && cell < grid.side * grid.side; cell++) {
        if (is_in(grid, other, cell) && !is_in(grid, house, cell) && marks[cell] & ~elsewhere) {
            marks[cell] &= elsewhere;
            changed = true;
        }
    }
    return changed;
}

/* Every pair of houses counts, a row and a column too. */
static void by_definition(struct grid grid, pm_set *marks)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int house = 0; house < 3 * grid.side; house++)
            for (int other = 0; other < 3 * grid.side; other++)
                changed |= house != other && confine(grid, marks, house, other);
    }
}

static pm_puzzle *empty_grid(struct workspace *workspace, int side)
{
    struct text yaml = {.arena = &workspace->arena};
    text_add(&yaml, "grid:");
    for (int cell = 0; cell < side * side; cell++)
        text_add(&yaml, " .");
    pm_puzzle *puzzle = puzzle_new(workspace, test_plugin("sudoku"));
    puzzle_build(puzzle, read_string(workspace, "test.yaml", text_string(&yaml)));
    return puzzle;
}

/* Thin marks, which in three trials of four include a solution. */
static void draw_marks(struct grid grid, struct random *random, pm_set *marks)
{
    uint32_t halvings = 1 + random_below(random, 3);
    int stray = random_below(random, 4) ? -1 : (int)random_below(random, grid.side * grid.side);
    for (int cell = 0; cell < grid.side * grid.side; cell++) {
        int row = cell / grid.side;
        int shift = row % grid.box_height * grid.box_width + row / grid.box_height;
        marks[cell] = pm_range(1, grid.side);
        for (uint32_t i = 0; i < halvings; i++)
            marks[cell] &= random_bits(random);
        marks[cell] |= pm_only((cell + shift + (cell == stray)) % grid.side + 1);
    }
}

KERNEL_TEST(overlap_is_as_defined)
{
    struct grid grid = grids[_i];
    pm_puzzle *puzzle = empty_grid(workspace, grid.side);
    struct random random = {1};
    int narrowed = 0;
    for (int trial = 0; trial < grid.trials; trial++) {
        pm_set marks[MOST_CELLS] = {0};
        pm_set expected[MOST_CELLS];
        draw_marks(grid, &random, marks);
        memcpy(expected, marks, sizeof marks);
        by_definition(grid, expected);
        bool changes = memcmp(marks, expected, sizeof marks) != 0;
        bool possible = deduce(puzzle->model, marks, ladder_choose(puzzle->model, "overlap"));
        ck_assert_int_eq(possible, !any_empty(puzzle->model, expected));
        ck_assert_msg(!possible || !memcmp(marks, expected, sizeof marks), "trial %d", trial);
        narrowed += possible && changes;
    }
    ck_assert_int_gt(narrowed, grid.trials / 3);
}

/* Diagnosis leaves out houses: first the boxes, and then instead the rows and columns. */
KERNEL_TEST(overlap_does_not_rest_on_a_house_that_is_left_out)
{
    pm_puzzle *puzzle = empty_grid(workspace, 9);
    puzzle->model->context->clues_altered = true;
    for (int house = 0; house < 27; house++)
        puzzle->model->constraints.items[house]->base.left_out = (house >= 18) != _i;
    pm_set marks[MOST_CELLS] = {0};
    draw_marks(grids[2], &(struct random){1}, marks);
    size_t before = count_candidates(puzzle->model, marks);
    ck_assert(deduce(puzzle->model, marks, ladder_choose(puzzle->model, "overlap")));
    ck_assert_uint_eq(count_candidates(puzzle->model, marks), before);
}

Suite *test_suite(void)
{
    Suite *suite = suite_create("overlap");
    suite_add_loop(suite, overlap_is_as_defined, sizeof grids / sizeof *grids);
    suite_add_loop(suite, overlap_does_not_rest_on_a_house_that_is_left_out, 2);
    return suite;
}
