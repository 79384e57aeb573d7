/* Hitori: shade cells so that no line repeats a number, no shaded cells touch, and the rest
 * connect. */
#include <pencilmark/plugin.h>

enum { LONGEST_SIDE = 100, WHITE = 0, SHADED = 1 };

extern const pm_generator hitori_generator;

/* Each number is a clue, on its own cell and then its twins: those of its row and column that have
 * the same number. Its data are their pictures, which lead to their clues. A twin that is left out,
 * as a misprint, does not count. */
static bool is_twin(const pm_constraint *number, size_t index)
{
    return !((const pm_cell *const *)number->data)[index]->clue->left_out;
}

static bool is_alone(const pm_constraint *number, const int *cells)
{
    for (size_t i = 1; i < number->count; i++)
        if (cells[0] == WHITE && cells[i] == WHITE && is_twin(number, i))
            return false;
    return true;
}

static bool shade_twins(pm_context *context, const pm_constraint *number, pm_set *cells)
{
    if (cells[0] != pm_only(WHITE))
        return true;
    for (size_t i = 1; i < number->count; i++)
        if (is_twin(number, i))
            cells[i] &= pm_only(SHADED);
    pm_say(context, "%s is white, and its row and column cannot repeat it", number->name);
    return true;
}

static const pm_technique twins = {.size = sizeof twins,
                                   .name = "twins",
                                   .summary =
                                       "A white number shades its like in its row and column.",
                                   .rank = 20,
                                   .filter = shade_twins,
                                   .idempotent = true};
static const pm_rule alone = {.size = sizeof alone,
                              .name = "alone",
                              .holds = is_alone,
                              .techniques = (const pm_technique *const[]){&twins, NULL},
                              .quick = &twins};

static const char *why_touch(pm_context *context, const pm_constraint *pair,
                             const pm_domain *before, const pm_domain *after)
{
    (void)pair;
    size_t shaded = before[0].min != SHADED;
    return pm_phrase(context,
                     after ? "%s touches shaded %s" : "%s and %s touch, and are both shaded",
                     pm_variable_name(context, !shaded), pm_variable_name(context, shaded));
}

static const pm_technique touch = {.size = sizeof touch,
                                   .name = "touch",
                                   .summary = "The cells beside a shaded one are white.",
                                   .rank = 10,
                                   .reason = why_touch};

/* A player's patterns. The kernel works out what they give, by taking constraints together. */
static const char *why_pattern(pm_context *context, const pm_constraint *pattern,
                               const pm_domain *before, const pm_domain *after)
{
    return after ? pm_phrase(context, "one of %s must be %s", pattern->name,
                             after[1].max != before[1].max ? "shaded" : "white")
                 : NULL;
}

static const pm_technique sandwich = {.size = sizeof sandwich,
                                      .name = "sandwich",
                                      .summary = "A cell between two equal numbers is white.",
                                      .rank = 40,
                                      .reason = why_pattern};
static const pm_technique pair = {
    .size = sizeof pair,
    .name = "pair",
    .summary = "Of two equal numbers that touch, one is white, so the line's others are shaded.",
    .rank = 50,
    .reason = why_pattern};

/* The board has no holes, so a cell's place is also its variable. */
static void add_number(pm_puzzle *puzzle, const pm_board *board, const int *numbers, int place)
{
    int columns = board->columns, row = place / columns, column = place % columns;
    int cells[2 * LONGEST_SIDE];
    cells[0] = place;
    size_t count = 1;
    for (int other = row * columns; other < (row + 1) * columns; other++)
        if (numbers[other] == numbers[place] && other != place)
            cells[count++] = other;
    for (int other = column; other < board->rows * columns; other += columns)
        if (numbers[other] == numbers[place] && other != place)
            cells[count++] = other;
    pm_cell *look = pm_look(board, row, column);
    look->text = pm_format(puzzle, "%d", numbers[place]);
    if (count == 1)
        return;
    pm_cell **looks = pm_alloc(puzzle, count, sizeof(pm_cell *));
    for (size_t i = 0; i < count; i++)
        looks[i] = pm_look(board, cells[i] / columns, cells[i] % columns);
    pm_constraint *clue = pm_add_constraint(puzzle, &alone, cells, count, 0, looks);
    pm_name(clue, PM_CLUE, "the %d at r%dc%d", numbers[place], row + 1, column + 1);
    look->clue = clue;
}

static void add_line(pm_puzzle *puzzle, const pm_group *line, const int *numbers, int columns)
{
    for (size_t i = 1; i < line->count; i++) {
        const int *two = &line->variables[i - 1]; /* this cell, and the one before */
        int number = numbers[two[1]];
        pm_teach(pm_add_count(puzzle, two, 2, SHADED, 0, 1), &touch);
        if (numbers[two[0]] == number)
            pm_name(pm_teach(pm_add_together(puzzle, two, 2), &pair), PM_LABEL,
                    "the pair of %ds in %s", number, line->name);
        if (i > 1 && numbers[line->variables[i - 2]] == number)
            pm_name(pm_teach(pm_add_together(puzzle, two - 1, 3), &sandwich), PM_LABEL,
                    "the %ds on both sides of r%dc%d", number, two[0] / columns + 1,
                    two[0] % columns + 1);
    }
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int rows, columns;
    pm_node *grid = pm_get(definition, "grid");
    pm_node **cells = pm_grid(grid, PM_UNSPACED, &rows, &columns);
    if (rows > LONGEST_SIDE || columns > LONGEST_SIDE)
        pm_fail(grid, "the grid can have at most %d rows and columns", LONGEST_SIDE);
    pm_board *board = pm_add_shading(puzzle, rows, columns, "white", "shaded");
    int *numbers = pm_alloc(puzzle, board->count, sizeof *numbers);
    for (int place = 0; place < rows * columns; place++)
        numbers[place] = (int)pm_int(cells[place], 0, 999);
    for (int place = 0; place < rows * columns; place++)
        add_number(puzzle, board, numbers, place);
    const pm_group *lines = pm_lines(puzzle, board);
    for (int i = 0; i < rows + columns; i++)
        add_line(puzzle, &lines[i], numbers, columns);
    pm_name(pm_add_connected(puzzle, board, WHITE), PM_LAW, "the white cells");
    pm_list_techniques(puzzle, (const pm_technique *[]){&twins, &sandwich, &pair, NULL});
    return board;
}

PM_PLUGIN(.name = "hitori", .summary = "Shade cells so that no line repeats a number",
          .rules = "Shade cells so that no row or column has a white number twice. Shaded cells "
                   "never touch by a side, and the white cells stay in one piece.",
          .keys = "grid: a number for every cell\n",
          .example = "grid: |\n  1 2 1\n  2 2 3\n  3 1 2\n", .build = build, .draw = pm_draw_board,
          .generator = &hitori_generator);
