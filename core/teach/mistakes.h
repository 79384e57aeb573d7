/* Judging what the player has filled in. */
#ifndef CORE_TEACH_MISTAKES_H
#define CORE_TEACH_MISTAKES_H

#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

/* For marks that have no solution. If the player is at fault, this gives the result its verdict,
 * the cells to erase and a message. False if the puzzle has no solution even without the player. */
bool find_mistakes(pm_puzzle *puzzle, const pm_set *filled_in, struct result *result);

#endif
