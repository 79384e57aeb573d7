/* A board: a variable for each cell of a grid, its rows, columns and neighbours, and its picture.
 */
#include "core/constraints/board/board.h"

#include <string.h>

enum { LARGEST_SIDE = 2000 };

static bool reads(pm_node *cell, const char *text)
{
    return strcmp(pm_text(cell), text) == 0;
}

pm_board *board_new(pm_puzzle *puzzle, int rows, int columns, pm_cell_kind kind)
{
    if (rows < 1 || columns < 1 || rows > LARGEST_SIDE || columns > LARGEST_SIDE)
        pm_misuse(puzzle, "a board cannot have %d rows and %d columns", rows, columns);
    size_t area = (size_t)rows * (size_t)columns;
    struct pm_board_inside *inside = pm_alloc(puzzle, 1, sizeof *inside);
    *inside = (struct pm_board_inside){.puzzle = puzzle,
                                       .at = pm_alloc(puzzle, area, sizeof *inside->at),
                                       .looks = pm_alloc(puzzle, area, sizeof *inside->looks)};
    for (size_t place = 0; place < area; place++) {
        inside->at[place] = PM_NO_CELL;
        inside->looks[place] = (pm_cell){.size = sizeof(pm_cell), .kind = kind};
    }
    pm_board *board = pm_alloc(puzzle, 1, sizeof *board);
    *board = (pm_board){.rows = rows, .columns = columns, .at = inside->at, .inside = inside};
    return board;
}

pm_board *pm_add_board(pm_puzzle *puzzle, int rows, int columns, int min, int max, pm_node **grid)
{
    if (grid && (rows > LARGEST_SIDE || columns > LARGEST_SIDE))
        pm_fail(grid[0], "a grid can have at most %d rows and columns", LARGEST_SIDE);
    pm_board *board = board_new(puzzle, rows, columns, PM_BLOCK);
    int *variables = pm_alloc(puzzle, (size_t)rows * (size_t)columns, sizeof *variables);
    board->variables = variables;
    for (int i = 0; i < rows * columns; i++) {
        if (grid && reads(grid[i], "X"))
            continue;
        int cell = pm_add_variable(puzzle, min, max, "r%dc%d", i / columns + 1, i % columns + 1);
        variables[board->count++] = board->inside->at[i] = board->inside->looks[i].variable = cell;
        board->inside->looks[i].kind = PM_VARIABLE;
        if (grid && !reads(grid[i], "."))
            pm_place(puzzle, cell, (int)pm_int(grid[i], min, max), PM_GIVEN);
    }
    return board;
}

pm_board *pm_add_shading(pm_puzzle *puzzle, int rows, int columns, const char *light,
                         const char *dark)
{
    pm_board *board = pm_add_board(puzzle, rows, columns, 0, 1, NULL);
    pm_name_values(puzzle, board->variables[0], board->count, (const char *[]){light, dark, NULL});
    for (size_t i = 0; i < board->count; i++) {
        board->inside->looks[i].kind = PM_SHADING;
        board->inside->looks[i].value = 1;
    }
    return board;
}

int pm_at(const pm_board *board, int row, int column)
{
    return is_on_board(board, row, column) ? board->at[row * board->columns + column] : PM_NO_CELL;
}

pm_cell *pm_look(const pm_board *board, int row, int column)
{
    if (!is_on_board(board, row, column))
        pm_misuse(board->inside->puzzle, "row %d, column %d is off the board", row, column);
    return &board->inside->looks[row * board->columns + column];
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

static pm_group line_of(pm_puzzle *puzzle, const pm_board *board, int index, bool is_row)
{
    int length = is_row ? board->columns : board->rows;
    int *variables = pm_alloc(puzzle, (size_t)length, sizeof *variables);
    int *places = pm_alloc(puzzle, (size_t)length, sizeof *places);
    size_t count = 0;
    for (int i = 0; i < length; i++) {
        int row = is_row ? index : i, column = is_row ? i : index;
        variables[count] = pm_at(board, row, column);
        places[count] = row * board->columns + column;
        count += variables[count] != PM_NO_CELL;
    }
    const char *name = pm_format(puzzle, "%s %d", is_row ? "row" : "column", index + 1);
    return (pm_group){name, count, variables, places};
}

const pm_group *pm_lines(pm_puzzle *puzzle, const pm_board *board)
{
    pm_group *lines = pm_alloc(puzzle, (size_t)board->rows + (size_t)board->columns, sizeof *lines);
    for (int row = 0; row < board->rows; row++)
        lines[row] = line_of(puzzle, board, row, true);
    for (int column = 0; column < board->columns; column++)
        lines[board->rows + column] = line_of(puzzle, board, column, false);
    return lines;
}

void pm_add_latin(pm_puzzle *puzzle, const pm_board *board)
{
    const pm_group *lines = pm_lines(puzzle, board);
    for (const pm_group *line = lines; line < lines + board->rows + board->columns; line++)
        if (line->count)
            pm_name(pm_add_different(puzzle, line->variables, line->count), PM_LAW, "%s",
                    line->name);
}

static void draw_lines(pm_puzzle *puzzle, const pm_board *board, int row, int column)
{
    for (pm_side side = PM_TOP; side <= PM_LEFT; side++) {
        int line = pm_line_at(board, row, column, side);
        if (line != PM_NO_CELL && board->inside->lattice->are_links)
            pm_draw_link(puzzle, row, column, side, line, 1);
        else if (line != PM_NO_CELL)
            pm_draw_edge(puzzle, row, column, side, line, 1);
    }
}

static void draw(pm_puzzle *puzzle, const pm_board *board)
{
    pm_draw_grid(puzzle, board->rows, board->columns, "r1", "c1");
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++) {
            pm_draw_cell(puzzle, row, column, pm_look(board, row, column));
            draw_lines(puzzle, board, row, column);
        }
}

void pm_draw_board(pm_puzzle *puzzle, const void *board)
{
    if (!board)
        pm_misuse(puzzle, "pm_draw_board needs a board; have `build` return it");
    draw(puzzle, board);
}
