/* A sliding-tile puzzle. A state is a byte for each tile, which says the cell that it is in. Cells
 * are numbered in reading order, and tile 0 is the gap. */
#ifndef SLIDING_SLIDING_H
#define SLIDING_SLIDING_H

#include <pencilmark/plugin.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 5, MOST_CELLS = LONGEST_SIDE * LONGEST_SIDE, GAP = 0 };

struct sliding {
    int rows, columns, cells;
    pm_set neighbours[MOST_CELLS];
    uint8_t goal[MOST_CELLS];
    struct patterns *patterns;
};

static inline int tile_in(const struct sliding *sliding, const uint8_t *state, int cell)
{
    return (int)((const uint8_t *)memchr(state, cell, (size_t)sliding->cells) - state);
}

static inline int steps_between(const struct sliding *sliding, int from, int to)
{
    int columns = sliding->columns;
    return abs(from / columns - to / columns) + abs(from % columns - to % columns);
}

/* Takes the memory for the estimate's tables, which are filled when it is first asked. */
struct patterns *patterns_new(pm_puzzle *puzzle, const struct sliding *sliding);
size_t estimate_moves(const void *data, const void *state);

#endif
