/* A board's rows and columns, and the rule that none of them has a repeat. */
#include "core/constraints/board/board.h"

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
    board_of_cells(puzzle, board, "pm_lines or pm_add_latin");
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
