/* What a board keeps from plugins. */
#ifndef CORE_CONSTRAINTS_BOARD_BOARD_H
#define CORE_CONSTRAINTS_BOARD_BOARD_H

#include <pencilmark/plugin.h>

/* The lines of a board, as a graph. Its nodes are the dots, or the cells, in reading order. */
struct lattice {
    bool are_links;
    int (*sides)[4]; /* for each place, by pm_side */
    int *variables;
    pm_ends *ends;
};

struct pm_board_inside {
    pm_puzzle *puzzle;
    int *at;
    pm_cell *looks;
    struct lattice *lattice; /* NULL if its variables are cells */
};

/* A board with no variables yet. */
pm_board *board_new(pm_puzzle *puzzle, int rows, int columns, pm_cell_kind kind);

static inline bool is_on_board(const pm_board *board, int row, int column)
{
    return row >= 0 && row < board->rows && column >= 0 && column < board->columns;
}

#endif
