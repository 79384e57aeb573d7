/* Boards whose variables are lines: along the sides of the cells, or from centre to centre. */
#include "core/constraints/board/board.h"
#include "core/constraints/graph/loop.h"

static struct board *new_lines(pm_puzzle *puzzle, int rows, int columns, bool are_links)
{
    struct board *board = board_new(puzzle, rows, columns, PM_BLANK);
    struct lattice *lattice = pm_alloc(puzzle, 1, sizeof *lattice);
    size_t most = 2 * ((size_t)rows + 1) * ((size_t)columns + 1);
    *lattice = (struct lattice){
        .are_links = are_links,
        .sides = pm_alloc(puzzle, (size_t)rows * (size_t)columns, sizeof *lattice->sides),
        .variables = pm_alloc(puzzle, most, sizeof *lattice->variables),
        .ends = pm_alloc(puzzle, most, sizeof *lattice->ends)};
    for (int place = 0; place < rows * columns; place++)
        for (pm_side side = PM_TOP; side <= PM_LEFT; side++)
            lattice->sides[place][side] = PM_NO_CELL;
    board->base.variables = lattice->variables;
    board->lattice = lattice;
    return board;
}

/* The cell on the other side shares it. */
static void add_line(struct board *whole, int place, pm_side side, struct ends ends)
{
    static const char *const sides[] = {"top", "right", "bottom", "left"};
    pm_board *board = &whole->base;
    struct lattice *lattice = whole->lattice;
    int row = place / board->columns, column = place % board->columns;
    int variable =
        pm_add_variable(whole->puzzle, 0, 1, "r%dc%d-%s", row + 1, column + 1, sides[side]);
    lattice->ends[board->count] = ends;
    lattice->variables[board->count++] = lattice->sides[place][side] = variable;
    row += (side == PM_BOTTOM) - (side == PM_TOP);
    column += (side == PM_RIGHT) - (side == PM_LEFT);
    if (is_on_board(board, row, column))
        lattice->sides[row * board->columns + column][(side + 2) % 4] = variable;
}

static pm_board *with_names(pm_puzzle *puzzle, pm_board *board)
{
    pm_name_values(puzzle, board->variables[0], board->count,
                   (const char *[]){"cross", "line", NULL});
    return board;
}

pm_board *pm_add_edges(pm_puzzle *puzzle, int rows, int columns)
{
    struct board *board = new_lines(puzzle, rows, columns, false);
    for (int place = 0; place < rows * columns; place++) {
        int dot = place + place / columns, below = dot + columns + 1; /* its left corners */
        add_line(board, place, PM_TOP, (struct ends){dot, dot + 1});
        add_line(board, place, PM_LEFT, (struct ends){dot, below});
        if (place % columns == columns - 1)
            add_line(board, place, PM_RIGHT, (struct ends){dot + 1, below + 1});
        if (place / columns == rows - 1)
            add_line(board, place, PM_BOTTOM, (struct ends){below, below + 1});
    }
    return with_names(puzzle, &board->base);
}

pm_board *pm_add_links(pm_puzzle *puzzle, int rows, int columns)
{
    if (rows == 1 && columns == 1)
        pm_misuse(puzzle, "pm_add_links needs two cells or more; refuse a smaller grid first");
    struct board *board = new_lines(puzzle, rows, columns, true);
    for (int place = 0; place < rows * columns; place++) {
        if (place % columns < columns - 1)
            add_line(board, place, PM_RIGHT, (struct ends){place, place + 1});
        if (place / columns < rows - 1)
            add_line(board, place, PM_BOTTOM, (struct ends){place, place + columns});
    }
    return with_names(puzzle, &board->base);
}

int pm_side_at(const pm_board *board, int row, int column, pm_side side)
{
    const struct lattice *lattice = ((const struct board *)board)->lattice;
    return lattice && is_on_board(board, row, column) && (unsigned)side <= PM_LEFT
               ? lattice->sides[row * board->columns + column][side]
               : PM_NO_CELL;
}

size_t pm_sides_at(const pm_board *board, int row, int column, int *variables)
{
    size_t count = 0;
    for (pm_side side = PM_TOP; side <= PM_LEFT; side++)
        if (pm_side_at(board, row, column, side) != PM_NO_CELL)
            variables[count++] = pm_side_at(board, row, column, side);
    return count;
}

static const char *dot_name(pm_puzzle *puzzle, const pm_board *board, int row, int column)
{
    bool is_bottom = row == board->rows, is_right = column == board->columns;
    return pm_format(puzzle, "the %s %s of r%dc%d", is_bottom ? "bottom" : "top",
                     is_right ? "right" : "left", row + !is_bottom, column + !is_right);
}

pm_constraint *pm_add_loop(pm_puzzle *puzzle, const pm_board *board)
{
    const struct lattice *lattice = any_board(puzzle, board, "pm_add_loop")->lattice;
    if (!lattice)
        pm_misuse(puzzle, "pm_add_loop needs a board from pm_add_edges or pm_add_links");
    int across = board->columns + !lattice->are_links;
    int nodes = across * (board->rows + !lattice->are_links);
    const char **names = pm_alloc(puzzle, (size_t)nodes, sizeof *names);
    for (int node = 0; node < nodes; node++)
        names[node] = lattice->are_links
                          ? pm_format(puzzle, "r%dc%d", node / across + 1, node % across + 1)
                          : dot_name(puzzle, board, node / across, node % across);
    pm_constraint *loop =
        add_graph_loop(puzzle, board->variables, board->count, lattice->ends, names, (size_t)nodes);
    pm_name(loop, PM_LABEL, "the loop");
    return loop;
}
