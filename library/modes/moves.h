/* Every mode but MODE_GENERATE, for move puzzles. */
#ifndef LIBRARY_MODES_MOVES_H
#define LIBRARY_MODES_MOVES_H

#include "library/puzzle/puzzle.h"
#include "library/puzzle/request.h"

void answer_move_request(pm_puzzle *puzzle, const struct request *request, struct result *result);

#endif
