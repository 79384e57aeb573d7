/* A generated Killer's cages. They cover the grid; each is connected, and has up to five cells.
 *
 * There are three changes, each between a cell and its neighbour. Any that spoils a cage is undone.
 *
 *     a a a b b    move  a a b b b    merge  a a a a a    split  a c c b b  */
#include <string.h>

#include "draft.h"

enum { LARGEST_CAGE = 5, CELLS_PER_SINGLE = 40, LAYING_TRIES_PER_CELL = 30 };

/* The cell on one side, or the cell itself at the grid's edge. */
static int beside(struct shape shape, int cell, pm_side side)
{
    int row = cell / shape.side + (side == PM_BOTTOM) - (side == PM_TOP);
    int column = cell % shape.side + (side == PM_RIGHT) - (side == PM_LEFT);
    bool is_inside = row >= 0 && row < shape.side && column >= 0 && column < shape.side;
    return is_inside ? row * shape.side + column : cell;
}

/* Flood fill: numbers the connected part of an old cage that holds a cell, and returns its size. */
static int flood(struct draft *draft, const uint16_t *old, int cell, uint16_t number)
{
    int size = 1;
    draft->cage[cell] = number;
    for (pm_side side = PM_TOP; side <= PM_LEFT; side++) {
        int next = beside(draft->shape, cell, side);
        if (!draft->cage[next] && old[next] == old[cell])
            size += flood(draft, old, next, number);
    }
    return size;
}

struct census {
    int cages, singles, largest;
};

/* Numbers the cages in reading order. One that has fallen apart becomes several. */
static struct census renumber(struct draft *draft)
{
    uint16_t old[MOST_CELLS];
    memcpy(old, draft->cage, sizeof old);
    memset(draft->cage, 0, sizeof old);
    struct census census = {0};
    for (int cell = 0; cell < draft->shape.cells; cell++) {
        int size = draft->cage[cell] ? 0 : flood(draft, old, cell, (uint16_t)++census.cages);
        census.singles += size == 1;
        census.largest = size > census.largest ? size : census.largest;
    }
    return census;
}

static void merge(struct draft *draft, uint16_t from, uint16_t into)
{
    for (int cell = 0; cell < draft->shape.cells; cell++)
        if (draft->cage[cell] == from)
            draft->cage[cell] = into;
}

/* A cage of one cell is a given in disguise, so no change may leave more than a few. */
bool change_cage(pm_puzzle *puzzle, struct draft *draft, int cell)
{
    struct census before = renumber(draft);
    uint16_t old[MOST_CELLS];
    memcpy(old, draft->cage, sizeof old);
    int next = beside(draft->shape, cell, (pm_side)random_below(puzzle, 4));
    if (old[cell] == old[next])
        draft->cage[cell] = draft->cage[next] = MOST_CELLS + 1;
    else if (random_below(puzzle, 3))
        draft->cage[cell] = old[next];
    else
        merge(draft, old[cell], old[next]);
    struct census after = renumber(draft);
    if (after.largest > LARGEST_CAGE || count_repeats(draft) ||
        (after.singles > before.singles && after.singles > draft->shape.cells / CELLS_PER_SINGLE))
        memcpy(draft->cage, old, sizeof old);
    return memcmp(draft->cage, old, sizeof old) != 0;
}

static bool is_alone(const struct draft *draft, int cell)
{
    for (pm_side side = PM_TOP; side <= PM_LEFT; side++) {
        int next = beside(draft->shape, cell, side);
        if (next != cell && draft->cage[next] == draft->cage[cell])
            return false;
    }
    return true;
}

/* Every cell starts as a cage, and joins a neighbour's. */
void lay_cages(pm_puzzle *puzzle, struct draft *draft)
{
    int cells = draft->shape.cells;
    for (int cell = 0; cell < cells; cell++)
        draft->cage[cell] = (uint16_t)(cell + 1);
    for (int tries = 0; tries < LAYING_TRIES_PER_CELL * cells; tries++) {
        int cell = random_below(puzzle, cells);
        if (is_alone(draft, cell))
            change_cage(puzzle, draft, cell);
    }
}

/* As a list, in the order of their numbers. NULL if there are none. */
pm_node *write_cages(const struct draft *draft, const pm_node *origin)
{
    pm_node *cells[MOST_CELLS + 1] = {0};
    int sums[MOST_CELLS + 1] = {0}, side = draft->shape.side;
    for (int cell = 0; cell < draft->shape.cells; cell++) {
        int cage = draft->cage[cell];
        if (!cage)
            continue;
        cells[cage] = cells[cage] ? cells[cage] : pm_make_list(origin);
        pm_append(cells[cage], pm_make(origin, "r%dc%d", cell / side + 1, cell % side + 1));
        sums[cage] += draft->digits[cell];
    }
    pm_node *list = cells[1] ? pm_make_list(origin) : NULL;
    for (int cage = 1; cage <= MOST_CELLS && cells[cage]; cage++) {
        pm_node *map = pm_make_map(origin);
        pm_put(map, "sum", pm_make(origin, "%d", sums[cage]));
        pm_put(map, "cells", cells[cage]);
        pm_append(list, map);
    }
    return list;
}
