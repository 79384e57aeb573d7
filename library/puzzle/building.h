/* What the building calls share. */
#ifndef LIBRARY_PUZZLE_BUILDING_H
#define LIBRARY_PUZZLE_BUILDING_H

#include "library/puzzle/puzzle.h"

/* These refuse the plugin for a call outside `build`; for one inside a compound too, whose helpers
 * will leave the model; and for a variable that does not exist. */
void require_building(pm_puzzle *puzzle, const char *function);
void require_outside_compound(pm_puzzle *puzzle, const char *function);

static inline struct variable *find_variable(pm_puzzle *puzzle, int index)
{
    if (index < 0 || (size_t)index >= puzzle->model->variables.count)
        pm_misuse(puzzle, "there is no variable %d: %zu have been added, numbered from 0", index,
                  puzzle->model->variables.count);
    return &puzzle->model->variables.items[index];
}

#endif
