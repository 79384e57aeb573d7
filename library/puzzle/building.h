/* What the building calls share. */
#ifndef LIBRARY_PUZZLE_BUILDING_H
#define LIBRARY_PUZZLE_BUILDING_H

#include "library/puzzle/puzzle.h"

/* These refuse the plugin for a call outside `build`, and for a variable that does not exist. */
void require_building(pm_puzzle *puzzle, const char *function);
struct variable *find_variable(pm_puzzle *puzzle, int index);

#endif
