/* Drafts for the kernel's generator: a Latin square, its cages, and their operators. */
#include <pencilmark/plugin.h>
#include <stdio.h>

enum { USUAL_SIDE = 6, SHORTEST_SIDE = 3, LONGEST_SIDE = 9, MOST_CELLS = 81, NO_CAGE = -1 };

struct draft {
    int side, cells;
    uint8_t digits[MOST_CELLS];
    int8_t cage[MOST_CELLS];    /* the first cell of each cell's cage */
    char operators[MOST_CELLS]; /* in a cage's first cell; 0 if that is all of it */
};

static int below(pm_puzzle *puzzle, int bound)
{
    return (int)pm_random(puzzle, (uint32_t)bound);
}

/* Swaps a cell with the one `apart` from it in a parallel line, and goes on swapping between the
 * two lines until neither has a repeat. That turns one Latin square into another. */
static void trade(struct draft *draft, int start, int step, int apart, int at)
{
    while (at >= 0) {
        uint8_t *line = draft->digits + start;
        int cell = at * step;
        uint8_t digit = line[cell + apart];
        line[cell + apart] = line[cell];
        line[cell] = digit;
        at = -1;
        for (int i = 0, other = 0; i < draft->side; i++, other += step)
            at = other != cell && line[other] == digit ? i : at;
    }
}

/* The cell on a random side of another, or that one at the grid's edge. */
static int beside(pm_puzzle *puzzle, const struct draft *draft, int cell)
{
    int way = below(puzzle, 4), side = draft->side;
    int row = cell / side + (way == 0) - (way == 1), column = cell % side + (way == 2) - (way == 3);
    return row < 0 || row >= side || column < 0 || column >= side ? cell : row * side + column;
}

static bool divides(int part, int whole)
{
    return part && whole % part == 0;
}

/* Makes a cage of a free cell and some free cells round it. Only pairs subtract or divide. */
static void grow(pm_puzzle *puzzle, struct draft *draft, int first)
{
    static const int sizes[10] = {2, 2, 2, 2, 2, 2, 3, 3, 3, 4};
    int cells[4] = {first};
    int count = 1, wanted = sizes[below(puzzle, 10)];
    draft->cage[first] = (int8_t)first;
    for (int tries = 0; tries < 30 && count < wanted; tries++) {
        int next = beside(puzzle, draft, cells[below(puzzle, count)]);
        if (draft->cage[next] == NO_CAGE)
            draft->cage[cells[count++] = next] = (int8_t)first;
    }
    int one = draft->digits[first], other = draft->digits[cells[count - 1]];
    static const char signs[] = "+*--///"; /* those that fewer cages can have are likelier */
    int choices = count > 2 ? 2 : divides(one, other) || divides(other, one) ? 7 : 4;
    draft->operators[first] = (char)(count == 1 ? 0 : signs[below(puzzle, choices)]);
}

static void grow_all(pm_puzzle *puzzle, struct draft *draft)
{
    for (int cell = 0; cell < draft->cells; cell++)
        if (draft->cage[cell] == NO_CAGE)
            grow(puzzle, draft, cell);
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    int side = USUAL_SIDE, columns = USUAL_SIDE;
    if (pm_has(shape, "size"))
        pm_dimensions(pm_get(shape, "size"), SHORTEST_SIDE, LONGEST_SIDE, &side, &columns);
    if (side != columns)
        pm_fail(pm_get(shape, "size"), "a KenKen is square, so `size` is such as 6 or 6x6");
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft);
    draft->side = side;
    draft->cells = side * side;
    uint8_t order[LONGEST_SIDE] = {0};
    for (int i = 0; i < side; i++) {
        int other = below(puzzle, i + 1);
        order[i] = order[other];
        order[other] = (uint8_t)(i + 1);
    }
    for (int cell = 0; cell < draft->cells; cell++) {
        draft->digits[cell] = order[(cell / side + cell) % side];
        draft->cage[cell] = NO_CAGE;
    }
    for (int i = 0; i < 2 * draft->cells; i++) {
        int step = i % 2 ? 1 : side, across = i % 2 ? side : 1;
        int line = below(puzzle, side), other = below(puzzle, side);
        trade(draft, line * across, step, (other - line) * across, below(puzzle, side));
    }
    grow_all(puzzle, draft);
    return draft;
}

/* Draws the cages afresh round a cell where the techniques are stuck. */
static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data;
    int cell = pm_random_open(puzzle, marks, (size_t)draft->cells);
    int freed[] = {cell, beside(puzzle, draft, cell), cell};
    freed[2] = beside(puzzle, draft, freed[1]);
    for (int i = 0; i < 3; i++)
        for (int other = 0, cage = (int)draft->cage[freed[i]]; other < draft->cells; other++)
            if (draft->cage[other] == cage)
                draft->cage[other] = NO_CAGE;
    grow_all(puzzle, draft);
}

static int target_of(const struct draft *draft, int cage)
{
    int sum = 0, product = 1, largest = 0;
    for (int cell = 0; cell < draft->cells; cell++) {
        int digit = draft->cage[cell] == cage ? draft->digits[cell] : 0;
        sum += digit;
        product *= digit ? digit : 1;
        largest = digit > largest ? digit : largest;
    }
    char sign = draft->operators[cage];
    return sign == '*'   ? product
           : sign == '-' ? 2 * largest - sum
           : sign == '/' ? largest * largest / product
                         : sum;
}

static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    (void)puzzle;
    const struct draft *draft = data;
    char clues[8 * MOST_CELLS], *clue = clues;
    int labels[MOST_CELLS] = {0};
    for (int cell = 0, cages = 0; cell < draft->cells; cell++) {
        char after = (cell + 1) % draft->side ? ' ' : '\n';
        bool is_first = draft->cage[cell] == cell;
        labels[cell] = is_first ? ++cages : labels[draft->cage[cell]];
        clue += is_first ? sprintf(clue, "%d%.1s%c", target_of(draft, cell),
                                   &draft->operators[cell], after)
                         : sprintf(clue, ".%c", after);
    }
    pm_put(definition, "cages", pm_make_grid(definition, labels, draft->side, draft->side));
    pm_put(definition, "grid", pm_make(definition, "%s", clues));
}

const pm_generator kenken_generator = {
    .size = sizeof(pm_generator),
    .keys = "size: how many rows and columns, from 3 to 9; 6 by default\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
};
