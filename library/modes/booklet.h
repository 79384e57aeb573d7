/* --booklet, for a puzzle of the input. It is called as in modes.h. */
#ifndef LIBRARY_MODES_BOOKLET_H
#define LIBRARY_MODES_BOOKLET_H

#include "library/puzzle/puzzle.h"

/* Gives the level and a solution of the puzzle as printed. Its status is none, unless it has no
 * solution or several. */
void answer_for_booklet(pm_puzzle *puzzle, struct result *result);

#endif
