/* A grid with no YAML around it. */
#ifndef FORMATS_READ_BARE_GRID_H
#define FORMATS_READ_BARE_GRID_H

#include "formats/read/short_form.h"

/* Puts the rows in a definition as `grid`, and any title as `name`. False if there are no rows. */
bool read_bare_grid(struct dialect dialect, const pm_node *source, pm_node *definition);

#endif
