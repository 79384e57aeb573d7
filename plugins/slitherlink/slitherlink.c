/* Slitherlink: join dots into one loop, so that each number has that many lines round it. */
#include <pencilmark/plugin.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 200, LINE = 1 };

extern const pm_generator slitherlink_generator;

static const char *why_sides(pm_context *context, const pm_constraint *clue,
                             const pm_domain *before, const pm_domain *after)
{
    int lines = before[0].min + before[1].min + before[2].min + before[3].min;
    const char *fault = lines > clue->number ? "too many lines" : "too few sides left";
    const char *state = lines < clue->number ? "no side to spare"
                        : lines              ? "all its lines"
                                             : "no lines";
    return pm_phrase(context, "%s has %s", clue->name, after ? state : fault);
}

static const pm_technique sides = {.size = sizeof sides,
                                   .name = "sides",
                                   .summary = "Count the lines and crosses round a number.",
                                   .rank = 10,
                                   .reason = why_sides};

/* A player's patterns. The kernel works out what they give, by taking constraints together. */
static const pm_technique corners = {
    .size = sizeof corners,
    .name = "corners",
    .summary = "Take a number with the dots at its corners: a 3 in a corner has both outer lines.",
    .rank = 40};
static const pm_technique threes = {
    .size = sizeof threes,
    .name = "threes",
    .summary = "3s side by side have three parallel lines; 3s at one dot have their far corners.",
    .rank = 50};
static const pm_technique neighbours = {
    .size = sizeof neighbours,
    .name = "neighbours",
    .summary = "Take two numbers that touch, with the dots round them.",
    .level = PM_MEDIUM};

/* The loop does not just ring two cells, if a number further off needs a line. */
static bool has_gap(const pm_constraint *ring, const int *edges)
{
    return memcmp(edges, (int[]){LINE, LINE, LINE, LINE, LINE, LINE},
                  ring->count * sizeof *edges) != 0;
}

static const pm_rule open_ring = {
    .size = sizeof open_ring, .name = "open-ring", .implied = true, .holds = has_gap};

/* The clue of a cell, if that needs a line. */
static const pm_constraint *clue_at(const pm_board *board, int row, int column)
{
    bool is_on = row < board->rows && column >= 0 && column < board->columns;
    const pm_constraint *clue = is_on ? pm_look(board, row, column)->clue : NULL;
    return clue && clue->number ? clue : NULL;
}

static bool goes_further(const pm_board *board, int row, int column)
{
    for (int i = 0; i < board->rows; i++)
        for (int j = 0; j < board->columns; j++)
            if (abs(i - row) + abs(j - column) > 2 && clue_at(board, i, j))
                return true;
    return false;
}

static void add_pair(pm_puzzle *puzzle, const pm_board *board, int row, int column, int down,
                     int right)
{
    const pm_constraint *first = clue_at(board, row, column);
    const pm_constraint *second = clue_at(board, row + down, column + right);
    if (!first || !second)
        return;
    int edges[8], ring[8];
    pm_sides_at(board, row, column, edges);
    pm_sides_at(board, row + down, column + right, edges + 4);
    bool are_threes = first->number == 3 && second->number == 3;
    if (are_threes && !(down && right) && goes_further(board, row, column)) {
        for (int i = 0, count = 0; i < 8; i++)
            if (edges[i] != edges[down ? PM_BOTTOM : PM_RIGHT])
                ring[count++] = edges[i];
        pm_add_constraint(puzzle, &open_ring, ring, 6, 0, NULL);
    }
    pm_name(pm_teach(pm_add_together(puzzle, edges, 8), are_threes ? &threes : &neighbours),
            PM_LABEL, "%s and %s", first->name, second->name);
}

static void add_number(pm_puzzle *puzzle, const pm_board *board, int row, int column, int number)
{
    int edges[4];
    pm_sides_at(board, row, column, edges);
    pm_constraint *clue = pm_teach(pm_add_count(puzzle, edges, 4, LINE, number, number), &sides);
    pm_name(clue, PM_CLUE, "the %d at r%dc%d", number, row + 1, column + 1);
    pm_look(board, row, column)->clue = clue;
    pm_look(board, row, column)->text = pm_format(puzzle, "%d", number);
    if (number)
        pm_name(pm_teach(pm_add_together(puzzle, edges, 4), &corners), PM_LABEL,
                "%s and its corners", clue->name);
}

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int rows, columns;
    pm_node *grid = pm_get(definition, "grid");
    pm_node **cells = pm_grid(grid, PM_UNSPACED, &rows, &columns);
    if (rows > LONGEST_SIDE || columns > LONGEST_SIDE)
        pm_fail(grid, "the grid can have at most %d rows and columns", LONGEST_SIDE);
    pm_board *board = pm_add_edges(puzzle, rows, columns);
    pm_name(pm_add_loop(puzzle, board), PM_LAW, "the loop");
    for (int i = 0; i < rows * columns; i++)
        if (strcmp(pm_text(cells[i]), ".") != 0)
            add_number(puzzle, board, i / columns, i % columns, (int)pm_int(cells[i], 0, 4));
    for (int i = 0; i < rows * columns; i++) {
        add_pair(puzzle, board, i / columns, i % columns, 0, 1);
        for (int right = -1; right <= 1; right++)
            add_pair(puzzle, board, i / columns, i % columns, 1, right);
    }
    pm_list_techniques(puzzle,
                       (const pm_technique *[]){&sides, &corners, &threes, &neighbours, NULL});
    return board;
}

/* Any number may be a misprint for any other. */
static void repair(pm_puzzle *puzzle, const void *data)
{
    const pm_board *board = data;
    for (int i = 0; i < board->rows * board->columns; i++) {
        pm_constraint *clue =
            (pm_constraint *)pm_look(board, i / board->columns, i % board->columns)->clue;
        for (int64_t number = 0; clue && number <= 3; number++)
            if (number != clue->number)
                pm_propose_repair(puzzle, &clue, &number, 1);
    }
}

PM_PLUGIN(.name = "slitherlink", .summary = "Draw one loop, with so many lines round each number",
          .rules = "Join neighbouring dots to make one loop, which never crosses or touches "
                   "itself. Each number says how many sides of its cell are on the loop.",
          .keys = "grid: the numbers from 0 to 4, with . for an empty cell\n",
          .example = "grid: |\n  3 3 .\n  . . 1\n  0 . 1\n", .build = build, .draw = pm_draw_board,
          .repair = repair, .generator = &slitherlink_generator);
