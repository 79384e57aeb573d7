/* KenKen: fill an n by n grid with 1 to n, so that no row or column has a repeat, and the numbers
 * of each cage make its target by its operator. */
#include <pencilmark/plugin.h>
#include <string.h>

enum { LONGEST_SIDE = 25, LARGEST_CAGE = 64 };
static const int64_t LARGEST_TARGET = 1000000000000000;

extern const pm_generator kenken_generator;

/* What may follow a target, the operators that it allows, and how it is printed. */
static const struct sign {
    const char *typed, *operators, *printed;
} signs[] = {
    {"", "+-*/", ""}, {"+", "+", "+"}, {"-", "-", "−"}, {"−", "-", "−"},
    {"–", "-", "−"},  {"*", "*", "×"}, {"x", "*", "×"}, {"X", "*", "×"},
    {"×", "*", "×"},  {"/", "/", "÷"}, {"÷", "/", "÷"},
};

/* "24*" */
static const struct sign *read_clue(pm_node *cell, int64_t *target)
{
    const char *text = pm_text(cell);
    size_t digits = strspn(text, "0123456789");
    for (const struct sign *sign = signs; digits && sign < signs + sizeof signs / sizeof *signs;
         sign++) {
        if (strcmp(text + digits, sign->typed) == 0) {
            *target = pm_int(pm_slice(cell, 0, digits), 0, LARGEST_TARGET);
            return sign;
        }
    }
    pm_fail(cell, "a cell is empty, or has a cage's clue such as 8+, 3-, 24*, 2/ or 5; not `%s`",
            text);
}

/* The clue may be typed in any cell of its cage. */
static pm_node *find_clue(pm_node **grid, const pm_group *cage)
{
    pm_node *clue = NULL;
    for (size_t i = 0; i < cage->count; i++) {
        pm_node *cell = grid[cage->places[i]];
        if (strcmp(pm_text(cell), ".") == 0)
            continue;
        if (clue)
            pm_fail(cell, "cage %s already has the clue %s; your own numbers go in `entries`",
                    cage->name, pm_text(clue));
        clue = cell;
    }
    if (!clue)
        pm_fail(grid[cage->places[0]], "cage %s has no clue in any of its cells", cage->name);
    return clue;
}

static void add_cage(pm_puzzle *puzzle, pm_board *board, pm_node **grid, const pm_group *cage)
{
    int64_t target;
    pm_node *cell = find_clue(grid, cage);
    const struct sign *sign = read_clue(cell, &target);
    if (cage->count > LARGEST_CAGE)
        pm_fail(cell, "a cage can have at most %d cells", LARGEST_CAGE);
    pm_constraint *clue = pm_add_cage(puzzle, board, cage, sign->operators, target);
    pm_name(clue, PM_CLUE, "cage %s", cage->name);

    pm_cell *corner =
        pm_look(board, cage->places[0] / board->columns, cage->places[0] % board->columns);
    corner->text = pm_format(puzzle, "%lld%s", (long long)target, sign->printed);
    corner->clue = clue;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int rows, columns;
    pm_node *node = pm_get(definition, "grid");
    pm_node **grid = pm_grid(node, 0, &rows, &columns);
    if (rows != columns || rows > LONGEST_SIDE)
        pm_fail(node, "the grid must be square, and at most %d by %d; this has %d row%s of %d",
                LONGEST_SIDE, LONGEST_SIDE, rows, rows == 1 ? "" : "s", columns);
    pm_board *board = pm_add_board(puzzle, rows, columns, 1, rows);
    pm_add_latin(puzzle, board);
    size_t count;
    const pm_group *cages = pm_regions(puzzle, board, pm_get(definition, "cages"), &count);
    for (size_t i = 0; i < count; i++)
        add_cage(puzzle, board, grid, &cages[i]);
    return board;
}

PM_PLUGIN(.name = "kenken", .title = "KenKen",
          .summary = "Fill a Latin square so that each cage makes its target",
          .rules = "Fill the grid with 1 to its side, so that no row or column has a repeat. The "
                   "numbers of each cage make its target by its operator, or by any if none is "
                   "shown. To subtract or divide, the largest goes first.",
          .keys = "cages: a label for each cell, the same throughout a cage\n"
                  "grid: in one cell of each cage, 8+, 3-, 24*, 2/, or a number for any operator\n",
          .example = "cages: |\n  a a b\n  c d b\n  c d d\n"
                     "grid: |\n  3+ .  3/\n  1- 6* .\n  .  .  .\n",
          .build = build, .draw = pm_draw_board, .generator = &kenken_generator);
