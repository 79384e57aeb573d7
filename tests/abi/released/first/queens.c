/* N queens: a variable for each row, whose value is the column of that row's queen. */
#include <pencilmark/plugin.h>
#include <stdlib.h>

/* A constraint joins two rows, and its number is how far apart they are. */
static bool at_peace(const pm_constraint *rows, const int *columns)
{
    int apart = abs(columns[0] - columns[1]);
    return apart != 0 && apart != rows->number;
}

/* Once either queen is placed, keeps the other off the three squares that it attacks. */
static bool avoid_attack(pm_context *context, const pm_constraint *rows, pm_set *columns)
{
    for (size_t queen = 0; queen < 2; queen++) {
        if (!pm_is_single(columns[queen]))
            continue;
        int column = pm_min(columns[queen]);
        pm_set attacked =
            pm_only(column) | pm_only(column - rows->number) | pm_only(column + rows->number);
        size_t other = 1 - queen;
        if (!(columns[other] & attacked))
            continue;
        columns[other] &= ~attacked;
        if (pm_explaining(context))
            pm_say(context, "The queen of %s attacks along column %d and both diagonals",
                   pm_variable_name(context, queen), column);
    }
    return true;
}

static const pm_technique attack = {
    .size = sizeof attack,
    .name = "attack",
    .summary = "A placed queen rules out the squares that it attacks.",
    .filter = avoid_attack,
    .level = PM_EASY,
};

static const pm_technique *const techniques[] = {&attack, NULL};

static const pm_rule peace = {
    .size = sizeof peace, .name = "peace", .holds = at_peace, .techniques = techniques};

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int *size = pm_alloc(puzzle, 1, sizeof *size);
    *size = (int)pm_int(pm_get(definition, "size"), 1, 63);
    for (int row = 0; row < *size; row++) {
        pm_add_variable(puzzle, 1, *size, "row%d", row + 1);
        for (int above = 0; above < row; above++) {
            int rows[] = {above, row};
            pm_constraint *pair = pm_add_constraint(puzzle, &peace, rows, 2, row - above, NULL);
            pm_name(pair, PM_LAW, "rows %d and %d", above + 1, row + 1);
        }
    }
    return size;
}

static void draw(pm_puzzle *puzzle, const void *data)
{
    int size = *(const int *)data;
    pm_draw_grid(puzzle, size, size, "1", "1");
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            pm_cell square = {.size = sizeof square,
                              .kind = PM_CHOICE,
                              .variable = row,
                              .value = column + 1,
                              .text = "Q",
                              .shaded = (row + column) % 2};
            pm_draw_cell(puzzle, row, column, &square);
        }
    }
}

PM_PLUGIN(.name = "queens", .summary = "Place queens so that none attacks another",
          .keys = "size: how many rows, columns and queens, from 1 to 63\n", .example = "size: 8\n",
          .build = build, .draw = draw);
