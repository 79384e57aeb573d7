/* A plugin's description of how its puzzle looks. The formats do the drawing. */
#ifndef FORMATS_WRITE_DESCRIPTION_H
#define FORMATS_WRITE_DESCRIPTION_H

#include <pencilmark/plugin.h>

#include "core/base/arena.h"

/* A line that is drawn when the variable has the value. */
struct line {
    bool exists;
    int variable, value;
};

/* The clues beside one row or column. */
struct margin {
    LIST(const char *) words;
    const pm_constraint *clue; /* may be NULL */
};

enum { SIDES = 4 };

struct picture {
    int rows, columns;
    pm_cell *cells;                /* in reading order; every variable in them exists */
    const char **row_labels;       /* NULL for none */
    const char **column_labels;    /* NULL for none */
    struct line *edges, *links;    /* along and across the sides of cells, by line_index; or NULL */
    struct margin *margins[SIDES]; /* by pm_side: one for each row or column, or NULL */
};

/* Every side of a cell is the top or the left of one, if we allow for one more row and column. */
static inline size_t line_index(const struct picture *picture, int row, int column, pm_side side)
{
    size_t corner = (size_t)(row + (side == PM_BOTTOM)) * (size_t)(picture->columns + 1) +
                    (size_t)(column + (side == PM_RIGHT));
    return 2 * corner + (side == PM_LEFT || side == PM_RIGHT);
}

static inline size_t count_lines(const struct picture *picture)
{
    return line_index(picture, picture->rows + 1, 0, PM_TOP);
}

/* One of the picture's `edges` or `links`, or NULL if there is none there. */
static inline const struct line *line_at(const struct picture *picture, const struct line *lines,
                                         int row, int column, pm_side side)
{
    if (!lines || row < 0 || column < 0)
        return NULL;
    const struct line *line = &lines[line_index(picture, row, column, side)];
    return line->exists ? line : NULL;
}

/* NULL outside the picture. */
static inline const pm_cell *cell_at(const struct picture *picture, int row, int column)
{
    if (row < 0 || column < 0 || row >= picture->rows || column >= picture->columns)
        return NULL;
    return &picture->cells[(size_t)row * (size_t)picture->columns + (size_t)column];
}

/* How many rows or columns meet a side of the grid. */
static inline int side_length(const struct picture *picture, pm_side side)
{
    return side == PM_LEFT || side == PM_RIGHT ? picture->rows : picture->columns;
}

#endif
