/* Hidato: number the cells from 1, so that each number touches the next, by a side or a corner. */
#include <pencilmark/plugin.h>
#include <string.h>

extern const pm_generator hidato_generator;

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int rows, columns;
    pm_node *node = pm_get(definition, "grid");
    pm_node **grid = pm_grid(node, PM_ZERO_IS_EMPTY, &rows, &columns);
    int cells = 0;
    for (int place = 0; place < rows * columns; place++)
        cells += strcmp(pm_text(grid[place]), "X") != 0;
    if (cells < 1 || cells > PM_WIDEST_WITH_HOLES)
        pm_fail(node, "the grid must have from 1 to %d cells that are not holes; this has %d",
                PM_WIDEST_WITH_HOLES, cells);

    pm_board *board = pm_read_board(puzzle, node, PM_ZERO_IS_EMPTY, 1, cells);
    pm_name(pm_add_path(puzzle, board, PM_BY_SIDE_OR_CORNER), PM_LAW, "the path");
    return board;
}

PM_PLUGIN(.name = "hidato", .summary = "Number the cells so that each number touches the next",
          .rules = "Number the cells from 1, using each number once. Numbers that follow each "
                   "other touch, by a side or a corner.",
          .keys = "grid: the given numbers, with . for an empty cell and X for a hole\n",
          .example = "grid: |\n  1 . X\n  . 8 .\n  4 . 6\n", .build = build, .draw = pm_draw_board,
          .generator = &hidato_generator);
