/* Filled grids, without search. A trade swaps digits along a chain of cells until nothing clashes
 * (a Kempe chain), and so turns one filled grid into another:
 *
 *     1 . | 2 .        2 . | 1 .
 *     2 . | 1 .   to   1 . | 2 .
 *
 * A random grid is a plain pattern after many trades. Each costs a few passes over the grid. */
#include <string.h>

#include "draft.h"

enum { TRADES_PER_CELL = 12, MENDING_TRADES_PER_CELL = 5000, MOST_TRIES = 30, ODDS_OF_WORSE = 30 };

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

static void trade(pm_puzzle *puzzle, struct draft *draft, int cell)
{
    struct shape shape = draft->shape;
    int down = random_below(puzzle, shape.box_height) - cell / shape.side % shape.box_height;
    int across = random_below(puzzle, shape.box_width) - cell % shape.box_width;
    enum house_kind kind = (enum house_kind)random_below(puzzle, HOUSE_KINDS);
    if (kind == BOX)
        trade_digits(draft, cell, random_below(puzzle, shape.side) + 1);
    else
        trade_lines(draft, kind, cell, kind == ROW ? down * shape.side : across);
}

int count_repeats(const struct draft *draft)
{
    uint32_t seen[MOST_CELLS + 2] = {0};
    int repeats = 0;
    for (int cell = 0; cell < draft->shape.cells; cell++) {
        uint32_t digit = 1U << draft->digits[cell];
        repeats += draft->cage[cell] && seen[draft->cage[cell]] & digit;
        seen[draft->cage[cell]] |= digit;
    }
    return repeats;
}

/* Makes a trade, and takes it back if it leaves more repeats than this. True if digits changed. */
static bool try_trade(pm_puzzle *puzzle, struct draft *draft, int cell, int most_repeats)
{
    uint8_t before[MOST_CELLS];
    memcpy(before, draft->digits, sizeof before);
    trade(puzzle, draft, cell);
    if (count_repeats(draft) > most_repeats)
        memcpy(draft->digits, before, sizeof before);
    return before[cell] != draft->digits[cell];
}

void trade_near(pm_puzzle *puzzle, struct draft *draft, int cell)
{
    for (int tries = 0; tries < MOST_TRIES && !try_trade(puzzle, draft, cell, 0); tries++)
        continue;
}

bool fill_grid(pm_puzzle *puzzle, struct draft *draft)
{
    int cells = draft->shape.cells;
    fill_with_pattern(draft);
    for (int i = 0; i < TRADES_PER_CELL * cells; i++)
        trade(puzzle, draft, random_below(puzzle, cells));
    int repeats = count_repeats(draft);
    for (int i = 0; repeats && i < MENDING_TRADES_PER_CELL * cells; i++) {
        int slack = random_below(puzzle, ODDS_OF_WORSE) == 0;
        if (try_trade(puzzle, draft, random_below(puzzle, cells), repeats + slack))
            repeats = count_repeats(draft);
    }
    return repeats == 0;
}
