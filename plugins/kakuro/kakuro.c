/* Kakuro: fill the white cells with 1 to 9, so that each run has different digits that add up to
 * its clue. */
#include "kakuro.h"

/* Digits in the grid are the player's, unless the file lists those under `entries`. If that key
 * comes from --set it only adds to them, which the definition must say once it is written back. */
static pm_origin origin_of_digits(const struct kakuro *kakuro, pm_node *definition)
{
    if (pm_has(definition, "digits-given"))
        return pm_bool(pm_get(definition, "digits-given")) ? PM_GIVEN : PM_ENTRY;
    if (pm_has_written(definition, "entries"))
        return PM_GIVEN;
    bool has_digits = false;
    for (int at = 0; at < kakuro->rows * kakuro->columns; at++)
        has_digits |= kakuro->squares[at].digit != 0;
    if (has_digits && pm_has(definition, "entries"))
        pm_put(definition, "digits-given", pm_make(definition, "false"));
    return PM_ENTRY;
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    struct kakuro *kakuro = read_squares(puzzle, pm_get(definition, "grid"));
    if (kakuro->asks)
        work_out_clues(puzzle, kakuro, definition);
    add_cells_and_runs(puzzle, kakuro, origin_of_digits(kakuro, definition));
    add_regions(puzzle, kakuro);
    return kakuro;
}

static const pm_constraint *clue_of(const struct kakuro *kakuro, const int *variables, int at,
                                    enum direction direction)
{
    int first = at + (direction == ACROSS ? 1 : kakuro->columns);
    if (!kakuro->squares[at].clues[direction])
        return NULL;
    return kakuro->cells[variables[first]].runs[direction]->constraint;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    const struct kakuro *kakuro = data;
    int size = kakuro->rows * kakuro->columns;
    int *variables = pm_alloc(puzzle, (size_t)size, sizeof *variables);
    for (int at = 1; at < size; at++)
        variables[at] = variables[at - 1] + kakuro->squares[at - 1].is_white;
    pm_draw_grid(puzzle, kakuro->rows, kakuro->columns, "0", "A");
    for (int at = 0; at < size; at++) {
        pm_cell cell = {.size = sizeof cell, .kind = PM_VARIABLE, .variable = variables[at]};
        if (!kakuro->squares[at].is_white)
            cell = (pm_cell){.size = sizeof cell,
                             .kind = PM_BLOCK,
                             .down = clue_of(kakuro, variables, at, DOWN),
                             .across = clue_of(kakuro, variables, at, ACROSS)};
        pm_draw_cell(puzzle, at / kakuro->columns, at % kakuro->columns, &cell);
    }
}

PM_PLUGIN(.name = "kakuro", .summary = "Fill each run with different digits that make its clue",
          .keys = "grid: rows of X for a block, . for an empty cell, a digit, or a clue as "
                  "down\\across; in a filled grid, ? for a clue works it out\n"
                  "digits-given: true if the digits in `grid` are givens; by default, if there are "
                  "`entries`\n",
          .example = "puzzle: kakuro\n"
                     "grid: |\n"
                     "  X    4\\   7\\\n"
                     "  \\3   .    .\n"
                     "  \\8   .    .\n",
          .build = build, .draw = draw, .read_short = read_link, .write_short = write_link,
          .repair = propose_repairs, .generator = &generator, .read_bare = refuse_sized_grid,
          .rules = "Fill the white cells with digits from 1 to 9. Each run of cells adds up to the "
                   "clue on its left or above it, and has no digit twice.");
