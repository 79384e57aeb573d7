/* A plugin's description of how its puzzle looks. The formats do the drawing. */
#ifndef FORMATS_WRITE_DESCRIPTION_H
#define FORMATS_WRITE_DESCRIPTION_H

#include <pencilmark/plugin.h>

struct picture {
    int rows, columns;
    pm_cell *cells;             /* in reading order; every variable in them exists */
    const char **row_labels;    /* NULL for none */
    const char **column_labels; /* NULL for none */
};

#endif
