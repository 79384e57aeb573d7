/* Drafts for the kernel's generator: a filled grid, and which of its cells are given. */
#include <stdlib.h>

#include "sudoku.h"

enum { TRADES_PER_CELL = 4, GIVENS_PER_HUNDRED = 20 };

struct draft {
    struct shape shape;
    uint8_t digits[MOST_CELLS];
    bool given[MOST_CELLS];
};

static int random_below(pm_puzzle *puzzle, int bound)
{
    return (int)pm_random(puzzle, (uint32_t)bound);
}

/* Each row is the one above moved along by a box, and each band by one cell more. */
static void fill_with_pattern(struct draft *draft)
{
    struct shape shape = draft->shape;
    for (int cell = 0; cell < shape.cells; cell++) {
        int row = house_of(shape, ROW, cell);
        int shift = row % shape.box_height * shape.box_width + row / shape.box_height;
        draft->digits[cell] = (uint8_t)((house_of(shape, COLUMN, cell) + shift) % shape.side + 1);
    }
}

/* The cell of a house, other than `except`, that holds a digit; or -1. */
static int find_digit(const struct draft *draft, enum house_kind kind, int except, int digit)
{
    int house = house_of(draft->shape, kind, except);
    for (int i = 0; i < draft->shape.side; i++) {
        int cell = house_cell(draft->shape, kind, house, i);
        if (cell != except && draft->digits[cell] == digit)
            return cell;
    }
    return -1;
}

/* Gives a cell another digit, and its old one to every cell that this would clash with, and so on.
 * Only two digits change places, so each cell changes at most once. */
static void trade_digits(struct draft *draft, int cell, int digit)
{
    int old = draft->digits[cell];
    draft->digits[cell] = (uint8_t)digit;
    for (enum house_kind kind = ROW; kind < HOUSE_KINDS; kind++) {
        int clash = find_digit(draft, kind, cell, digit);
        if (clash >= 0)
            trade_digits(draft, clash, old);
    }
}

/* Swaps a cell with the one `step` on, in the same box, and goes on swapping between their two
 * lines until neither repeats a digit. Each swap stays inside a box and a crossing line. */
static void trade_lines(struct draft *draft, enum house_kind kind, int cell, int step)
{
    while (cell >= 0) {
        uint8_t digit = draft->digits[cell + step];
        draft->digits[cell + step] = draft->digits[cell];
        draft->digits[cell] = digit;
        cell = find_digit(draft, kind, cell, digit);
    }
}

/* A trade turns one filled grid into another, so a random one needs no search. */
static void trade_at_random(pm_puzzle *puzzle, struct draft *draft)
{
    struct shape shape = draft->shape;
    int cell = random_below(puzzle, shape.cells);
    trade_digits(draft, cell, random_below(puzzle, shape.side) + 1);

    cell = random_below(puzzle, shape.cells);
    int down = random_below(puzzle, shape.box_height) - cell / shape.side % shape.box_height;
    trade_lines(draft, ROW, cell, down * shape.side);

    cell = random_below(puzzle, shape.cells);
    trade_lines(draft, COLUMN, cell,
                random_below(puzzle, shape.box_width) - cell % shape.box_width);
}

/* A cell and its partner under a half turn are given together. */
static void set_given(struct draft *draft, int cell, bool given)
{
    draft->given[cell] = draft->given[draft->shape.cells - 1 - cell] = given;
}

/* "9" or "9x9". */
static struct shape read_size(pm_node *request)
{
    if (!pm_has(request, "size"))
        return shape_of(request, USUAL_SIDE);
    pm_node *size = pm_get(request, "size");
    char *end;
    long side = strtol(pm_text(size), &end, 10);
    bool is_square = (*end != 'x' && *end != 'X') || strtol(end + 1, &end, 10) == side;
    if (*end || !is_square || side < 1 || side > LONGEST_SIDE)
        pm_fail(size, "`size` is 4, 6, 9 or 16: how many rows and columns the Sudoku has");
    return shape_of(size, (int)side);
}

static void *propose(pm_puzzle *puzzle, pm_node *request, size_t *size)
{
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft);
    draft->shape = read_size(request);
    fill_with_pattern(draft);
    for (int i = 0; i < TRADES_PER_CELL * draft->shape.cells; i++)
        trade_at_random(puzzle, draft);
    for (int cell = 0; cell <= draft->shape.cells / 2; cell++)
        set_given(draft, cell, random_below(puzzle, 100) < GIVENS_PER_HUNDRED);
    return draft;
}

/* A random cell of those that are wanted, or -1. */
static int pick_cell(pm_puzzle *puzzle, struct shape shape, const bool *wanted)
{
    int cells[MOST_CELLS];
    int count = 0;
    for (int cell = 0; cell < shape.cells; cell++)
        if (wanted[cell])
            cells[count++] = cell;
    return count ? cells[random_below(puzzle, count)] : -1;
}

/* A draft gains a given where the techniques are stuck. If they are not, it loses one, or else
 * some digits change, since a filled grid has only so many hard puzzles near any easy one. */
static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data;
    bool open[MOST_CELLS] = {0};
    for (int cell = 0; cell < draft->shape.cells; cell++)
        open[cell] = !pm_is_single(marks[cell]);
    int stuck = pick_cell(puzzle, draft->shape, open);
    int given = pick_cell(puzzle, draft->shape, draft->given);
    if (stuck >= 0)
        set_given(draft, stuck, true);
    else if (given >= 0 && random_below(puzzle, 2))
        set_given(draft, given, false);
    else
        trade_at_random(puzzle, draft);
}

static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    (void)puzzle;
    const struct draft *draft = data;
    char text[3 * MOST_CELLS + 1];
    char *end = text;
    for (int cell = 0; cell < draft->shape.cells; cell++) {
        int digit = draft->digits[cell];
        if (draft->given[cell] && digit > 9)
            *end++ = '1';
        *end++ = draft->given[cell] ? (char)('0' + digit % 10) : '.';
        *end++ = (cell + 1) % draft->shape.side ? ' ' : '\n';
    }
    *end = '\0';
    pm_put(definition, "grid", pm_make(definition, "%s", text));
}

const pm_generator generator = {
    .size = sizeof generator,
    .keys = "size: how many rows and columns: 4, 6, 9 (the default) or 16\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
};
