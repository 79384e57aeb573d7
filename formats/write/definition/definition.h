/* Definitions written back, so that reading them gives the same puzzle. */
#ifndef FORMATS_WRITE_DEFINITION_DEFINITION_H
#define FORMATS_WRITE_DEFINITION_DEFINITION_H

#include "formats/read/tree/node.h"
#include "formats/write/write.h"

void write_yaml_definition(const struct writer *writer, const struct result *result);

/* Both write the `puzzle` key first, from the plugin's name, and skip the definition's own. */
bool is_puzzle_key(pm_node *key);

/* One row of a grid, with its cells padded to `width` unless that is 0. */
const char *grid_row(struct arena *arena, const struct view *grid, size_t row, int width);

#endif
