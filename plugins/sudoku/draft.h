/* A draft for the generator: a filled grid, which of its cells are given, and its cages. */
#ifndef PLUGINS_SUDOKU_DRAFT_H
#define PLUGINS_SUDOKU_DRAFT_H

#include "sudoku.h"

/* How much of the givens' pattern may change. */
enum pattern { ANY_GIVENS, SO_MANY_GIVENS, THESE_GIVENS };

struct draft {
    struct shape shape;
    enum pattern pattern;
    bool symmetric;  /* a cell and its partner under a half turn are given together */
    bool free_cages; /* it is a Killer, and its cages may change */
    uint8_t digits[MOST_CELLS];
    bool given[MOST_CELLS];
    uint16_t cage[MOST_CELLS]; /* cells of a cage share a number, from 1; 0 for none */
};

static inline int random_below(pm_puzzle *puzzle, int bound)
{
    return (int)pm_random(puzzle, (uint32_t)bound);
}

/* filling.c. Filling is false if it finds no grid whose digits differ within each cage. A trade
 * keeps them different, and changes this cell if it can. */
bool fill_grid(pm_puzzle *puzzle, struct draft *draft);
void trade_near(pm_puzzle *puzzle, struct draft *draft, int cell);
int count_repeats(const struct draft *draft); /* in cages */

/* caging.c. It may find no change to make at this cell. */
void lay_cages(pm_puzzle *puzzle, struct draft *draft);
bool change_cage(pm_puzzle *puzzle, struct draft *draft, int cell);
pm_node *write_cages(const struct draft *draft, const pm_node *origin);

#endif
