/* Drafts for the kernel's generator: a path through every cell, and which numbers are given. */
#include <pencilmark/plugin.h>

enum { USUAL_SIDE = 6, SHORTEST_SIDE = 3, LONGEST_SIDE = 14, MOST_CELLS = 196 };
enum { BITES_PER_CELL = 60, GIVENS_PER_HUNDRED = 20 };

struct draft {
    int rows, columns, cells;
    uint8_t numbers[MOST_CELLS];
    bool given[MOST_CELLS];
};

/* The backbite move: join an end of the path to a neighbour, and cut the loop that this makes.
 *
 *     1 2 3 4 5 6, where 6 touches 3, becomes 1 2 3 6 5 4
 *
 * It turns one path into another, so a random one needs no search. */
static void backbite(pm_puzzle *puzzle, struct draft *draft)
{
    bool turn_round = pm_random(puzzle, 2);
    int end = 0;
    for (int cell = 0; cell < draft->cells; cell++) {
        if (turn_round)
            draft->numbers[cell] = (uint8_t)(draft->cells + 1 - draft->numbers[cell]);
        end = draft->numbers[cell] == draft->cells ? cell : end;
    }
    int row = end / draft->columns + (int)pm_random(puzzle, 3) - 1;
    int column = end % draft->columns + (int)pm_random(puzzle, 3) - 1;
    if (row < 0 || row >= draft->rows || column < 0 || column >= draft->columns)
        return;
    int bitten = draft->numbers[row * draft->columns + column];
    for (int cell = 0; cell < draft->cells; cell++)
        if (draft->numbers[cell] > bitten)
            draft->numbers[cell] = (uint8_t)(draft->cells + bitten + 1 - draft->numbers[cell]);
}

static void *propose(pm_puzzle *puzzle, pm_node *shape, size_t *size)
{
    int rows = USUAL_SIDE, columns = USUAL_SIDE;
    if (pm_has(shape, "size"))
        pm_dimensions(pm_get(shape, "size"), SHORTEST_SIDE, LONGEST_SIDE, &rows, &columns);
    struct draft *draft = pm_alloc(puzzle, 1, *size = sizeof *draft);
    *draft = (struct draft){rows, columns, .cells = rows * columns};
    for (int cell = 0; cell < draft->cells; cell++) { /* to and fro, as a plough goes */
        int row = cell / columns, column = cell % columns;
        draft->numbers[cell] = (uint8_t)(row * columns + (row % 2 ? columns - column : column + 1));
        draft->given[cell] = pm_random(puzzle, 100) < GIVENS_PER_HUNDRED;
    }
    for (int i = 0; i < BITES_PER_CELL * draft->cells; i++)
        backbite(puzzle, draft);
    return draft;
}

/* A draft gains a given where the techniques are stuck. If they are not, it loses one. */
static void mutate(pm_puzzle *puzzle, void *data, const pm_set *marks)
{
    struct draft *draft = data;
    int cell = pm_random_open(puzzle, marks, (size_t)draft->cells);
    bool is_stuck = pm_is_open(marks[cell]);
    for (int tries = 0; !is_stuck && !draft->given[cell] && tries < draft->cells; tries++)
        cell = (int)pm_random(puzzle, (uint32_t)draft->cells);
    draft->given[cell] = is_stuck;
}

/* The first number and the last are always given. */
static void write_draft(pm_puzzle *puzzle, const void *data, pm_node *definition)
{
    const struct draft *draft = data;
    int *givens = pm_alloc(puzzle, (size_t)draft->cells, sizeof *givens);
    for (int cell = 0; cell < draft->cells; cell++) {
        int number = draft->numbers[cell];
        givens[cell] = draft->given[cell] || number == 1 || number == draft->cells ? number : -1;
    }
    pm_put(definition, "grid", pm_make_grid(definition, givens, draft->rows, draft->columns));
}

const pm_generator hidato_generator = {
    .size = sizeof(pm_generator),
    .keys = "size: columns x rows, each from 3 to 14; 6x6 by default\n",
    .propose = propose,
    .mutate = mutate,
    .write = write_draft,
};
