/* The picture of any board. */
#include "core/constraints/board/board.h"

static void draw_board(pm_puzzle *puzzle, const struct board *whole)
{
    const pm_board *board = &whole->base;
    pm_draw_grid(puzzle, board->rows, board->columns, "r1", "c1");
    for (int place = 0; place < board->rows * board->columns; place++) {
        int row = place / board->columns, column = place % board->columns;
        pm_draw_cell(puzzle, row, column, &whole->looks[place]);
        for (pm_side side = PM_TOP; side <= PM_LEFT && whole->lattice; side++) {
            int line = whole->lattice->sides[place][side];
            if (line != PM_NO_CELL && whole->lattice->are_links)
                pm_draw_link(puzzle, row, column, side, line, 1);
            else if (line != PM_NO_CELL)
                pm_draw_edge(puzzle, row, column, side, line, 1);
        }
    }
}

void pm_draw_board(pm_puzzle *puzzle, const void *board)
{
    draw_board(puzzle, any_board(puzzle, board, "pm_draw_board, given what `build` returns,"));
}
