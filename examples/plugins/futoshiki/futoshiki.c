/* Futoshiki: a Latin square with signs between some neighbours. */
#include <pencilmark/plugin.h>
#include <stdlib.h>
#include <string.h>

/* Reads "r1c1<r1c2". */
static void add_sign(pm_puzzle *puzzle, pm_board *board, pm_node *sign)
{
    const char *text = pm_text(sign);
    if (strlen(text) != strlen("r1c1<r1c2") || text[4] != '<')
        pm_fail(sign, "write a sign with the smaller cell first, such as r1c1<r1c2");
    int cells[] = {pm_find_variable(puzzle, pm_slice(sign, 0, 4)),
                   pm_find_variable(puzzle, pm_slice(sign, 5, 4))};
    int side = board->rows, ascends = cells[0] < cells[1], first = cells[!ascends];
    int down = cells[1] / side - cells[0] / side, right = cells[1] % side - cells[0] % side;
    pm_cell *look = pm_look(board, first / side, first % side);
    const char **edge = down ? &look->sign_below : &look->sign_right;
    if (abs(down) + abs(right) != 1 || *edge)
        pm_fail(sign, "a sign goes between two neighbours that have none yet");
    *edge = down ? (ascends ? "∧" : "∨") : (ascends ? "<" : ">");
    pm_constraint *less = pm_add_linear(puzzle, cells, 2, (int64_t[]){1, -1}, PM_AT_MOST, -1);
    pm_name(less, PM_CLUE, "sign %s", text);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int rows, columns;
    pm_node **grid = pm_grid(pm_get(definition, "grid"), PM_ZERO_IS_EMPTY, &rows, &columns);
    pm_board *board = pm_add_board(puzzle, rows, columns, 1, rows, grid);
    if (columns != rows || rows > 9 || (int)board->count < rows * rows)
        pm_fail(pm_get(definition, "grid"), "it must be a square of up to 9 rows, with no blocks");
    pm_add_latin(puzzle, board);
    size_t count;
    pm_node **signs = pm_list(pm_get(definition, "signs"), 0, 2 * board->count, &count);
    for (size_t i = 0; i < count; i++)
        add_sign(puzzle, board, signs[i]);
    return board;
}

PM_PLUGIN(.name = "futoshiki", .summary = "A Latin square with signs between neighbours",
          .keys = "grid: the givens, with . for an empty cell\n"
                  "signs: a list such as [r1c1<r1c2, r2c3<r1c3]\n",
          .build = build, .draw = pm_draw_board);
