/* What the two files of `innie-outie` share. */
#ifndef PLUGINS_SUDOKU_INNIE_OUTIE_H
#define PLUGINS_SUDOKU_INNIE_OUTIE_H

#include "patterns.h"

enum { MOST_OPEN = 4, MOST_OPEN_ON_BOTH_SIDES = 3 };

/* Some houses of one kind, less the cages that are counted: innies - outies = total - caged. */
struct balance {
    enum house_kind kind;
    pm_set houses;
    int total;
    const pm_constraint *cages[MOST_CELLS];
    int cage_count, caged;
    int cells[MOST_OPEN], signs[MOST_OPEN]; /* those that are open: 1 for an innie, -1 an outie */
    int open;
    int placed; /* the signed sum of the rest */
    bool has_innies, has_outies;
};

/* Keeps the digits that some filling of the open cells uses, and says why. False if there is none.
 */
bool settle_balance(pm_context *context, const struct sudoku *sudoku, const struct balance *balance,
                    const pm_set *marks, pm_set *domains);

#endif
