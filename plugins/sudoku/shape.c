/* The sizes of grid, and where their rows, columns and boxes lie. */
#include "sudoku.h"

struct shape shape_of(const pm_node *origin, int side)
{
    if (side != 4 && side != 6 && side != 9 && side != 16)
        pm_fail(origin, "a Sudoku has 4, 6, 9 or 16 rows and columns, not %d", side);
    int box_height = side <= 6 ? 2 : side == 9 ? 3 : 4;
    return (struct shape){side, side * side, box_height, side / box_height};
}

pm_node **read_square(pm_node *grid, struct shape *shape)
{
    int rows, columns;
    pm_node **cells = pm_grid(grid, GRID_OPTIONS, &rows, &columns);
    if (rows != columns)
        pm_fail(grid, "a Sudoku is square, but this grid has %d rows of %d cells", rows, columns);
    *shape = shape_of(grid, rows);
    return cells;
}

/* As many boxes lie side by side as one box has rows. */
int house_cell(struct shape shape, enum house_kind kind, int house, int index)
{
    if (kind != BOX)
        return kind == ROW ? house * shape.side + index : index * shape.side + house;
    int row = house / shape.box_height * shape.box_height + index / shape.box_width;
    int column = house % shape.box_height * shape.box_width + index % shape.box_width;
    return row * shape.side + column;
}

int house_of(struct shape shape, enum house_kind kind, int cell)
{
    int row = cell / shape.side;
    int column = cell % shape.side;
    if (kind != BOX)
        return kind == ROW ? row : column;
    return row / shape.box_height * shape.box_height + column / shape.box_width;
}
