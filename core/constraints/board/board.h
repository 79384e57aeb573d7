/* What a board keeps from plugins. */
#ifndef CORE_CONSTRAINTS_BOARD_BOARD_H
#define CORE_CONSTRAINTS_BOARD_BOARD_H

#include "core/constraints/graph/graph.h"

/* The lines of a board, as a graph. Its nodes are the dots, or the cells, in reading order. */
struct lattice {
    bool are_links;
    int (*sides)[4]; /* for each place, by pm_side */
    int *variables;
    struct ends *ends;
};

struct board {
    pm_board base;
    const pm_board *self; /* tells it from whatever else a plugin might pass */
    pm_puzzle *puzzle;
    int *at; /* the variable in each place, or PM_NO_CELL */
    pm_cell *looks;
    struct lattice *lattice; /* NULL if its variables are cells */
};

/* A board with no variables yet. */
struct board *board_new(pm_puzzle *puzzle, int rows, int columns, pm_cell_kind kind);

/* These refuse the plugin unless it gave `function` a board; and one whose variables are cells. */
const struct board *any_board(pm_puzzle *puzzle, const pm_board *board, const char *function);
const struct board *board_of_cells(pm_puzzle *puzzle, const pm_board *board, const char *function);

static inline bool is_on_board(const pm_board *board, int row, int column)
{
    return row >= 0 && row < board->rows && column >= 0 && column < board->columns;
}

#endif
