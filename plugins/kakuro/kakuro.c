/* Kakuro: fill the white cells with 1 to 9, so that each run has different digits that add up to
 * its clue. */
#include "kakuro.h"

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct kakuro *kakuro = read_squares(puzzle, pm_get(definition, "grid"));
    add_cells(puzzle, kakuro, pm_has(definition, "entries") ? PM_GIVEN : PM_ENTRY);
    add_runs(puzzle, kakuro);
    add_regions(puzzle, kakuro);
    return kakuro;
}

static const pm_constraint *clue_of(const struct square *block, enum direction direction)
{
    return block->clues[direction] ? block->runs[direction]->constraint : NULL;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    const struct kakuro *kakuro = data;
    const struct square *square = kakuro->squares;
    pm_draw_grid(puzzle, kakuro->rows, kakuro->columns, "0", "A");
    for (int row = 0; row < kakuro->rows; row++) {
        for (int column = 0; column < kakuro->columns; column++, square++) {
            pm_cell cell = {.size = sizeof cell, .kind = PM_VARIABLE, .variable = square->variable};
            if (square->variable < 0)
                cell = (pm_cell){.size = sizeof cell,
                                 .kind = PM_BLOCK,
                                 .down = clue_of(square, DOWN),
                                 .across = clue_of(square, ACROSS)};
            pm_draw_cell(puzzle, row, column, &cell);
        }
    }
}

PM_PLUGIN(.name = "kakuro", .summary = "Fill each run with different digits that make its clue",
          .keys = "grid: rows of X for a block, . for an empty cell, a digit, or a clue as "
                  "down\\across\n",
          .example = "puzzle: kakuro\n"
                     "grid: |\n"
                     "  X    4\\   7\\\n"
                     "  \\3   .    .\n"
                     "  \\8   .    .\n",
          .build = build, .draw = draw, .read_short = read_link, .write_short = write_link,
          .repair = propose_repairs, .generator = &generator);
