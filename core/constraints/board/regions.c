/* Regions: the cells that share a label and touch, found by flood fill. */
#include <stdlib.h>
#include <string.h>

#include "core/constraints/board/board.h"

struct labels {
    int rows, columns;
    pm_node **cells;
    bool *taken; /* it is in a region, or will be in none */
};

static struct labels read_labels(pm_puzzle *puzzle, const pm_board *board, pm_node *node)
{
    int rows, columns;
    pm_node **cells = pm_grid(node, 0, &rows, &columns);
    if (board && (rows != board->rows || columns != board->columns))
        pm_fail(node, "these labels have %d row%s of %d, but the grid has %d of %d", rows,
                rows == 1 ? "" : "s", columns, board->rows, board->columns);
    bool *taken = pm_alloc(puzzle, (size_t)rows * (size_t)columns, sizeof *taken);
    for (int i = 0; i < rows * columns; i++) {
        bool is_empty = strcmp(pm_text(cells[i]), ".") == 0;
        taken[i] = board ? pm_at(board, i / columns, i % columns) == PM_NO_CELL : is_empty;
        if (is_empty && !taken[i])
            pm_fail(cells[i], "r%dc%d needs a label, such as a letter or a number", i / columns + 1,
                    i % columns + 1);
    }
    return (struct labels){rows, columns, cells, taken};
}

/* Lists the region of places[0] after it. The list is also the queue of cells to look round. */
static size_t flood(const struct labels *labels, int *places)
{
    size_t count = 1;
    labels->taken[places[0]] = true;
    for (size_t next = 0; next < count; next++)
        for (pm_side side = PM_TOP; side <= PM_LEFT; side++) {
            int row = places[next] / labels->columns + (side == PM_BOTTOM) - (side == PM_TOP);
            int column = places[next] % labels->columns + (side == PM_RIGHT) - (side == PM_LEFT);
            int place = row * labels->columns + column;
            if (row < 0 || row >= labels->rows || column < 0 || column >= labels->columns ||
                labels->taken[place] ||
                strcmp(pm_text(labels->cells[place]), pm_text(labels->cells[places[0]])) != 0)
                continue;
            labels->taken[place] = true;
            places[count++] = place;
        }
    return count;
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

const pm_group *pm_regions(pm_puzzle *puzzle, pm_board *board, pm_node *labels, size_t *count)
{
    const struct board *whole = board ? board_of_cells(puzzle, board, "pm_regions") : NULL;
    struct labels grid = read_labels(puzzle, board, labels);
    int columns = grid.columns, area = grid.rows * columns;
    pm_group *regions = pm_alloc(puzzle, (size_t)area, sizeof *regions);
    int *places = pm_alloc(puzzle, (size_t)area, sizeof *places);
    int *variables = whole ? pm_alloc(puzzle, (size_t)area, sizeof *variables) : NULL;
    *count = 0;
    for (int first = 0; first < area; first++) {
        if (grid.taken[first])
            continue;
        places[0] = first;
        size_t size = flood(&grid, places);
        qsort(places, size, sizeof *places, ascending);
        const char *name = pm_format(puzzle, "r%dc%d", first / columns + 1, first % columns + 1);
        regions[(*count)++] = (pm_group){name, size, variables, places};
        for (size_t i = 0; i < size && whole; i++) {
            *variables++ = whole->at[places[i]];
            whole->looks[places[i]].region = (int)*count;
        }
        places += size;
    }
    return regions;
}
