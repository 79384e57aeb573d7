/* A grid with no YAML around it. */
#ifndef FORMATS_READ_BARE_GRID_H
#define FORMATS_READ_BARE_GRID_H

#include "formats/read/tree/tree.h"

/* A definition with the rows as `grid`, and any title as `name`. NULL if there are no rows. */
pm_node *read_bare_grid(const pm_node *source);

#endif
