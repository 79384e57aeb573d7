/* Sudoku and Killer Sudoku: from a definition to a model and a picture. */
#include "sudoku.h"

#include <string.h>

static int read_given(pm_node *cell, int side)
{
    const char *text = pm_text(cell);
    if (strcmp(text, ".") == 0)
        return 0;
    int value = 0;
    const char *end = text;
    for (; *end >= '0' && *end <= '9' && value <= side; end++)
        value = value * 10 + (*end - '0');
    if (*end || value > side)
        pm_fail(cell, "a cell of a %d×%d Sudoku holds a number from 1 to %d, or . if it is empty",
                side, side, side);
    return value;
}

static void read_grid(struct sudoku *sudoku, pm_node *grid)
{
    pm_node **cells = read_square(grid, &sudoku->shape);
    for (int cell = 0; cell < sudoku->shape.cells; cell++)
        sudoku->givens[cell] = (uint8_t)read_given(cells[cell], sudoku->shape.side);
}

static void add_cells(pm_puzzle *puzzle, const struct sudoku *sudoku)
{
    int side = sudoku->shape.side;
    for (int cell = 0; cell < sudoku->shape.cells; cell++) {
        pm_add_variable(puzzle, 1, side, "r%dc%d", cell / side + 1, cell % side + 1);
        if (sudoku->givens[cell])
            pm_place(puzzle, cell, sudoku->givens[cell], PM_GIVEN);
    }
}

/* A house cannot be misprinted, so it is a law. */
static void add_houses(pm_puzzle *puzzle, struct sudoku *sudoku, enum house_kind kind,
                       const char *word)
{
    struct shape shape = sudoku->shape;
    for (int house = 0; house < shape.side; house++) {
        int *cells = sudoku->houses[kind][house].cells;
        for (int i = 0; i < shape.side; i++) {
            cells[i] = house_cell(shape, kind, house, i);
            sudoku->house_at[kind][cells[i]] = (uint8_t)house;
        }
        pm_constraint *different = pm_add_different(puzzle, cells, (size_t)shape.side);
        pm_name(different, PM_LAW, "%s %d", word, house + 1);
        sudoku->houses[kind][house].constraint = different;
    }
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct sudoku *sudoku = pm_alloc(puzzle, 1, sizeof *sudoku);
    sudoku->definition = definition;
    bool has_cages = pm_has(definition, "cages");
    if (has_cages && !pm_has(definition, "grid"))
        sudoku->shape = shape_of_cages(definition);
    else
        read_grid(sudoku, pm_get(definition, "grid"));
    add_cells(puzzle, sudoku);
    add_houses(puzzle, sudoku, ROW, "row");
    add_houses(puzzle, sudoku, COLUMN, "column");
    add_houses(puzzle, sudoku, BOX, "box");
    if (has_cages)
        add_cages(puzzle, sudoku);
    else if (pm_has(definition, "sums"))
        pm_fail(pm_get(definition, "sums"), "`sums` needs `cages`, as a grid of labels");
    add_overlaps(puzzle, sudoku);
    add_patterns(puzzle, sudoku);
    return sudoku;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    const struct sudoku *sudoku = data;
    int side = sudoku->shape.side;
    pm_draw_grid(puzzle, side, side, "r1", "c1");
    for (int cell = 0; cell < sudoku->shape.cells; cell++) {
        pm_cell square = {.size = sizeof square,
                          .kind = PM_VARIABLE,
                          .variable = cell,
                          .cage = sudoku->cage_of[cell],
                          .region = sudoku->house_at[BOX][cell]};
        pm_draw_cell(puzzle, cell / side, cell % side, &square);
    }
}

PM_PLUGIN(.name = "sudoku",
          .summary = "Sudoku and Killer: no digit twice in a row, column, box or cage",
          .keys = "grid: the givens, with . for an empty cell; 4, 6, 9 or 16 rows, or one line\n"
                  "cages: for Killer, a list of {sum: 14, cells: [r1c1, r1c2, r2c1]}, or a grid of "
                  "labels\n"
                  "sums: with a grid of labels, each cage's sum, such as {a: 14, b: 7}\n",
          .example = "grid: |\n"
                     "  1 . . .\n"
                     "  . . 2 .\n"
                     "  . 3 . .\n"
                     "  . . . 4\n",
          .build = build, .draw = draw, .read_short = read_line, .write_short = write_line,
          .repair = repair_cages, .generator = &generator, .read_bare = read_layout,
          .rules = "Fill the grid so that each row, column and box has every number once, counting "
                   "up from 1. If there are dashed cages, each adds up to its small number, and "
                   "has no number twice.");
