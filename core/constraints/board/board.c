/* A board of cells, and which of them are neighbours. */
#include "core/constraints/board/board.h"

#include <string.h>

enum { LARGEST_SIDE = 2000 };

static bool reads(pm_node *cell, const char *text)
{
    return strcmp(pm_text(cell), text) == 0;
}

struct board *board_new(pm_puzzle *puzzle, int rows, int columns, pm_cell_kind kind)
{
    if (rows < 1 || columns < 1 || rows > LARGEST_SIDE || columns > LARGEST_SIDE)
        pm_misuse(puzzle, "a board cannot have %d rows and %d columns", rows, columns);
    size_t area = (size_t)rows * (size_t)columns;
    struct board *board = pm_alloc(puzzle, 1, sizeof *board);
    *board = (struct board){.base = {.rows = rows, .columns = columns},
                            .self = &board->base,
                            .puzzle = puzzle,
                            .at = pm_alloc(puzzle, area, sizeof *board->at),
                            .looks = pm_alloc(puzzle, area, sizeof *board->looks)};
    for (size_t place = 0; place < area; place++) {
        board->at[place] = PM_NO_CELL;
        board->looks[place] = (pm_cell){.size = sizeof(pm_cell), .kind = kind};
    }
    return board;
}

const struct board *any_board(pm_puzzle *puzzle, const pm_board *board, const char *function)
{
    const struct board *whole = (const struct board *)board;
    if (!board || whole->self != board)
        pm_misuse(puzzle, "%s needs a board, as pm_add_board or its like returned it", function);
    return whole;
}

const struct board *board_of_cells(pm_puzzle *puzzle, const pm_board *board, const char *function)
{
    const struct board *whole = any_board(puzzle, board, function);
    if (whole->lattice)
        pm_misuse(puzzle, "%s needs a board of cells, not of edges or links", function);
    return whole;
}

static struct board *add_cells(pm_puzzle *puzzle, int rows, int columns, int min, int max,
                               pm_node **grid)
{
    struct board *board = board_new(puzzle, rows, columns, PM_BLOCK);
    int *variables = pm_alloc(puzzle, (size_t)rows * (size_t)columns, sizeof *variables);
    board->base.variables = variables;
    for (int i = 0; i < rows * columns; i++) {
        if (grid && reads(grid[i], "X"))
            continue;
        int cell = pm_add_variable(puzzle, min, max, "r%dc%d", i / columns + 1, i % columns + 1);
        variables[board->base.count++] = board->at[i] = board->looks[i].variable = cell;
        board->looks[i].kind = PM_VARIABLE;
        if (grid && !reads(grid[i], "."))
            pm_place(puzzle, cell, (int)pm_int(grid[i], min, max), PM_GIVEN);
    }
    return board;
}

pm_board *pm_add_board(pm_puzzle *puzzle, int rows, int columns, int min, int max)
{
    return &add_cells(puzzle, rows, columns, min, max, NULL)->base;
}

pm_board *pm_read_board(pm_puzzle *puzzle, pm_node *grid, unsigned options, int min, int max)
{
    int rows, columns;
    pm_node **cells = pm_grid(grid, options, &rows, &columns);
    if (rows > LARGEST_SIDE || columns > LARGEST_SIDE)
        pm_fail(grid, "a grid can have at most %d rows and columns", LARGEST_SIDE);
    pm_board *board = &add_cells(puzzle, rows, columns, min, max, cells)->base;
    if (!board->count)
        pm_fail(grid, "this grid has only blocks, and no cell to fill");
    return board;
}

pm_board *pm_add_shading(pm_puzzle *puzzle, int rows, int columns, const char *light,
                         const char *dark)
{
    struct board *board = add_cells(puzzle, rows, columns, 0, 1, NULL);
    pm_name_values(puzzle, board->at[0], board->base.count, (const char *[]){light, dark, NULL});
    for (size_t i = 0; i < board->base.count; i++) {
        board->looks[i].kind = PM_SHADING;
        board->looks[i].value = 1;
    }
    return &board->base;
}

int pm_at(const pm_board *board, int row, int column)
{
    const int *at = ((const struct board *)board)->at;
    return is_on_board(board, row, column) ? at[row * board->columns + column] : PM_NO_CELL;
}

pm_cell *pm_look(const pm_board *board, int row, int column)
{
    const struct board *whole = (const struct board *)board;
    if (!is_on_board(board, row, column))
        pm_misuse(whole->puzzle, "row %d, column %d is off the board", row, column);
    return &whole->looks[row * board->columns + column];
}

size_t pm_neighbours(const pm_board *board, int row, int column, pm_touch touch, int *variables)
{
    size_t count = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            int other = pm_at(board, row + down, column + right);
            if (other != PM_NO_CELL && (down || right) && (touch != PM_BY_SIDE || !down || !right))
                variables[count++] = other;
        }
    return count;
}

pm_constraint *pm_add_connected(pm_puzzle *puzzle, const pm_board *board, int value)
{
    const int *at = board_of_cells(puzzle, board, "pm_add_connected")->at;
    struct ends *ends = pm_alloc(puzzle, board->count, 2 * sizeof *ends);
    size_t edges = 0;
    for (int place = 0; place < board->rows * board->columns; place++) {
        int row = place / board->columns, column = place % board->columns;
        int later[] = {pm_at(board, row, column + 1), pm_at(board, row + 1, column)};
        for (int i = 0; i < 2 && at[place] != PM_NO_CELL; i++)
            if (later[i] != PM_NO_CELL) /* a board's variables are consecutive */
                ends[edges++] =
                    (struct ends){at[place] - board->variables[0], later[i] - board->variables[0]};
    }
    return add_graph_connected(puzzle, board->variables, board->count, value, ends, edges);
}
