/* A draft for the generator: a grid that is filled in. Its clues are whatever its digits make. */
#ifndef KAKURO_DRAFT_H
#define KAKURO_DRAFT_H

#include "kakuro.h"

enum { BLOCK = 0, UNFILLED = 10 };

/* The top row and left column are blocks. So is a spare row at the bottom, and thus every walk
 * along a run meets a block before it leaves the array. */
struct draft {
    int rows, columns;
    uint8_t cells[]; /* BLOCK, a digit, or UNFILLED */
};

static inline int random_below(pm_puzzle *puzzle, int bound)
{
    return (int)pm_random(puzzle, (uint32_t)bound);
}

/* The first cell of the run through `at`. `step` is 1 across, and the number of columns down. */
static inline int run_start(const struct draft *draft, int at, int step)
{
    while (draft->cells[at - step] != BLOCK)
        at -= step;
    return at;
}

static inline int run_length(const struct draft *draft, int at, int step)
{
    int length = 0;
    for (at = run_start(draft, at, step); draft->cells[at] != BLOCK; at += step)
        length++;
    return length;
}

/* Makes every cell a BLOCK or UNFILLED, in the style of published puzzles. It may fail by chance.
 */
bool lay_out(pm_puzzle *puzzle, struct draft *draft);

#endif
