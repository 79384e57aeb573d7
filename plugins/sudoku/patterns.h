/* What the techniques that look over the whole grid share. Each is a filter of one implied
 * constraint, whose variables are all of the cells and whose `data` is the Sudoku.
 *
 * One removal can spoil another pattern. So that the order does not matter, each filter looks at
 * `marks`, a copy of the domains as it was given them, and removes from `domains`. */
#ifndef PLUGINS_SUDOKU_PATTERNS_H
#define PLUGINS_SUDOKU_PATTERNS_H

#include "sudoku.h"

extern const pm_technique innie_outie, fish, wing, chain;

/* The house of one kind that a cell lies in. */
static inline const pm_constraint *house_with(const struct sudoku *sudoku, enum house_kind kind,
                                              int cell)
{
    return sudoku->houses[kind][sudoku->house_at[kind][cell]].constraint;
}

/* The first kind of house that holds both cells, or HOUSE_KINDS. */
static inline enum house_kind shared_kind(const struct sudoku *sudoku, int one, int other)
{
    enum house_kind kind = ROW;
    while (kind < HOUSE_KINDS && sudoku->house_at[kind][one] != sudoku->house_at[kind][other])
        kind++;
    return kind;
}

/* Two cells see each other if a house holds both, so that they cannot have the same digit. */
static inline bool sees(const struct sudoku *sudoku, int one, int other)
{
    return one != other && shared_kind(sudoku, one, other) != HOUSE_KINDS;
}

static inline const char *cell_name(const pm_context *context, int cell)
{
    return pm_variable_name(context, (size_t)cell);
}

const pm_set *copy_marks(pm_context *context, const pm_constraint *grid, const pm_set *domains);

/* Where a digit can go in a house: bit i stands for its cell i. */
pm_set places_in(const struct sudoku *sudoku, const struct house *house, const pm_set *domains,
                 int digit);

/* "rows 2 and 7" for some houses of one kind, each of which it cites. */
const char *cite_houses(pm_context *context, const struct sudoku *sudoku, enum house_kind kind,
                        pm_set houses);

#endif
