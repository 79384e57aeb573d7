/* A plugin's description of how its puzzle looks. The formats do the drawing. */
#ifndef LIBRARY_PUZZLE_PICTURE_H
#define LIBRARY_PUZZLE_PICTURE_H

#include <pencilmark/plugin.h>

struct picture {
    int rows, columns;
    pm_cell *cells;             /* in reading order; every variable in them exists */
    const char **row_labels;    /* NULL for none */
    const char **column_labels; /* NULL for none */
};

/* Has the plugin describe its picture, the first time. NULL if it has none. */
const struct picture *puzzle_picture(pm_puzzle *puzzle);

#endif
