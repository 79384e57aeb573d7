/* Filling a layout with digits, and changing them for the kernel's annealing. */
#include <string.h>

#include "draft.h"

enum {
    SMALLEST_DRAFT = 3,
    LARGEST_DRAFT = 50,
    USUAL_SIDE = 10,
    MOST_LAYOUTS = 200,
    MOST_TRIES = 50
};

/* The other cell that holds a digit, in the run through `at`; or 0. */
static int find_digit(const struct draft *draft, int at, int step, int digit)
{
    for (int next = run_start(draft, at, step); draft->cells[next] != BLOCK; next += step)
        if (next != at && draft->cells[next] == digit)
            return next;
    return 0;
}

static bool fits(const struct draft *draft, int at, int digit)
{
    return !find_digit(draft, at, 1, digit) && !find_digit(draft, at, draft->columns, digit);
}

/* Clues near the least or the most that a run can make have few combinations. So a cell leans the
 * way that a neighbour does, and takes a digit from that end. If none fits it takes any, and the
 * cells that it clashes with are emptied, to be filled in a later pass. */
static void fill_cell(pm_puzzle *puzzle, struct draft *draft, int at)
{
    int neighbour = draft->cells[at - (random_below(puzzle, 2) ? 1 : draft->columns)];
    bool low = neighbour == BLOCK || random_below(puzzle, 6) == 0 ? random_below(puzzle, 2)
                                                                  : neighbour < 5;
    int skip = random_below(puzzle, 3);
    int digit = 0;
    for (int i = 1; i <= 9 && skip >= 0; i++) {
        if (fits(draft, at, low ? i : 10 - i)) {
            digit = low ? i : 10 - i;
            skip--;
        }
    }
    draft->cells[at] = (uint8_t)(digit ? digit : random_below(puzzle, 9) + 1);
    int clashes[] = {find_digit(draft, at, 1, draft->cells[at]),
                     find_digit(draft, at, draft->columns, draft->cells[at])};
    for (int i = 0; i < 2; i++)
        if (clashes[i])
            draft->cells[clashes[i]] = UNFILLED;
}

static struct draft *new_draft(pm_puzzle *puzzle, int rows, int columns, size_t *size)
{
    struct draft *draft =
        pm_alloc(puzzle, 1, *size = sizeof *draft + (size_t)((rows + 1) * columns));
    draft->rows = rows;
    draft->columns = columns;
    return draft;
}

static struct draft *fill(pm_puzzle *puzzle, struct draft *draft)
{
    int size = draft->rows * draft->columns;
    while (memchr(draft->cells, UNFILLED, (size_t)size))
        for (int at = 0; at < size; at++)
            if (draft->cells[at] == UNFILLED)
                fill_cell(puzzle, draft, at);
    return draft;
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    int rows = USUAL_SIDE, columns = USUAL_SIDE;
    if (pm_has(shape, "size"))
        pm_dimensions(pm_get(shape, "size"), SMALLEST_DRAFT, LARGEST_DRAFT, &rows, &columns);
    struct draft *draft = new_draft(puzzle, rows, columns, size);
    for (int layouts = 1; !lay_out(puzzle, draft); layouts++)
        if (layouts == MOST_LAYOUTS)
            pm_fail(shape, "a %dx%d grid is too narrow for runs of 2 to 9 cells", columns, rows);
    return fill(puzzle, draft);
}

static void *propose_on(pm_puzzle *puzzle, pm_node *design, size_t *size)
{
    if (pm_has(design, "size"))
        pm_fail(pm_get(design, "size"), "the design has its own size; leave `size` out");
    pm_node *grid = pm_get(design, "grid");
    const struct kakuro *pattern = read_squares(puzzle, grid);
    if (pattern->rows > LARGEST_DRAFT || pattern->columns > LARGEST_DRAFT)
        pm_fail(grid, "a design can have at most %d rows and columns", LARGEST_DRAFT);
    check_pattern(puzzle, pattern);
    struct draft *draft = new_draft(puzzle, pattern->rows, pattern->columns, size);
    for (int at = 0; at < pattern->rows * pattern->columns; at++)
        draft->cells[at] = pattern->squares[at].is_white ? UNFILLED : BLOCK;
    return fill(puzzle, draft);
}

/* A random cell that the marks leave open, or any if none is. */
static int pick_cell(pm_puzzle *puzzle, const struct draft *draft, const pm_set *marks)
{
    size_t whites = 0;
    for (int at = 0; at < draft->rows * draft->columns; at++)
        whites += draft->cells[at] != BLOCK;
    int skip = pm_random_open(puzzle, marks, whites);
    for (int at = 0;; at++)
        if (draft->cells[at] != BLOCK && skip-- == 0)
            return at;
}

/* Gives a cell a digit. If one of its runs has that already, the two cells swap. */
static bool change_digit(struct draft *draft, int at, int digit)
{
    uint8_t old = draft->cells[at];
    int across = find_digit(draft, at, 1, digit);
    int down = find_digit(draft, at, draft->columns, digit);
    if (digit == old || (across && find_digit(draft, across, draft->columns, old)) ||
        (down && find_digit(draft, down, 1, old)))
        return false;
    draft->cells[at] = (uint8_t)digit;
    if (across)
        draft->cells[across] = old;
    if (down)
        draft->cells[down] = old;
    return true;
}

static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        int at = pick_cell(puzzle, draft, marks);
        if (random_below(puzzle, 3) == 0) { /* beside it */
            int step = random_below(puzzle, 2) ? 1 : draft->columns;
            at = run_start(draft, at, step) +
                 step * random_below(puzzle, run_length(draft, at, step));
        }
        if (change_digit(draft, at, random_below(puzzle, 9) + 1))
            return;
    }
}

static uint8_t sum_after(const struct draft *draft, int at, int step)
{
    int sum = 0;
    for (at += step; draft->cells[at] != BLOCK; at += step)
        sum += draft->cells[at];
    return (uint8_t)sum;
}

static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    const struct draft *draft = data;
    int size = draft->rows * draft->columns;
    struct square *squares = pm_alloc(puzzle, (size_t)size, sizeof *squares);
    for (int at = 0; at < size; at++) {
        squares[at].is_white = draft->cells[at] != BLOCK;
        if (squares[at].is_white)
            continue;
        squares[at].clues[ACROSS] = sum_after(draft, at, 1);
        squares[at].clues[DOWN] = sum_after(draft, at, draft->columns);
    }
    const char *grid = write_squares(puzzle, squares, draft->rows, draft->columns);
    pm_put(definition, "grid", pm_make(definition, "%s", grid));
}

const pm_generator generator = {
    .size = sizeof generator,
    .keys = "size: columns x rows, counting the clue row and column; 10x10 if left out\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
    .propose_on = propose_on,
};
