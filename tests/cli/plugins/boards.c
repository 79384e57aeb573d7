/* A loop between centres; or cells of 0 and 1, whose 1s connect, keep apart, or are one a region.
 */
#include <pencilmark/plugin.h>

static void keep_apart(pm_puzzle *puzzle, const pm_board *board, int place, pm_touch touch)
{
    int row = place / board->columns, column = place % board->columns, around[8];
    size_t count = pm_neighbours(board, row, column, touch, around);
    for (size_t i = 0; i < count && pm_at(board, row, column) != PM_NO_CELL; i++)
        pm_add_count(puzzle, (int[]){pm_at(board, row, column), around[i]}, 2, 1, 0, 1);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    if (pm_has(definition, "loop")) {
        int rows, columns;
        pm_dimensions(pm_get(definition, "loop"), 2, 9, &rows, &columns);
        pm_board *links = pm_add_links(puzzle, rows, columns);
        pm_add_loop(puzzle, links);
        return links;
    }
    pm_board *board = pm_read_board(puzzle, pm_get(definition, "grid"), 0, 0, 1);
    if (pm_has(definition, "connected") && pm_bool(pm_get(definition, "connected")))
        pm_add_connected(puzzle, board, 1);
    for (int place = 0; place < board->rows * board->columns && pm_has(definition, "apart");
         place++)
        keep_apart(puzzle, board, place,
                   *pm_text(pm_get(definition, "apart")) == 's' ? PM_BY_SIDE
                                                                : PM_BY_SIDE_OR_CORNER);
    if (pm_has(definition, "regions")) {
        size_t count;
        const pm_group *regions = pm_regions(puzzle, board, pm_get(definition, "regions"), &count);
        for (size_t i = 0; i < count; i++)
            pm_add_count(puzzle, regions[i].variables, regions[i].count, 1, 1, 1);
    }
    return board;
}

PM_PLUGIN(
        .name = "boards",
        .keys =
            "loop: a size\ngrid: cells\nconnected: true\napart: side or corner\nregions: labels\n",
        .build = build, .draw = pm_draw_board);
