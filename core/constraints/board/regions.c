/* Regions from a grid of labels, by flood fill. Cells that touch by a side and have the same label
 * are one region, so a label may be used again further off:
 *
 *     a a b
 *     c b b        four regions, named after their first cells: r1c1, r1c3, r2c1 and r3c2
 *     c a a */
#include <pencilmark/plugin.h>
#include <stdlib.h>
#include <string.h>

static pm_node **read_labels(const pm_board *board, pm_node *node)
{
    int rows, columns;
    pm_node **labels = pm_grid(node, 0, &rows, &columns);
    if (rows != board->rows || columns != board->columns)
        pm_fail(node, "these labels have %d row%s of %d, but the grid has %d of %d", rows,
                rows == 1 ? "" : "s", columns, board->rows, board->columns);
    for (int i = 0; i < rows * columns; i++)
        if (board->at[i] != PM_NO_CELL && strcmp(pm_text(labels[i]), ".") == 0)
            pm_fail(labels[i], "r%dc%d needs a label, such as a letter or a number",
                    i / columns + 1, i % columns + 1);
    return labels;
}

/* Lists the region of places[0] after it. The list is also the queue of cells to look round. */
static size_t flood(const pm_board *board, pm_node **labels, bool *taken, int *places)
{
    size_t count = 1;
    taken[places[0]] = true;
    for (size_t next = 0; next < count; next++)
        for (pm_side side = PM_TOP; side <= PM_LEFT; side++) {
            int row = places[next] / board->columns + (side == PM_BOTTOM) - (side == PM_TOP);
            int column = places[next] % board->columns + (side == PM_RIGHT) - (side == PM_LEFT);
            int place = row * board->columns + column;
            if (pm_at(board, row, column) == PM_NO_CELL || taken[place] ||
                strcmp(pm_text(labels[place]), pm_text(labels[places[0]])) != 0)
                continue;
            taken[place] = true;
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
    pm_node **cells = read_labels(board, labels);
    int columns = board->columns, area = board->rows * columns;
    pm_group *regions = pm_alloc(puzzle, board->count, sizeof *regions);
    int *places = pm_alloc(puzzle, board->count, sizeof *places);
    int *variables = pm_alloc(puzzle, board->count, sizeof *variables);
    bool *taken = pm_alloc(puzzle, (size_t)area, sizeof *taken);
    *count = 0;
    for (int first = 0; first < area; first++) {
        if (taken[first] || board->at[first] == PM_NO_CELL)
            continue;
        places[0] = first;
        size_t size = flood(board, cells, taken, places);
        qsort(places, size, sizeof *places, ascending);
        const char *name = pm_format(puzzle, "r%dc%d", first / columns + 1, first % columns + 1);
        regions[(*count)++] = (pm_group){name, size, variables, places};
        for (size_t i = 0; i < size; i++, places++) {
            *variables++ = board->at[*places];
            if (board->inside) /* a plugin that draws for itself may make a board by hand */
                pm_look(board, *places / columns, *places % columns)->region = (int)*count;
        }
    }
    return regions;
}
